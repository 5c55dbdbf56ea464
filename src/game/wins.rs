//! Every win that could have set a record.
//!
//! They have a file of their own, so that saving a move never reads or writes them.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use chrono::{DateTime, Datelike, TimeDelta, Utc};
use serde::{Deserialize, Serialize, Serializer};

use super::{Category, Record};
use crate::storage::{Document, Fields, Salvage, Subject, milliseconds};

/// Ordered by date. Two copies of the game hold the same win if all three parts are equal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PastWin {
    pub date: DateTime<Utc>,
    pub moves: u128,
    pub time: Duration,
}

impl PastWin {
    /// The mean time of the last five, once there are five.
    pub fn mean_of_last_five(wins: &[Self]) -> Option<Duration> {
        let last: &[Self; 5] = wins.last_chunk()?;
        Some(last.iter().map(|win| win.time).sum::<Duration>() / 5)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wins(BTreeMap<Category, Arc<[PastWin]>>);

impl Wins {
    /// So many of the latest are kept for each category.
    pub const LIMIT: usize = 1000;

    /// The oldest first.
    pub fn of(&self, category: Category) -> Arc<[PastWin]> {
        self.0.get(&category).cloned().unwrap_or_default()
    }

    /// How many wins are here and not in `earlier`.
    pub(super) fn count_gains(&self, earlier: &Self) -> usize {
        let gains = self.0.iter().map(|(&category, wins)| {
            let old = earlier.of(category);
            wins.iter().filter(|win| old.binary_search(win).is_err()).count()
        });
        gains.sum()
    }

    /// The category that was last won.
    pub fn latest(&self) -> Option<Category> {
        self.0.iter().max_by_key(|(_, wins)| wins.last()).map(|(&category, _)| category)
    }

    pub fn add(&mut self, category: Category, result: Record, date: DateTime<Utc>) {
        // Dates are stored to the millisecond, and two wins must not share one.
        let mut date = DateTime::from_timestamp_millis(date.timestamp_millis()).unwrap_or(date);
        while self.of(category).iter().any(|win| win.date == date) {
            date += TimeDelta::milliseconds(1);
        }
        let Record { moves, time } = result.as_stored();
        self.extend(category, &[PastWin { date, moves, time }]);
    }

    /// Takes in the wins that only `other` has.
    pub fn merge(&mut self, other: &Self) {
        for (&category, wins) in &other.0 {
            self.extend(category, wins);
        }
    }

    fn extend(&mut self, category: Category, more: &[PastWin]) {
        if category.has_records() && !more.is_empty() {
            let mut wins = [&self.of(category)[..], more].concat();
            wins.sort();
            wins.dedup();
            self.0.insert(category, wins[wins.len().saturating_sub(Self::LIMIT)..].into());
        }
    }
}

impl Document for Wins {
    const FILE: &str = "history.json";
    const SUBJECT: Subject = Subject::History;

    fn read(_format: u64, mut fields: Fields, salvage: &mut Salvage) -> Option<Self> {
        let mut all = Self::default();
        for SavedList { category, wins } in salvage.list(fields.remove("history"))? {
            let wins = wins.split(',').filter_map(|win| salvage.keep(read_win(win).ok_or(())));
            all.extend(category, &wins.collect::<Vec<_>>());
        }
        Some(all)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedList {
    #[serde(flatten)]
    category: Category,
    /// One string, because fifty full lists of objects would not fit in a browser's storage.
    wins: String,
}

impl Serialize for Wins {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lists = self.0.iter().map(|(&category, wins)| SavedList {
            category,
            wins: wins.iter().map(write_win).collect::<Vec<_>>().join(","),
        });
        serializer.collect_map([("history", Vec::from_iter(lists))])
    }
}

fn write_win(win: &PastWin) -> String {
    format!("{} {} {}", win.date.timestamp_millis(), win.moves, milliseconds(win.time))
}

fn read_win(text: &str) -> Option<PastWin> {
    let [date, moves, time] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    Some(PastWin {
        date: DateTime::from_timestamp_millis(date.parse().ok()?)
            .filter(|date| (0..=9999).contains(&date.year()))?,
        moves: moves.parse().ok()?,
        time: Duration::from_millis(time.parse().ok()?),
    })
}
