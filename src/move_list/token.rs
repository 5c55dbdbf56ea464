//! The pieces that a line is cut into.

pub(super) use super::vocabulary::{Meaning, NamedPeg, Way};

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Where it begins in the text that was cut.
    pub at: u32,
    /// How many lines of its passage come before it.
    pub line: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// It saturates, far past any step or plate.
    Number(u32),
    Letter,
    Word,
    /// A word that was found to name a peg or a plate. Only detection makes these.
    Name,
    /// One of `--names`.
    OwnName,
    /// What grammar adds to a number or a letter, as in `2nd` and `A'dan`.
    Ending,
    Arrow,
    BackArrow,
    Dash,
    /// A dash that leans on what follows, as in `-2` and `A --2--> C`.
    Shaft,
    Mark(char),
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at as usize + self.text.len()
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.end() == next.at as usize
    }

    pub fn number(&self) -> Option<u32> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// Whether it could be a peg, a plate or a step.
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Letter | Kind::Name | Kind::OwnName)
    }

    /// Whether it is more than punctuation.
    pub fn is_content(&self) -> bool {
        self.is_value() || matches!(self.kind, Kind::Word | Kind::Ending)
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.kind, Kind::Arrow | Kind::BackArrow)
    }

    /// Whether it says that a plate goes to what follows, or comes from it.
    pub fn leads(&self) -> bool {
        self.is_arrow() || self.means(Meaning::Before(Way::To))
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }

    pub fn opens(&self) -> bool {
        matches!(self.kind, Kind::Mark('(' | '[' | '{'))
    }

    pub fn closes(&self) -> bool {
        matches!(self.kind, Kind::Mark(')' | ']' | '}'))
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.meaning() == Some(meaning)
    }

    /// Whether it is one of the usual words for a peg.
    pub fn is_name(&self) -> bool {
        matches!(self.meaning(), Some(Meaning::Name(_)))
    }

    pub fn meaning(&self) -> Option<Meaning> {
        let is_word = matches!(self.kind, Kind::Word | Kind::Name | Kind::Ending);
        is_word.then(|| super::vocabulary::meaning(self.text))?
    }
}

pub(super) fn mentions(tokens: &[Token], meaning: Meaning) -> bool {
    tokens.iter().any(|token| token.means(meaning))
}

/// Whether a word such as `source` only introduces the value after it.
pub(super) fn is_field(tokens: &[Token]) -> bool {
    matches!(tokens, [word, next, ..] if word.is_name()
        && (next.is_mark(":=") || matches!(next.kind, Kind::Letter | Kind::Number(_))))
}

/// The tokens that are not punctuation.
pub(super) fn core<'a, 'b>(tokens: &'a [Token<'b>]) -> Vec<&'a Token<'b>> {
    tokens.iter().filter(|token| token.is_content() || token.is_arrow()).collect()
}
