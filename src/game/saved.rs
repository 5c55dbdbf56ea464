//! A game as it is stored: the puzzle, the history and a cursor.
//!
//! Loading plays every move again by the rules, so a file cannot hold an illegal game.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Game,
    attempt::{Attempt, NextAttempt},
    history::{Mover, Moves},
};
use crate::{
    puzzle::{Board, Move, Peg, Puzzle, Rules},
    storage::{AsText, Document},
};

impl Document for Game {
    const FILE: &str = "game.json";
    const WHAT: &str = "saved game";
    const FORMAT: u64 = 1;
}

/// A game in which only time has passed. Saving it never replaces moves, so a copy of the
/// program that was left open cannot undo what another copy has played since.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClockUpdate(pub Game);

impl Document for ClockUpdate {
    const FILE: &str = Game::FILE;
    const WHAT: &str = Game::WHAT;
    const FORMAT: u64 = Game::FORMAT;

    fn merge(&mut self, Self(mut stored): Self) {
        let place = |game: &Game| (game.puzzle, game.cursor, game.board);
        if place(&stored) == place(&self.0) {
            stored.attempt.clock = stored.attempt.clock.max(self.0.attempt.clock);
        }
        self.0 = stored;
    }
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    puzzle: SavedPuzzle,
    history: Vec<SavedStretch>,
    cursor: AsText<u128>,
    clock_ms: u64,
    helped: bool,
    won: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restarted: Option<SavedRestart>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPuzzle {
    start: AsText<Board>,
    goal: AsText<Peg>,
    rules: AsText<Rules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<AsText<u64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedStretch {
    /// Pairs of pegs, as in `AB AC BC`.
    Player(String),
    Solver(String),
    SolverCount(AsText<u128>),
}

#[derive(Serialize, Deserialize)]
struct SavedRestart {
    helped: bool,
}

impl From<&Puzzle> for SavedPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            start: AsText(puzzle.start()),
            goal: AsText(puzzle.goal()),
            rules: AsText(puzzle.rules()),
            seed: puzzle.seed().map(AsText),
        }
    }
}

impl SavedPuzzle {
    pub(super) fn restore(self) -> Result<Puzzle, String> {
        let puzzle = Puzzle::new(self.start.0, self.goal.0, self.rules.0)
            .map_err(|error| error.to_string())?;
        let restored = self.seed.map_or(puzzle, |seed| puzzle.scrambled(seed.0));
        if restored.start() != puzzle.start() {
            return Err("the seed does not give the start".to_owned());
        }
        Ok(restored)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let history = self.history.stretches().map(|stretch| match stretch {
            Moves::Listed(Mover::Player, moves) => SavedStretch::Player(write_pairs(moves)),
            Moves::Listed(Mover::Solver, moves) => SavedStretch::Solver(write_pairs(moves)),
            Moves::Counted(_, count) => SavedStretch::SolverCount(AsText(*count)),
        });
        let saved = SavedGame {
            puzzle: self.puzzle().into(),
            history: history.collect(),
            cursor: AsText(self.cursor),
            clock_ms: milliseconds(self.attempt.clock),
            helped: self.attempt.helped,
            won: self.attempt.won,
            restarted: self.attempt.next.map(|next| SavedRestart { helped: next.helped }),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedGame::deserialize(deserializer)?.restore().map_err(de::Error::custom)
    }
}

impl SavedGame {
    fn restore(self) -> Result<Game, String> {
        let mut game = Game::new(self.puzzle.restore()?);
        for stretch in self.history {
            match stretch {
                SavedStretch::Player(pairs) => game.restore_pairs(&pairs, Mover::Player)?,
                SavedStretch::Solver(pairs) => game.restore_pairs(&pairs, Mover::Solver)?,
                SavedStretch::SolverCount(count) => game.restore_count(count.0)?,
            }
        }
        if self.cursor.0 > game.history.len() {
            return Err("the cursor is past the last move".to_owned());
        }
        game.place_cursor(self.cursor.0);
        game.attempt = Attempt {
            clock: Duration::from_millis(self.clock_ms),
            begun: game.history.len() > 0,
            helped: self.helped,
            won: self.won,
            next: self.restarted.map(|restart| NextAttempt { helped: restart.helped }),
        };
        Ok(game)
    }
}

impl Game {
    fn restore_pairs(&mut self, pairs: &str, mover: Mover) -> Result<(), String> {
        for pair in pairs.split_whitespace() {
            let (from, to) = read_pair(pair).ok_or("a move is not a pair of pegs")?;
            let board = self.history.end();
            let step = (board.top_move(from, to))
                .and_then(|step| board.check(step, self.puzzle.rules()).map(|()| step))
                .map_err(|why| format!("move {} is illegal: {why}", self.history.len() + 1))?;
            self.history.push(step, mover);
        }
        Ok(())
    }

    fn restore_count(&mut self, count: u128) -> Result<(), String> {
        let planner = (self.planner.as_ref())
            .filter(|planner| (1..=planner.distance(self.history.end())).contains(&count))
            .ok_or_else(|| format!("the solver has no {count} moves to make"))?;
        self.history.extend(planner, count);
        Ok(())
    }
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

fn write_pairs(moves: &[Move]) -> String {
    let letters = moves.iter().flat_map(|step| [' ', step.from().letter(), step.to().letter()]);
    letters.skip(1).collect()
}

fn read_pair(pair: &str) -> Option<(Peg, Peg)> {
    let (from, to) = pair.split_at_checked(1)?;
    Some((from.parse().ok()?, to.parse().ok()?))
}
