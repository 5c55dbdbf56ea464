//! What kind of thing each character is.

use super::{Token, token::is_stroke};

/// A token is a run of characters of one class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Class {
    #[default]
    Space,
    Letter,
    Digit,
    Stroke,
    /// Each is a token of its own.
    Mark,
    /// Quotes, bullets and the like, which mean nothing.
    Noise,
}

impl Class {
    #[inline]
    pub(super) fn of(character: char) -> Self {
        match character {
            'a'..='z' | 'A'..='Z' | char::REPLACEMENT_CHARACTER => Self::Letter,
            '0'..='9' => Self::Digit,
            ' ' | '\n' => Self::Space,
            ',' | '[' | ']' => Self::Mark,
            _ if character.is_whitespace() || character == '\u{FEFF}' => Self::Space,
            _ if Token::of_mark(character).is_some() => Self::Mark,
            _ if is_stroke(character) => Self::Stroke,
            _ if character.is_alphanumeric() => Self::Letter,
            _ => Self::Noise,
        }
    }
}

/// How far into a terminal's colour code the text is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Escape {
    #[default]
    Outside,
    Begun,
    Parameters,
}

impl Escape {
    /// Moves on by one character, and says whether it is part of a code.
    pub(super) fn swallows(&mut self, character: char) -> bool {
        let (inside, escape) = match (*self, character) {
            (_, '\x1B') => (true, Self::Begun),
            (Self::Outside, _) => return false,
            (Self::Begun, '[') | (Self::Parameters, '0'..='?') => (true, Self::Parameters),
            (Self::Parameters, '@'..='~') => (true, Self::Outside),
            _ => (false, Self::Outside),
        };
        *self = escape;
        inside
    }
}
