//! A game as it is stored: the puzzle, the history and a cursor.
//!
//! Loading plays every move again by the rules, so a file cannot hold an illegal game.

use std::{ops::Not, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use super::attempt::{Attempt, AttemptId, Help};
use super::history::{Mover, Moves};
use crate::levels::Challenge;
use crate::puzzle::{Board, Move, Peg, Puzzle, Rules};
use crate::storage::{AsText, Fields};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    puzzle: SavedPuzzle,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<AsText<Challenge>>,
    #[serde(default)]
    attempt: AttemptId,
    #[serde(default)]
    edition: u64,
    history: Vec<SavedStretch>,
    cursor: AsText<u128>,
    clock_ms: u64,
    help: Help,
    undone: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    one_key: bool,
    ever_won: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    won: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    won_by_hand: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restarted: Option<Help>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    retraced: Option<AsText<u128>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replanned: Vec<AsText<u128>>,
}

/// Format 1 kept one game, and did not tell one kind of help from another.
#[derive(Deserialize)]
struct FirstFormat {
    puzzle: SavedPuzzle,
    history: Vec<SavedStretch>,
    cursor: AsText<u128>,
    clock_ms: u64,
    helped: bool,
    won: bool,
    restarted: Option<FirstFormatRestart>,
}

#[derive(Deserialize)]
struct FirstFormatRestart {
    helped: bool,
}

impl From<FirstFormat> for SavedGame {
    fn from(old: FirstFormat) -> Self {
        let help = |helped| Help { moves: helped, advice: helped };
        // It saved only games with a move by hand, but did not mark one that the solver had
        // made first.
        let shows_hand = old.history.iter().any(|moves| matches!(moves, SavedStretch::Player(_)));
        Self {
            puzzle: old.puzzle,
            challenge: None,
            attempt: AttemptId::default(),
            edition: 0,
            history: old.history,
            cursor: old.cursor,
            clock_ms: old.clock_ms,
            help: help(old.helped),
            undone: false,
            one_key: false,
            ever_won: old.won,
            won: old.won,
            won_by_hand: false,
            restarted: old.restarted.map(|restart| help(restart.helped)),
            retraced: (!shows_hand).then_some(AsText(0)),
            replanned: Vec::new(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPuzzle {
    start: AsText<Board>,
    #[serde(flatten)]
    end: SavedEnd,
    rules: AsText<Rules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<AsText<u64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedEnd {
    Goal(AsText<Peg>),
    Target(AsText<Board>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedStretch {
    /// Pairs of pegs, as in `AB AC BC`.
    Player(String),
    Solver(String),
    List(String),
    SolverCount(AsText<u128>),
}

impl From<&Puzzle> for SavedPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            start: AsText(puzzle.start()),
            end: match puzzle.tower_goal() {
                Some(goal) => SavedEnd::Goal(AsText(goal)),
                None => SavedEnd::Target(AsText(puzzle.target())),
            },
            rules: AsText(puzzle.rules()),
            seed: puzzle.seed().map(AsText),
        }
    }
}

impl SavedPuzzle {
    pub(super) fn restore(self) -> Result<Puzzle, String> {
        let puzzle = match self.end {
            SavedEnd::Goal(goal) => Puzzle::playable(self.start.0, goal.0, self.rules.0),
            SavedEnd::Target(target) => {
                Puzzle::playable_between(self.start.0, target.0, self.rules.0)
            }
        };
        let puzzle =
            puzzle.and_then(|it| if self.seed.is_some() { it.within_limit() } else { Ok(it) });
        let puzzle = puzzle.map_err(|error| error.to_string())?;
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
            Moves::Listed(Mover::List, moves) => SavedStretch::List(write_pairs(moves)),
            Moves::Counted(_, count) => SavedStretch::SolverCount(AsText(*count)),
        });
        let saved = SavedGame {
            puzzle: self.puzzle().into(),
            challenge: self.challenge.map(AsText),
            attempt: self.attempt.id,
            edition: self.edition,
            history: history.collect(),
            cursor: AsText(self.cursor),
            clock_ms: milliseconds(self.attempt.clock),
            help: self.attempt.help,
            undone: self.attempt.undone,
            one_key: self.attempt.one_key,
            ever_won: self.attempt.ever_won,
            won: self.attempt.won,
            won_by_hand: self.attempt.won_by_hand,
            restarted: self.attempt.next,
            retraced: self.history.retraced().map(AsText),
            replanned: self.history.ways.replanned.iter().copied().map(AsText).collect(),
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
        // If a level has been redesigned, its old game goes on as a plain puzzle.
        game.challenge =
            self.challenge.map(|text| text.0).filter(|challenge| challenge.puzzle() == game.puzzle);
        for stretch in self.history {
            match stretch {
                SavedStretch::Player(pairs) => game.restore_pairs(&pairs, Mover::Player)?,
                SavedStretch::Solver(pairs) => game.restore_pairs(&pairs, Mover::Solver)?,
                SavedStretch::List(pairs) => game.restore_pairs(&pairs, Mover::List)?,
                SavedStretch::SolverCount(count) => game.restore_count(count.0)?,
            }
        }
        if self.cursor.0 > game.history.len() {
            return Err("the cursor is past the last move".to_owned());
        }
        game.place_cursor(self.cursor.0);
        game.restore_ways(self.replanned.into_iter().map(|place| place.0).collect());
        (game.edition, game.is_revised) = (self.edition, false);
        if let Some(AsText(index)) = self.retraced {
            game.history.retrace(index);
        }
        game.attempt = Attempt {
            id: self.attempt,
            clock: Duration::from_millis(self.clock_ms),
            begun: game.history.len() > 0,
            help: self.help,
            undone: self.undone,
            one_key: self.one_key,
            ever_won: self.ever_won,
            won: self.won,
            won_by_hand: self.won_by_hand,
            next: self.restarted,
        };
        Ok(game)
    }
}

impl Game {
    pub(super) fn from_first_format(fields: Fields) -> Option<Self> {
        let old: FirstFormat = serde_json::from_value(fields.into()).ok()?;
        let mut game = SavedGame::from(old).restore().ok()?;
        // Its `won` stayed set when the player went back and played on.
        game.attempt.won &= game.puzzle.is_solved(game.history.end());
        Some(game)
    }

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
        // An estimated way may differ between releases, so its moves are always listed.
        let way = (self.way_from_end())
            .filter(|way| self.is_exact() && (1..=way.len()).contains(&count))
            .ok_or_else(|| format!("the solver has no {count} moves to make"))?;
        self.history.extend(way, count);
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
