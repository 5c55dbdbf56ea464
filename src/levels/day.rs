//! Today's puzzle, drawn from the date alone.
//!
//! Everyone must get the same puzzle on a date, so the way that it is drawn never changes.
//! docs/command-line.md describes it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use chrono::{Datelike, Local, NaiveDate};
use rand_xoshiro::{
    SplitMix64,
    rand_core::{RngCore, SeedableRng},
};

use super::UnknownChallenge;
use crate::puzzle::{Board, MIN_PEGS, Peg, Puzzle, Rules};

const MOVES: RangeInclusive<u128> = 15..=40;

/// A date, written `YYYY-MM-DD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(NaiveDate);

impl Day {
    /// The date where the player is.
    pub fn today() -> Self {
        Self(Local::now().date_naive())
    }

    /// A start and a target of 5 or 6 plates, 15 to 40 moves apart.
    pub fn puzzle(self) -> Puzzle {
        let Self(date) = self;
        let digits = u64::from(date.year().unsigned_abs()) * 10_000
            + u64::from(date.month() * 100 + date.day());
        let mut generator = SplitMix64::seed_from_u64(digits);
        let plates = 5 + (generator.next_u64() % 2) as u8;
        let mut draw = || {
            Board::gathered(plates, MIN_PEGS, Peg::A)
                .rearranged(|_| [Peg::A, Peg::B, Peg::C][(generator.next_u64() % 3) as usize])
        };
        loop {
            // Where the largest plate starts at home, the puzzle is really a smaller one.
            if let Ok(puzzle) = Puzzle::between(draw(), draw(), Rules::Classic)
                && puzzle.settled(puzzle.start()).next().is_none()
                && MOVES.contains(&puzzle.solve().len())
            {
                return puzzle;
            }
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = UnknownChallenge;

    fn from_str(text: &str) -> Result<Self, UnknownChallenge> {
        // Without four digits for the year, 25-12-26 would be a day in the year 25.
        let has_whole_year = text.trim().find(|next: char| !next.is_ascii_digit()) == Some(4);
        (text.trim().parse().ok())
            .filter(|_| has_whole_year)
            .map(Self)
            .ok_or_else(|| UnknownChallenge::Day(text.to_owned()))
    }
}
