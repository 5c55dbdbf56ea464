//! Today's puzzle, drawn from the date alone.
//!
//! Everyone must get the same puzzle on a date, so the way that it is drawn never changes.
//! docs/command-line.md describes it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use chrono::{DateTime, Datelike, Local, Months, NaiveDate, TimeDelta, Utc};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::puzzle::{Board, MIN_PEGS, Peg, Puzzle, Rules};

const MOVES: RangeInclusive<u128> = 15..=40;

/// A date, written `YYYY-MM-DD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(NaiveDate);

impl Day {
    /// The date where the player is.
    pub fn today() -> Self {
        Self::at(Utc::now())
    }

    /// The date where the player is, at that moment.
    pub fn at(moment: DateTime<Utc>) -> Self {
        Self(moment.with_timezone(&Local).date_naive())
    }

    /// When it begins where the player is. A change of the clocks may skip midnight.
    pub fn start(self) -> Option<DateTime<Utc>> {
        let at = |hour| self.0.and_hms_opt(hour, 0, 0)?.and_local_timezone(Local).earliest();
        (0..24).find_map(at).map(|moment| moment.to_utc())
    }

    pub fn date(self) -> NaiveDate {
        self.0
    }

    pub fn plus_days(self, days: i32) -> Self {
        self.0.checked_add_signed(TimeDelta::days(days.into())).map_or(self, Self)
    }

    /// The same day of that month, or its last.
    pub fn plus_months(self, months: i32) -> Self {
        let step = Months::new(months.unsigned_abs());
        let date = match months {
            0.. => self.0.checked_add_months(step),
            _ => self.0.checked_sub_months(step),
        };
        date.map_or(self, Self)
    }

    pub fn first_of_month(self) -> Self {
        self.0.with_day(1).map_or(self, Self)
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
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Without four digits for the year, 25-12-26 would be a day in the year 25.
        let has_whole_year = text.trim().find(|next: char| !next.is_ascii_digit()) == Some(4);
        let date = text.trim().parse().ok().filter(|_| has_whole_year);
        date.map(Self).ok_or("a day is a date written YYYY-MM-DD")
    }
}
