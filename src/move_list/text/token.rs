//! The tokens of a move list, and which of them the marks and arrows are.

use crate::move_list::label::Label;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::move_list) enum Token {
    /// Something that may be a peg. A single digit may be any other number too.
    Label(Label),
    /// A number of several digits. It saturates, far past any step or plate.
    Number(u32),
    /// `move`, `take`.
    Verb,
    /// `disk`, `ring`.
    PlateNoun,
    /// `peg`, `rod`.
    PegNoun,
    /// `step`, `turn`.
    StepNoun,
    From,
    To,
    /// `via`, `using`.
    Through,
    Of,
    /// `empty`, `none`.
    Empty,
    /// A word of titles and totals: `Hanoi`, `disks`, `moves`.
    Summary,
    /// A word of prompts: `enter`.
    Prompt,
    /// Something that makes a move no move: `cannot`, `undo`, a minus sign, a two-way arrow.
    Denial,
    /// Any other word.
    Prose,
    Arrow,
    BackArrow,
    Dash,
    /// The start of an arrow that carries its plate, as in `A --2--> C`.
    Shaft,
    /// `:` or `=`.
    Colon,
    /// `,`, `;`, `|` or `/`.
    Separator(u8),
    /// `.`, `!` or `?`.
    Stop,
    Open(Bracket),
    Close(Bracket),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::move_list) enum Bracket {
    Round,
    Square,
    Curly,
}

impl Token {
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Label(Label::Digit(digit)) => Some(digit.into()),
            Self::Number(number) => Some(number.into()),
            _ => None,
        }
    }

    pub fn label(self) -> Option<Label> {
        match self {
            Self::Label(label) => Some(label),
            _ => None,
        }
    }

    /// Whether it is a number or may be a peg.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Label(_) | Self::Number(_))
    }

    /// Whether it can stand between the two pegs of a move, and tell which is which.
    pub fn is_link(self) -> bool {
        matches!(self, Self::To | Self::Arrow | Self::BackArrow | Self::Dash)
    }

    pub fn is_punctuation(self) -> bool {
        use Token::*;
        matches!(self, Arrow | BackArrow | Dash | Colon | Separator(_) | Stop | Open(_) | Close(_))
    }

    /// The token that a character is on its own.
    pub(super) fn of_mark(mark: char) -> Option<Self> {
        Some(match mark {
            ',' | ';' | '|' | '/' => Self::Separator(mark as u8),
            '│' | '┃' | '║' => Self::Separator(b'|'),
            '.' | '!' | '?' => Self::Stop,
            ':' | '：' => Self::Colon,
            '(' => Self::Open(Bracket::Round),
            ')' => Self::Close(Bracket::Round),
            '[' => Self::Open(Bracket::Square),
            ']' => Self::Close(Bracket::Square),
            '{' => Self::Open(Bracket::Curly),
            '}' => Self::Close(Bracket::Curly),
            // As in 2^3 - 1.
            '^' => Self::Summary,
            _ => return None,
        })
    }

    /// The token that a run of [`is_stroke`] characters draws.
    pub(super) fn of_strokes(strokes: &str) -> Self {
        match (strokes.contains(points_left), strokes.contains(points_right)) {
            (true, true) => Self::Denial,
            (true, false) => Self::BackArrow,
            (false, true) => Self::Arrow,
            (false, false) if strokes == "=" => Self::Colon,
            (false, false) => Self::Dash,
        }
    }
}

/// Whether a character can be part of an arrow or a dash.
pub(super) fn is_stroke(character: char) -> bool {
    matches!(character, '-' | '=' | '~' | '‐'..='―' | '−' | '─')
        || points_left(character)
        || points_right(character)
}

fn points_left(character: char) -> bool {
    matches!(character, '<' | '←' | '⇐' | '⟵' | '⟸' | '⬅' | '⇦' | '↤' | '◀' | '◄' | '↔' | '⇄' | '⇔')
}

fn points_right(character: char) -> bool {
    matches!(character, '>' | '→' | '⇒' | '⟶' | '⟹' | '⇨' | '↦' | '▶' | '►' | '↔' | '⇄' | '⇔')
        || matches!(character, '➔' | '➙'..='➯')
}
