//! Something to say, not yet in any language. It is cheap to make and to compare.

use std::{borrow::Cow, time::Duration};

use crate::puzzle::{Peg, Plate, Rules};
use crate::words::clock;

/// A message with its variables: `say!("peg-is-empty", peg = Peg::B)`.
#[macro_export]
#[doc(hidden)]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase::Message($id.into(), vec![$((stringify!($name), $value.into())),*])
    };
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Phrase {
    #[default]
    Nothing,
    Message(Cow<'static, str>, Vec<(&'static str, Value)>),
    /// A number or a name on its own, or somebody's own text.
    Bare(Value),
    /// Whole sentences or whole labels, with this between them. A space or a comma becomes the
    /// language's own.
    Several(&'static str, Vec<Phrase>),
}

impl Phrase {
    pub fn bare(value: impl Into<Value>) -> Self {
        Self::Bare(value.into())
    }

    /// Facts side by side, as in `7 moves · minimum 63`.
    pub fn facts(facts: impl IntoIterator<Item = Self>) -> Self {
        Self::several(" · ", facts)
    }

    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::several(" ", sentences)
    }

    pub fn several(between: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        match parts.into_iter().filter(|part| !part.is_nothing()).collect::<Vec<_>>() {
            parts if parts.is_empty() => Self::Nothing,
            parts => Self::Several(between, parts),
        }
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::Nothing
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// In full: `1,048,575`.
    Count(u128),
    /// In full below ten million, and from there like `18.4 quintillion`.
    Brief(u128),
    /// To about three figures: `0.25`, `1,200`, `585 billion`.
    Amount(f64),
    /// So many seconds, in the unit that suits them: `3 days`.
    Span(f64),
    /// A result, to the tenth of a second: `14.2 s`, `1:02.5`.
    Tenths(Duration),
    Text(String),
    Phrase(Box<Phrase>),
}

macro_rules! values_from {
    ($($kind:ty => $convert:expr),* $(,)?) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}

values_from! {
    u8 => |count: u8| Value::Count(count.into()),
    u32 => |count: u32| Value::Count(count.into()),
    u64 => |count: u64| Value::Count(count.into()),
    usize => |count: usize| Value::Count(count as u128),
    u128 => Value::Count,
    String => Value::Text,
    &str => |text: &str| Value::Text(text.to_owned()),
    char => |letter: char| Value::Text(letter.into()),
    Plate => |plate: Plate| Value::from(plate.number()),
    Peg => |peg: Peg| Value::from(peg.letter()),
    Rules => |rules: Rules| Value::Text(rules.to_string()),
    Duration => |time: Duration| Value::Text(clock(time)),
    Phrase => |phrase: Phrase| Value::Phrase(Box::new(phrase)),
}
