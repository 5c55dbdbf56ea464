//! A level, known by its chapter and its number.

use std::{fmt, str::FromStr};

use super::designs::{DESIGNS, Design};
use crate::puzzle::{Board, Move, Puzzle};

/// One of the levels, written `C-N`. They are ordered as they are played.
///
/// Its name is the message `level-C-N`, and its chapter's is `chapter-C`. Each has another
/// message that ends in `-idea`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    chapter: u8,
    number: u8,
}

impl Level {
    pub const CHAPTERS: u8 = 6;
    pub const PER_CHAPTER: u8 = 6;
    pub const FIRST: Self = Self { chapter: 1, number: 1 };

    /// Both count from 1.
    pub fn new(chapter: u8, number: u8) -> Option<Self> {
        ((1..=Self::CHAPTERS).contains(&chapter) && (1..=Self::PER_CHAPTER).contains(&number))
            .then_some(Self { chapter, number })
    }

    /// Every level, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::CHAPTERS)
            .flat_map(|chapter| (1..=Self::PER_CHAPTER).map(move |number| Self { chapter, number }))
    }

    pub fn chapter(self) -> u8 {
        self.chapter
    }

    /// Its place in its chapter, from 1.
    pub fn number(self) -> u8 {
        self.number
    }

    /// The level that follows, in this chapter or the next.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|&level| level > self)
    }

    pub fn puzzle(self) -> Puzzle {
        self.design().puzzle
    }

    /// The fewest moves that solve it. This never builds a table.
    pub fn minimum(self) -> u128 {
        self.design().minimum
    }

    pub fn is_tutorial(self) -> bool {
        self.chapter == Self::FIRST.chapter
    }

    /// The message id of the tutorial's line for a position. Each position on the shortest way
    /// has one, until the level is solved.
    pub fn coaching(self, board: Board) -> Option<&'static str> {
        self.design().coaching.get(&board).map(String::as_str)
    }

    /// The moves that show a rule at this position, if any. Some may be illegal, to be refused.
    pub fn demonstration(self, board: Board) -> Option<&'static [Move]> {
        self.design().demonstrations.get(&board).map(Vec::as_slice)
    }

    fn design(self) -> &'static Design {
        &DESIGNS[&self.to_string()]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.chapter, self.number)
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        (text.trim().split_once('-'))
            .and_then(|(chapter, number)| Self::new(chapter.parse().ok()?, number.parse().ok()?))
            .ok_or_else(|| {
                format!("a level is a chapter and a number, from 1-1 to 6-6, not {text:?}")
            })
    }
}
