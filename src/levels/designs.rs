//! Reads assets/levels.toml, which is built into the program.

use std::collections::{BTreeMap, HashMap};
use std::{error::Error, sync::LazyLock};

use serde::Deserialize;

use crate::puzzle::{Board, Move, Puzzle, Rules};

pub(super) struct Design {
    pub puzzle: Puzzle,
    pub minimum: u128,
    /// The message id of each position's line.
    pub coaching: HashMap<Board, String>,
    /// The moves that are acted out at a position.
    pub demonstrations: HashMap<Board, Vec<Move>>,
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
    #[serde(default)]
    demonstration: BTreeMap<String, Vec<[String; 2]>>,
}

/// The tests read every level, so a mistake in the file never reaches a player.
pub(super) fn design(level: &str) -> &'static Design {
    static DESIGNS: LazyLock<BTreeMap<String, Design>> = LazyLock::new(|| {
        read(include_str!("../../assets/levels.toml"))
            .unwrap_or_else(|error| panic!("assets/levels.toml: {error}"))
    });
    &DESIGNS[level]
}

fn read(text: &str) -> Result<BTreeMap<String, Design>, Box<dyn Error>> {
    let entries: BTreeMap<String, Entry> = toml::from_str(text)?;
    let with_design = |(level, entry): (String, Entry)| {
        let design = entry.design().map_err(|error| format!("[{level}]: {error}"))?;
        Ok((level, design))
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
        let mut demonstrations = HashMap::<Board, Vec<Move>>::new();
        for (position, moves) in self.demonstration {
            let mut board: Board = position.parse()?;
            let steps = demonstrations.entry(board).or_default();
            for [from, to] in moves {
                let step = board.top_move(from.parse()?, to.parse()?)?;
                steps.push(step);
                // An illegal move is shown too, and leaves the plate where it was.
                let _ = board.apply(step, rules);
            }
        }
        Ok(Design { puzzle, minimum: self.moves.into(), coaching, demonstrations })
    }
}
