//! Reads assets/levels.toml, which is built into the program.

use std::collections::{BTreeMap, HashMap};
use std::{error::Error, sync::LazyLock};

use serde::Deserialize;

use crate::puzzle::{Board, Move, Puzzle, Rules};

#[derive(Deserialize)]
#[serde(try_from = "Entry")]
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
pub(super) static DESIGNS: LazyLock<BTreeMap<String, Design>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/levels.toml")).expect("assets/levels.toml is sound")
});

impl TryFrom<Entry> for Design {
    type Error = Box<dyn Error>;

    fn try_from(entry: Entry) -> Result<Self, Self::Error> {
        let rules = entry.rules.map_or(Ok(Rules::Classic), |rules| rules.parse())?;
        let puzzle = Puzzle::between(entry.start.parse()?, entry.target.parse()?, rules)?;
        let mut coaching = HashMap::new();
        for (line, positions) in entry.coaching {
            for position in positions {
                coaching.insert(position.parse()?, line.clone());
            }
        }
        let mut demonstrations = HashMap::<Board, Vec<Move>>::new();
        for (position, moves) in entry.demonstration {
            let mut board: Board = position.parse()?;
            let steps = demonstrations.entry(board).or_default();
            for [from, to] in moves {
                let step = board.top_move(from.parse()?, to.parse()?)?;
                steps.push(step);
                // An illegal move is shown too, and leaves the plate where it was.
                let _ = board.apply(step, rules);
            }
        }
        Ok(Self { puzzle, minimum: entry.moves.into(), coaching, demonstrations })
    }
}
