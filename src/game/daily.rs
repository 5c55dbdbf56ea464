//! How each day's puzzle went, and the runs of days that are done.

use std::{cmp::Reverse, ops::Not, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Stars, saved::milliseconds};
use crate::{levels::Day, storage::AsText};

/// One win of a day's puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedResult", from = "SavedResult")]
pub struct DayResult {
    pub stars: Stars,
    pub moves: u128,
    pub time: Duration,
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

#[derive(Serialize, Deserialize)]
struct SavedResult {
    stars: Stars,
    moves: AsText<u128>,
    time_ms: u64,
    #[serde(default, skip_serializing_if = "Not::not")]
    one_key: bool,
}

impl From<DayResult> for SavedResult {
    fn from(DayResult { stars, moves, time, is_one_key }: DayResult) -> Self {
        Self { stars, moves: AsText(moves), time_ms: milliseconds(time), one_key: is_one_key }
    }
}

impl From<SavedResult> for DayResult {
    fn from(SavedResult { stars, moves, time_ms, one_key }: SavedResult) -> Self {
        Self { stars, moves: moves.0, time: Duration::from_millis(time_ms), is_one_key: one_key }
    }
}
