//! The fewest moves and the best time for each puzzle from a tower to a tower, the stars for
//! each level and day, and each day's best win.

use std::{collections::BTreeMap, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use serde_json::Value;

use super::{Category, DayResult, Stars, Streak};
use crate::levels::{Challenge, Day};
use crate::puzzle::{Planner, Puzzle, frame_stewart::tower_moves};
use crate::storage::{AsText, Document, Fields, Salvage, Subject, milliseconds};

/// One win's result, or the best of each part over several wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub moves: u128,
    pub time: Duration,
}

impl Record {
    /// Times are stored to the millisecond, and must compare the same after loading.
    pub(super) fn as_stored(self) -> Self {
        Self { time: Duration::from_millis(milliseconds(self.time)), ..self }
    }
}

/// Which parts of a result beat the record.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    pub moves: bool,
    pub time: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Records {
    #[serde(rename = "records", serialize_with = "write_towers")]
    towers: BTreeMap<Category, Record>,
    #[serde(serialize_with = "write_map", skip_serializing_if = "BTreeMap::is_empty")]
    stars: BTreeMap<Challenge, Stars>,
    #[serde(serialize_with = "write_map", skip_serializing_if = "BTreeMap::is_empty")]
    days: BTreeMap<Day, DayResult>,
}

impl Records {
    pub fn get(&self, category: Category) -> Option<Record> {
        self.towers.get(&category).copied()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Category, Record)> {
        self.towers.iter().map(|(&category, &record)| (category, record))
    }

    /// The fewest moves for a puzzle of the kind that keeps a record, if that is proved.
    pub fn minimum(puzzle: &Puzzle) -> Option<u128> {
        let (from, to) = (puzzle.start().tower_peg()?, puzzle.tower_goal()?);
        match Planner::immediate(puzzle) {
            Some(planner) => planner.fewest(puzzle.start()).exact(),
            None if from == to => Some(0),
            // Search agrees with this count at every size that has a table, so none is built.
            None => Some(tower_moves(puzzle.plate_count(), puzzle.peg_count())),
        }
    }

    pub fn offer(&mut self, category: Category, result: Record) -> Bests {
        let result = result.as_stored();
        if !category.has_records() {
            return Bests::default();
        }
        let old = self.get(category);
        let best = old.map_or(result, |old| Record {
            moves: old.moves.min(result.moves),
            time: old.time.min(result.time),
        });
        self.towers.insert(category, best);
        Bests {
            moves: old.is_none_or(|old| result.moves < old.moves),
            time: old.is_none_or(|old| result.time < old.time),
        }
    }

    /// The most that any win of it has earned.
    pub fn stars(&self, challenge: Challenge) -> Stars {
        self.stars.get(&challenge).copied().unwrap_or_default()
    }

    /// Whether the player has solved it with none of the solver's moves.
    pub fn is_done(&self, challenge: Challenge) -> bool {
        self.stars(challenge) > Stars::NONE
    }

    pub fn offer_stars(&mut self, challenge: Challenge, stars: Stars) {
        if stars > self.stars(challenge) {
            self.stars.insert(challenge, stars);
        }
    }

    /// The best win of a day. Formats 1 and 2 kept only its stars.
    pub fn day(&self, day: Day) -> Option<DayResult> {
        let stars = self.stars(Challenge::Daily(day));
        self.days.get(&day).copied().filter(|result| result.stars == stars)
    }

    pub fn offer_day(&mut self, day: Day, result: DayResult) {
        self.offer_stars(Challenge::Daily(day), result.stars);
        let result = DayResult { time: Duration::from_millis(milliseconds(result.time)), ..result };
        let is_better = self.days.get(&day).is_none_or(|old| result.rank() < old.rank());
        if is_better && result.stars > Stars::NONE {
            self.days.insert(day, result);
        }
    }

    pub fn streak(&self, today: Day) -> Streak {
        Streak::of(self.stars.keys().filter_map(|challenge| challenge.day()), today)
    }

    /// How many puzzles, levels and days have a result here that they lack in `earlier`.
    pub(super) fn count_gains(&self, earlier: &Self) -> usize {
        let result = |records: &Self, challenge: Challenge| {
            (records.stars(challenge), challenge.day().and_then(|day| records.day(day)))
        };
        let towers = self.iter().filter(|&(category, best)| earlier.get(category) != Some(best));
        let challenges = self.stars.keys().filter(|&&it| result(self, it) != result(earlier, it));
        towers.count() + challenges.count()
    }

    /// Takes in whatever is better in `other`.
    pub fn merge(&mut self, other: &Self) {
        for (category, record) in other.iter() {
            self.offer(category, record);
        }
        for (&challenge, &stars) in &other.stars {
            self.offer_stars(challenge, stars);
        }
        for (&day, &result) in &other.days {
            self.offer_day(day, result);
        }
    }

    /// Whether no record is below its minimum. Once merged, such a one could never be beaten.
    pub(super) fn are_possible(&self) -> bool {
        self.iter().all(|(category, record)| Self::minimum(&category.puzzle) <= Some(record.moves))
    }
}

impl Document for Records {
    const FILE: &str = "records.json";
    const SUBJECT: Subject = Subject::Records;

    fn read(_format: u64, mut fields: Fields, salvage: &mut Salvage) -> Option<Self> {
        let mut records = Self::default();
        for saved in salvage.list::<SavedRecord>(fields.remove("records"))? {
            let time = Duration::from_millis(saved.best_time_ms);
            records.offer(saved.category, Record { moves: saved.fewest_moves.0, time });
        }
        for (challenge, stars) in read_map(fields.remove("stars"), salvage) {
            records.offer_stars(challenge, stars);
        }
        for (day, result) in read_map(fields.remove("days"), salvage) {
            records.offer_day(day, result);
        }
        Some(records)
    }
}

/// The sound entries of an object that may be missing.
fn read_map<K: FromStr, V: DeserializeOwned>(
    saved: Option<Value>,
    salvage: &mut Salvage,
) -> Vec<(K, V)> {
    let saved = saved.and_then(|saved| salvage.keep(serde_json::from_value::<Fields>(saved)));
    let entries = saved.into_iter().flatten().filter_map(|(name, value)| {
        salvage.keep(name.parse()).zip(salvage.keep(serde_json::from_value(value)))
    });
    entries.collect()
}

fn write_map<S: Serializer>(
    map: &BTreeMap<impl ToString, impl Serialize>,
    to: S,
) -> Result<S::Ok, S::Error> {
    BTreeMap::from_iter(map.iter().map(|(key, value)| (key.to_string(), value))).serialize(to)
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    #[serde(flatten)]
    category: Category,
    fewest_moves: AsText<u128>,
    best_time_ms: u64,
}

fn write_towers<S: Serializer>(all: &BTreeMap<Category, Record>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(all.iter().map(|(&category, record)| SavedRecord {
        category,
        fewest_moves: AsText(record.moves),
        best_time_ms: milliseconds(record.time),
    }))
}
