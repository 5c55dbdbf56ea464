//! Plates, pegs and moves.

use std::{fmt, str::FromStr};

use super::{MAX_PEGS, MAX_PLATES, PuzzleError};

/// A plate, known by its size. Plate 1 is the smallest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Plate(u8);

impl Plate {
    pub(crate) const SMALLEST: Self = Self(1);

    /// The plate with this number, if it is from 1 to 64.
    pub fn new(number: u8) -> Option<Self> {
        (1..=MAX_PLATES).contains(&number).then_some(Self(number))
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Plates 1 to `count`, smallest first.
    pub(crate) fn up_to(
        count: u8,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (1..=count.min(MAX_PLATES)).map(Self)
    }

    /// The plates smaller than this one, largest first.
    pub(crate) fn smaller(self) -> impl Iterator<Item = Self> {
        (1..self.0).rev().map(Self)
    }

    /// Its bit in a set of plates.
    pub(crate) fn bit(self) -> u64 {
        1 << (self.0 - 1)
    }

    pub(crate) fn largest_of(set: u64) -> Option<Self> {
        set.checked_ilog2().map(|bit| Self(bit as u8 + 1))
    }

    pub(crate) fn smallest_of(set: u64) -> Option<Self> {
        (set != 0).then(|| Self(set.trailing_zeros() as u8 + 1))
    }
}

impl fmt::Display for Plate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A peg, written as a letter from A.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    /// The first peg.
    pub const A: Self = Self(0);
    /// The second peg.
    pub const B: Self = Self(1);
    /// The third peg.
    pub const C: Self = Self(2);
    /// The fourth peg.
    pub const D: Self = Self(3);
    /// The fifth peg.
    pub const E: Self = Self(4);
    /// The sixth peg.
    pub const F: Self = Self(5);

    /// The peg at this place, if it is from 0 (A) to 5 (F).
    pub fn new(index: usize) -> Option<Self> {
        (index < usize::from(MAX_PEGS)).then_some(Self(index as u8))
    }

    /// Its place, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` pegs.
    pub(crate) fn up_to(
        count: u8,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count.min(MAX_PEGS)).map(Self)
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// Of A, B and C, the one that is neither of two different pegs.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Peg {
    type Err = PuzzleError;

    /// Reads a letter from A to F, in either case.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut letters = text.trim().chars().map(|letter| letter.to_ascii_uppercase());
        let letter = letters.next().filter(|_| letters.next().is_none());
        Self::up_to(MAX_PEGS)
            .find(|peg| Some(peg.letter()) == letter)
            .ok_or_else(|| PuzzleError::NotAPeg(text.to_owned()))
    }
}

/// One plate carried from one peg to another. Whether that is legal is for a
/// [`Board`](super::Board) to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    plate: Plate,
    from: Peg,
    to: Peg,
}

impl Move {
    /// The move of `plate` from `from` to `to`.
    pub fn new(plate: Plate, from: Peg, to: Peg) -> Self {
        Self { plate, from, to }
    }

    /// The plate that moves.
    pub fn plate(self) -> Plate {
        self.plate
    }

    /// The peg that it leaves.
    pub fn from(self) -> Peg {
        self.from
    }

    /// The peg that it lands on.
    pub fn to(self) -> Peg {
        self.to
    }

    pub(crate) fn reversed(self) -> Self {
        Self::new(self.plate, self.to, self.from)
    }
}

impl fmt::Display for Move {
    /// Writes `Move plate 1 from A to B`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move plate {} from {} to {}", self.plate, self.from, self.to)
    }
}
