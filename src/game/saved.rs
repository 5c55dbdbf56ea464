//! A game as it is stored: the puzzle, the history and a cursor.
//!
//! Loading plays every move again by the rules, so a file cannot hold an illegal game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Value, json};

use super::Game;
use super::attempt::{Attempt, AttemptId};
use super::history::{Mover, Moves};
use crate::levels::Challenge;
use crate::puzzle::{Board, Move, Peg, Puzzle, Rules};
use crate::storage::{AsText, Fields};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    puzzle: SavedPuzzle,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<AsText<Challenge>>,
    #[serde(default, rename = "attempt")]
    id: AttemptId,
    #[serde(default)]
    edition: u64,
    history: Vec<SavedStretch>,
    cursor: AsText<u128>,
    #[serde(flatten)]
    attempt: Attempt,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    retraced: Option<AsText<u128>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replanned: Vec<AsText<u128>>,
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
    pub(super) fn restore(self) -> Option<Puzzle> {
        let (start, rules) = (self.start.0, self.rules.0);
        let puzzle = match self.end {
            SavedEnd::Goal(goal) => Puzzle::playable(start, goal.0, rules).ok()?,
            SavedEnd::Target(target) => Puzzle::playable_between(start, target.0, rules).ok()?,
        };
        let Some(AsText(seed)) = self.seed else { return Some(puzzle) };
        Some(puzzle.within_limit().ok()?.scrambled(seed)).filter(|dealt| dealt.start() == start)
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
            id: self.attempt.id,
            edition: self.edition,
            history: history.collect(),
            cursor: AsText(self.cursor),
            attempt: self.attempt.clone(),
            retraced: self.history.retraced.map(AsText),
            replanned: self.history.ways.replanned.iter().copied().map(AsText).collect(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = SavedGame::deserialize(deserializer)?.restore();
        game.ok_or_else(|| de::Error::custom("it is no legal game"))
    }
}

impl SavedGame {
    fn restore(self) -> Option<Game> {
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
            return None;
        }
        game.place_cursor(self.cursor.0);
        game.restore_ways(self.replanned.into_iter().map(|place| place.0).collect());
        (game.edition, game.is_revised) = (self.edition, false);
        if let Some(AsText(index)) = self.retraced {
            game.history.retrace(index);
        }
        game.attempt = Attempt { id: self.id, begun: game.history.len() > 0, ..self.attempt };
        Some(game)
    }
}

impl Game {
    /// Format 1 kept one game, and did not tell one kind of help from another.
    pub(super) fn from_first_format(fields: Fields) -> Option<Self> {
        let help = |old: &Value| json!({ "moves": old["helped"], "advice": old["helped"] });
        let mut saved = Value::Object(fields);
        saved["help"] = help(&saved);
        saved["undone"] = false.into();
        saved["ever_won"] = saved["won"].clone();
        if !saved["restarted"].is_null() {
            saved["restarted"] = help(&saved["restarted"]);
        }
        let mut game: Self = serde_json::from_value(saved).ok()?;
        // It saved only games with a move by hand, but did not mark one that the solver had
        // made first.
        if !game.has_moves_by_hand() {
            game.history.retrace(0);
        }
        // Its `won` stayed set when the player went back and played on.
        game.attempt.won &= game.puzzle.is_solved(game.history.end);
        Some(game)
    }

    fn restore_pairs(&mut self, pairs: &str, mover: Mover) -> Option<()> {
        for pair in pairs.split_whitespace() {
            let (from, to) = pair.split_at_checked(1)?;
            let step = self.history.end.top_move(from.parse().ok()?, to.parse().ok()?).ok()?;
            self.history.end.check(step, self.puzzle.rules()).ok()?;
            self.history.push(step, mover);
        }
        Some(())
    }

    fn restore_count(&mut self, count: u128) -> Option<()> {
        // An estimated way may differ between releases, so its moves are always listed.
        let way = self.way_from_end().filter(|_| self.is_exact())?;
        (1..=way.len()).contains(&count).then(|| self.history.extend(way, count))
    }
}

fn write_pairs(moves: &[Move]) -> String {
    let letters = moves.iter().flat_map(|step| [' ', step.from().letter(), step.to().letter()]);
    letters.skip(1).collect()
}
