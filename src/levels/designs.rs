//! Reads assets/levels.toml, which is built into the program.

use std::{
    collections::{BTreeMap, HashMap},
    error::Error,
    sync::LazyLock,
};

use serde::Deserialize;

use super::Level;
use crate::puzzle::{Board, Puzzle, Rules};

pub(super) struct Design {
    pub puzzle: Puzzle,
    pub minimum: u128,
    /// The message id of each position's line.
    pub coaching: HashMap<Board, String>,
}

/// A level as the file writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    start: String,
    target: String,
    rules: Option<String>,
    moves: u8,
    #[serde(default)]
    coaching: BTreeMap<String, Vec<String>>,
}

/// The tests read every level, so a mistake in the file never reaches a player.
pub(super) fn design(level: Level) -> &'static Design {
    static DESIGNS: LazyLock<BTreeMap<Level, Design>> = LazyLock::new(|| {
        read(include_str!("../../assets/levels.toml"))
            .unwrap_or_else(|error| panic!("assets/levels.toml: {error}"))
    });
    &DESIGNS[&level]
}

fn read(text: &str) -> Result<BTreeMap<Level, Design>, Box<dyn Error>> {
    let entries: BTreeMap<String, Entry> = toml::from_str(text)?;
    let with_design = |(level, entry): (String, Entry)| {
        Ok((level.parse()?, entry.design().map_err(|error| format!("[{level}]: {error}"))?))
    };
    entries.into_iter().map(with_design).collect()
}

impl Entry {
    fn design(self) -> Result<Design, Box<dyn Error>> {
        let rules = self.rules.map_or(Ok(Rules::Classic), |rules| rules.parse())?;
        let puzzle = Puzzle::between(self.start.parse()?, self.target.parse()?, rules)?;
        let mut coaching = HashMap::new();
        for (line, positions) in self.coaching {
            for position in positions {
                coaching.insert(position.parse()?, line.clone());
            }
        }
        Ok(Design { puzzle, minimum: self.moves.into(), coaching })
    }
}
