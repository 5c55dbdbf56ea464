//! The results that are compared with each other: those of one puzzle, played in one way.

use std::{cmp::Ordering, ops::Not};

use serde::{Deserialize, Serialize};

use super::saved::SavedPuzzle;
use crate::puzzle::Puzzle;

/// A puzzle, with or without one-key moves. They are ordered by pegs, then rules, then plates.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(into = "SavedCategory", try_from = "SavedCategory")]
pub struct Category {
    pub puzzle: Puzzle,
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

impl From<&Puzzle> for Category {
    fn from(&puzzle: &Puzzle) -> Self {
        Self { puzzle, is_one_key: false }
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

#[derive(Serialize, Deserialize)]
struct SavedCategory {
    puzzle: SavedPuzzle,
    #[serde(default, skip_serializing_if = "Not::not")]
    one_key: bool,
}

impl From<Category> for SavedCategory {
    fn from(category: Category) -> Self {
        Self { puzzle: (&category.puzzle).into(), one_key: category.is_one_key }
    }
}

impl TryFrom<SavedCategory> for Category {
    type Error = String;

    fn try_from(saved: SavedCategory) -> Result<Self, String> {
        let category = Self { puzzle: saved.puzzle.restore()?, is_one_key: saved.one_key };
        category.has_records().then_some(category).ok_or_else(|| "it has no records".to_owned())
    }
}
