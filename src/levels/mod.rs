//! The puzzles that the game sets: its levels, and one for each day. No Bevy, no I/O.

mod day;
mod designs;
mod level;

use std::{fmt, str::FromStr};

pub use day::Day;
pub use level::Level;

use crate::puzzle::Puzzle;

/// A puzzle that the game sets. As text it is the level or the day: `3-2` or `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Challenge {
    Level(Level),
    Daily(Day),
}

impl Challenge {
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Level(level) => level.puzzle(),
            Self::Daily(day) => day.puzzle(),
        }
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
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
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Level).or_else(|_| text.parse().map(Self::Daily))
    }
}
