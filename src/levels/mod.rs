//! The puzzles that the game sets: its levels, and one for each day. No Bevy, no I/O.

mod day;
mod designs;
mod level;

use std::{fmt, str::FromStr};

pub use day::Day;
pub use level::Level;
use thiserror::Error;

use crate::puzzle::Puzzle;

/// A puzzle that the game sets. As text it is the level or the day: `3-2` or `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Challenge {
    Level(Level),
    Daily(Day),
}

/// Text that does not name what was asked for.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum UnknownChallenge {
    #[error("a level is a chapter and a number, from 1-1 to 6-6, not {0:?}")]
    Level(String),
    #[error("a day is a date written YYYY-MM-DD, not {0:?}")]
    Day(String),
    #[error("{0:?} is neither a level, from 1-1 to 6-6, nor a date written YYYY-MM-DD")]
    Either(String),
}

impl Challenge {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::Daily(_) => None,
        }
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Level(level) => level.puzzle(),
            Self::Daily(day) => day.puzzle(),
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Level(_) => None,
            Self::Daily(day) => Some(day),
        }
    }

    /// The fewest moves that solve it. This never builds a table.
    pub fn minimum(self) -> u128 {
        match self {
            Self::Level(level) => level.minimum(),
            Self::Daily(day) => day.puzzle().solve().len(),
        }
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Daily(day) => day.fmt(f),
        }
    }
}

impl FromStr for Challenge {
    type Err = UnknownChallenge;

    fn from_str(text: &str) -> Result<Self, UnknownChallenge> {
        (text.parse().map(Self::Level))
            .or_else(|_| text.parse().map(Self::Daily))
            .map_err(|_| UnknownChallenge::Either(text.to_owned()))
    }
}
