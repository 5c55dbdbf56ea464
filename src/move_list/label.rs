//! What a list calls a peg, before it is known which peg that is.

use std::{fmt, mem};

/// Room for every label. The letters come last, each at its ASCII code.
const LABELS: usize = b'Z' as usize + 1;

/// A peg as the list writes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Digit(u8),
    /// An upper-case ASCII letter.
    Letter(u8),
    Word(PegWord),
    /// The name at this place in `--names`.
    Own(u8),
    /// The stack at this place in a board that names no pegs.
    Place(u8),
}

/// The meaning of one of the usual words for a peg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PegWord {
    Source,
    Spare,
    Target,
    Left,
    Middle,
    Right,
    /// First, second and so on, from 0.
    Ordinal(u8),
}

impl Label {
    pub(super) fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub(super) fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// A different number below [`LABELS`] for each label.
    fn slot(self) -> usize {
        usize::from(match self {
            Self::Digit(digit) => digit,
            Self::Own(place) => 10 + place,
            Self::Place(place) => 20 + place,
            Self::Word(PegWord::Ordinal(place)) => 30 + place,
            Self::Word(PegWord::Source) => 40,
            Self::Word(PegWord::Spare) => 41,
            Self::Word(PegWord::Target) => 42,
            Self::Word(PegWord::Left) => 43,
            Self::Word(PegWord::Middle) => 44,
            Self::Word(PegWord::Right) => 45,
            Self::Letter(letter) => letter,
        })
    }

    /// Whether both are digits, both are letters, and so on.
    pub(super) fn is_like(self, other: Self) -> bool {
        mem::discriminant(&self) == mem::discriminant(&other)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Digit(digit) => digit.fmt(f),
            Self::Letter(letter) => char::from(letter).fmt(f),
            Self::Word(PegWord::Source) => f.write_str("source"),
            Self::Word(PegWord::Spare) => f.write_str("auxiliary"),
            Self::Word(PegWord::Target) => f.write_str("destination"),
            Self::Word(PegWord::Left) => f.write_str("left"),
            Self::Word(PegWord::Middle) => f.write_str("middle"),
            Self::Word(PegWord::Right) => f.write_str("right"),
            Self::Word(PegWord::Ordinal(place)) | Self::Own(place) | Self::Place(place) => {
                write!(f, "number {}", place + 1)
            }
        }
    }
}

/// Stands for one of a list's [`Labels`], in a single byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct LabelId(u8);

impl LabelId {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// The labels that a list has used, each with the line of its first use.
#[derive(Debug)]
pub(super) struct Labels {
    uses: Vec<(Label, u64)>,
    ids: [Option<LabelId>; LABELS],
}

impl Default for Labels {
    fn default() -> Self {
        Self { uses: Vec::new(), ids: [None; _] }
    }
}

impl Labels {
    pub(super) fn id(&mut self, label: Label, line: u64) -> LabelId {
        *self.ids[label.slot()].get_or_insert_with(|| {
            self.uses.push((label, line));
            LabelId(self.uses.len() as u8 - 1)
        })
    }

    /// In the order of their ids.
    pub(super) fn uses(&self) -> &[(Label, u64)] {
        &self.uses
    }
}
