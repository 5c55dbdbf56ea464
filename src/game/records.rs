//! The fewest moves and the best time for each puzzle from a tower to a tower, and the stars
//! for each level and day.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Stars,
    saved::{SavedPuzzle, milliseconds},
};
use crate::{
    levels::Challenge,
    puzzle::{Fewest, Puzzle},
    storage::{AsText, Document, Fields, Salvage, Subject},
};

/// One win's result, or the best of each part over several wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Record {
    pub moves: u128,
    pub time: Duration,
}

/// Which parts of a result beat the record.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bests {
    pub moves: bool,
    pub time: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(into = "SavedRecords")]
pub struct Records {
    towers: Vec<(Puzzle, Record)>,
    stars: BTreeMap<Challenge, Stars>,
}

impl Records {
    pub fn get(&self, puzzle: &Puzzle) -> Option<Record> {
        Some(self.towers[self.find(puzzle)?.ok()?].1)
    }

    /// By pegs, then rules, then plates.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Puzzle, Record)> {
        self.towers.iter().copied()
    }

    /// The fewest moves for a puzzle of the kind that keeps a record, if that is proved.
    pub fn minimum(puzzle: &Puzzle) -> Option<u128> {
        Fewest::of_towers(puzzle)?.exact()
    }

    pub fn offer(&mut self, puzzle: &Puzzle, result: Record) -> Bests {
        // Times are stored to the millisecond, and must compare the same after loading.
        let result = Record { time: Duration::from_millis(milliseconds(result.time)), ..result };
        match self.find(puzzle) {
            None => Bests::default(),
            Some(Err(place)) => {
                self.towers.insert(place, (*puzzle, result));
                Bests { moves: true, time: true }
            }
            Some(Ok(place)) => {
                let record = &mut self.towers[place].1;
                let bests =
                    Bests { moves: result.moves < record.moves, time: result.time < record.time };
                *record = Record {
                    moves: record.moves.min(result.moves),
                    time: record.time.min(result.time),
                };
                bests
            }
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

    /// Says whether they are more than it had.
    pub fn offer_stars(&mut self, challenge: Challenge, stars: Stars) -> bool {
        let are_more = stars > self.stars(challenge);
        if are_more {
            self.stars.insert(challenge, stars);
        }
        are_more
    }

    /// Takes in whatever is better in `other`.
    pub fn merge(&mut self, other: &Self) {
        for (puzzle, record) in other.iter() {
            self.offer(&puzzle, record);
        }
        for (&challenge, &stars) in &other.stars {
            self.offer_stars(challenge, stars);
        }
    }

    fn restore(&mut self, saved: Value) -> Option<()> {
        let SavedRecord { puzzle, fewest_moves, best_time_ms } =
            serde_json::from_value(saved).ok()?;
        let puzzle = puzzle.restore().ok().filter(|puzzle| self.find(puzzle).is_some())?;
        let time = Duration::from_millis(best_time_ms);
        self.offer(&puzzle, Record { moves: fewest_moves.0, time });
        Some(())
    }

    /// Where the puzzle's record is or would go, unless it is a kind that keeps none.
    fn find(&self, puzzle: &Puzzle) -> Option<Result<usize, usize>> {
        let key = |puzzle: &Puzzle| {
            let tower = puzzle.start().tower_peg()?;
            Some((
                puzzle.peg_count(),
                puzzle.rules() as u8,
                puzzle.plate_count(),
                tower,
                puzzle.tower_goal()?,
            ))
        };
        let wanted = key(puzzle)?;
        Some(self.towers.binary_search_by_key(&Some(wanted), |(puzzle, _)| key(puzzle)))
    }
}

impl Document for Records {
    const FILE: &str = "records.json";
    const SUBJECT: Subject = Subject::Records;

    fn read(_format: u64, mut fields: Fields, salvage: &mut Salvage) -> Option<Self> {
        let mut records = Self::default();
        let Value::Array(saved) = fields.remove("records")? else { return None };
        for record in saved {
            salvage.keep(records.restore(record).ok_or(()));
        }
        let saved = fields.remove("stars").map(serde_json::from_value::<Fields>);
        for (name, stars) in saved.and_then(|saved| salvage.keep(saved)).unwrap_or_default() {
            let stars = salvage.keep(serde_json::from_value(stars));
            if let (Some(challenge), Some(stars)) = (salvage.keep(name.parse()), stars) {
                records.offer_stars(challenge, stars);
            }
        }
        Some(records)
    }
}

#[derive(Serialize)]
struct SavedRecords {
    records: Vec<SavedRecord>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stars: BTreeMap<String, Stars>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    puzzle: SavedPuzzle,
    fewest_moves: AsText<u128>,
    best_time_ms: u64,
}

impl From<Records> for SavedRecords {
    fn from(records: Records) -> Self {
        let saved = records.iter().map(|(puzzle, record)| SavedRecord {
            puzzle: (&puzzle).into(),
            fewest_moves: AsText(record.moves),
            best_time_ms: milliseconds(record.time),
        });
        let stars = records.stars.iter().map(|(challenge, &stars)| (challenge.to_string(), stars));
        Self { records: saved.collect(), stars: stars.collect() }
    }
}
