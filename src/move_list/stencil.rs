//! Reads a move by its bytes alone, where it differs from the last only in its values.

use super::{naming::Label, template::Part, token::Token};

/// The text around a move's values, and what each value is.
#[derive(Default)]
pub(super) struct Stencil {
    /// The text before each value, and the value's place among plate, from, to and the rest.
    gaps: Vec<(String, usize)>,
    tail: String,
}

impl Stencil {
    /// From a move's tokens, one for each part, and the stretch of `text` that repeats with it.
    pub fn new(text: &str, [mut at, end]: [usize; 2], parts: &[Part], tokens: &[Token]) -> Self {
        let mut gaps = Vec::new();
        for (part, token) in parts.iter().zip(tokens).filter(|(part, _)| part.slot().is_some()) {
            let slot = [Part::Plate, Part::From, Part::To].iter().position(|slot| slot == part);
            gaps.push((text[at..token.at as usize].to_owned(), slot.unwrap_or(3)));
            at = token.end();
        }
        Self { gaps, tail: text[at..end].to_owned() }
    }

    /// The move that `text` begins with, as its plate and its pegs' labels, and its length.
    #[inline]
    pub fn fit(&self, text: &str, labels: &[Label]) -> Option<([Option<u32>; 4], usize)> {
        let (mut values, mut rest) = ([None; 4], text);
        for (gap, slot) in &self.gaps {
            rest = rest.strip_prefix(gap)?;
            let length = rest.bytes().take(9).take_while(u8::is_ascii_alphanumeric).count();
            let value;
            (value, rest) = rest.split_at(length);
            values[*slot] = Some(match slot {
                1 | 2 => labels.iter().position(|label| label.is(value))? as u32,
                _ => value.parse().ok()?,
            });
        }
        values[2].and(Some((values, text.len() - rest.strip_prefix(&self.tail)?.len())))
    }
}
