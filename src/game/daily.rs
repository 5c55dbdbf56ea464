//! How each day's puzzle went, and the runs of days that are done.

use std::{cmp::Reverse, ops::Not, time::Duration};

use serde::{Deserialize, Serialize};

use super::Stars;
use crate::levels::Day;
use crate::storage::{as_milliseconds, as_text};

/// One win of a day's puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayResult {
    pub stars: Stars,
    #[serde(with = "as_text")]
    pub moves: u128,
    #[serde(rename = "time_ms", with = "as_milliseconds")]
    pub time: Duration,
    #[serde(rename = "one_key", default, skip_serializing_if = "Not::not")]
    pub is_one_key: bool,
}

impl DayResult {
    /// The least is the best. One-key moves are quicker, so their time displaces no other.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.stars), self.moves, self.is_one_key, self.time)
    }
}

/// Counts of days in a row that are done, whenever they were played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today or, while today is still to do, yesterday.
    pub current: u32,
    pub best: u32,
}

impl Streak {
    /// `done` is in order.
    pub(super) fn of(done: impl Iterator<Item = Day>, today: Day) -> Self {
        let (mut streak, mut last) = (Self::default(), None);
        for day in done.take_while(|&day| day <= today) {
            streak.current = if last == Some(day.plus_days(-1)) { streak.current + 1 } else { 1 };
            streak.best = streak.best.max(streak.current);
            last = Some(day);
        }
        if last < Some(today.plus_days(-1)) {
            streak.current = 0;
        }
        streak
    }
}
