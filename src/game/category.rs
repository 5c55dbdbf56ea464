//! The results that are compared with each other: those of one puzzle, played in one way.

use std::{cmp::Ordering, ops::Not};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::saved::SavedPuzzle;
use crate::puzzle::Puzzle;

/// A puzzle, with or without one-key moves. They are ordered by pegs, then rules, then plates.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Category {
    #[serde(serialize_with = "write_puzzle", deserialize_with = "read_puzzle")]
    pub puzzle: Puzzle,
    #[serde(rename = "one_key", default, skip_serializing_if = "Not::not")]
    pub is_one_key: bool,
}

impl Category {
    /// Only a puzzle from a tower to a tower has records and a history.
    pub fn has_records(&self) -> bool {
        self.puzzle.start().tower_peg().is_some() && self.puzzle.tower_goal().is_some()
    }

    /// It leaves out the seed, because a scramble may deal a plain tower.
    fn key(&self) -> impl Ord + use<> {
        let Self { puzzle, is_one_key } = *self;
        let size = (puzzle.peg_count(), puzzle.rules() as u8, puzzle.plate_count());
        (size, puzzle.start().tower_peg(), puzzle.tower_goal(), is_one_key)
    }
}

impl Ord for Category {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Category {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Category {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Category {}

fn write_puzzle<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    SavedPuzzle::from(puzzle).serialize(serializer)
}

fn read_puzzle<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
    (SavedPuzzle::deserialize(deserializer)?.restore())
        .filter(|&puzzle| Category { puzzle, is_one_key: false }.has_records())
        .ok_or_else(|| de::Error::custom("it is no puzzle with records"))
}
