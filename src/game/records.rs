//! The fewest moves and the best time for each puzzle that starts from a tower.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::saved::{SavedPuzzle, milliseconds};
use crate::{
    puzzle::Puzzle,
    storage::{AsText, Document},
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

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedRecords", try_from = "SavedRecords")]
pub struct Records(Vec<(Puzzle, Record)>);

impl Records {
    pub fn get(&self, puzzle: &Puzzle) -> Option<Record> {
        Some(self.0[self.find(puzzle)?.ok()?].1)
    }

    /// By pegs, then rules, then plates.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Puzzle, Record)> {
        self.0.iter().copied()
    }

    pub fn offer(&mut self, puzzle: &Puzzle, result: Record) -> Bests {
        // Times are stored to the millisecond, and must compare the same after loading.
        let result = Record { time: Duration::from_millis(milliseconds(result.time)), ..result };
        match self.find(puzzle) {
            None => Bests::default(),
            Some(Err(place)) => {
                self.0.insert(place, (*puzzle, result));
                Bests { moves: true, time: true }
            }
            Some(Ok(place)) => {
                let record = &mut self.0[place].1;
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

    /// Where the puzzle's record is or would go, unless it is a kind that keeps none.
    fn find(&self, puzzle: &Puzzle) -> Option<Result<usize, usize>> {
        let key = |puzzle: &Puzzle| {
            let tower = puzzle.start().tower_peg()?;
            Some((
                puzzle.peg_count(),
                puzzle.rules() as u8,
                puzzle.plate_count(),
                tower,
                puzzle.goal(),
            ))
        };
        let wanted = key(puzzle)?;
        Some(self.0.binary_search_by_key(&Some(wanted), |(puzzle, _)| key(puzzle)))
    }
}

impl Document for Records {
    const FILE: &str = "records.json";
    const WHAT: &str = "file of records";
    const FORMAT: u64 = 1;

    /// Another copy of the game may have set records since this one loaded them.
    fn merge(&mut self, stored: Self) {
        for (puzzle, record) in stored.0 {
            self.offer(&puzzle, record);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedRecords {
    records: Vec<SavedRecord>,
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
        Self { records: saved.collect() }
    }
}

impl TryFrom<SavedRecords> for Records {
    type Error = String;

    fn try_from(saved: SavedRecords) -> Result<Self, String> {
        let mut records = Self::default();
        for SavedRecord { puzzle, fewest_moves, best_time_ms } in saved.records {
            let puzzle = puzzle.restore()?;
            if records.find(&puzzle).is_none() {
                return Err("a record is for a puzzle that does not start from a tower".to_owned());
            }
            records.offer(
                &puzzle,
                Record { moves: fewest_moves.0, time: Duration::from_millis(best_time_ms) },
            );
        }
        Ok(records)
    }
}
