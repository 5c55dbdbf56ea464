//! A level, known by its chapter and its number.

use std::{fmt, str::FromStr};

use super::{UnknownChallenge, designs::design};
use crate::puzzle::{Board, Puzzle};

/// The tutorial's line for a position that has none of its own.
const ASTRAY: &str = "coach-astray";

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
        design(self).puzzle
    }

    /// The fewest moves that solve it. This never builds a table.
    pub fn minimum(self) -> u128 {
        design(self).minimum
    }

    /// The message id of the tutorial's line for a position. There is none once the level is
    /// solved, or outside the tutorial.
    pub fn coaching(self, board: Board) -> Option<&'static str> {
        let design = design(self);
        // Every position on the shortest way has a line, so any other is off it.
        let is_coached = !design.coaching.is_empty() && !design.puzzle.is_solved(board);
        is_coached.then(|| design.coaching.get(&board).map_or(ASTRAY, String::as_str))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.chapter, self.number)
    }
}

impl FromStr for Level {
    type Err = UnknownChallenge;

    fn from_str(text: &str) -> Result<Self, UnknownChallenge> {
        (text.trim().split_once('-'))
            .and_then(|(chapter, number)| Self::new(chapter.parse().ok()?, number.parse().ok()?))
            .ok_or_else(|| UnknownChallenge::Level(text.to_owned()))
    }
}
