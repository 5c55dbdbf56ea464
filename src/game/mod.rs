//! One attempt at a puzzle: its timeline, clock and help. No Bevy, no I/O.
//!
//! The timeline is the history followed by the solver's way on from its end. Undo, redo,
//! restart and seek all move one cursor along it.

mod action;
mod attempt;
mod history;
mod records;
mod replay;
mod saved;

use std::time::Duration;

pub use action::{Action, Change, Motion, Refusal};
pub use records::{Bests, Record, Records};
pub use replay::Replay;
pub use saved::ClockUpdate;

use crate::puzzle::{Board, Move, Planner, Puzzle};
use attempt::Attempt;
use history::{History, Mover, Moves};

#[derive(Debug, Clone)]
pub struct Game {
    puzzle: Puzzle,
    /// `None` until the table for four pegs or more is built.
    planner: Option<Planner>,
    history: History,
    /// Never past the history: walking on into the solver's moves adds them to it.
    cursor: u128,
    board: Board,
    attempt: Attempt,
    replay: Option<Replay>,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            planner: Planner::immediate(&puzzle),
            history: History::new(puzzle.start()),
            cursor: 0,
            board: puzzle.start(),
            attempt: Attempt::default(),
            replay: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// The moves made so far.
    pub fn cursor(&self) -> u128 {
        self.cursor
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved(self.board)
    }

    /// Solved, and by playing: a seek to the end is no win.
    pub fn is_won(&self) -> bool {
        self.is_solved() && self.attempt.won
    }

    /// Whether the history has moves by hand that have not yet led to a win.
    pub fn has_unfinished_work(&self) -> bool {
        let has_moves_by_hand =
            self.history.stretches().any(|moves| matches!(moves, Moves::Listed(Mover::Player, _)));
        has_moves_by_hand && !self.attempt.won && self.replay.is_none()
    }

    pub fn planner(&self) -> Option<&Planner> {
        self.planner.as_ref()
    }

    pub fn set_planner(&mut self, planner: Planner) {
        self.planner = Some(planner);
    }

    /// The fewest moves from the start.
    pub fn minimum(&self) -> Option<u128> {
        Some(self.planner()?.distance(self.puzzle.start()))
    }

    /// The fewest moves from here.
    pub fn remaining(&self) -> Option<u128> {
        Some(self.planner()?.distance(self.board))
    }

    /// The moves in the whole timeline. A list's timeline ends where the list does.
    pub fn length(&self) -> u128 {
        let planner = self.planner().filter(|_| self.followed_list().is_none());
        self.history.len() + planner.map_or(0, |planner| planner.distance(self.history.end()))
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.history.len()
    }

    /// The move that led here.
    pub fn last_move(&self) -> Option<Move> {
        self.history.get(self.cursor.checked_sub(1)?)
    }

    /// The position after `index` moves, and the moves from there to the cursor.
    pub fn played_since(&self, index: u128) -> (Board, impl Iterator<Item = Move>) {
        let index = index.min(self.cursor);
        let count = usize::try_from(self.cursor - index).unwrap_or(usize::MAX);
        (self.history.board_at(index), self.history.moves_from(index).take(count))
    }

    /// What Next and Solve would play: the list's moves in a replay, else the solver's.
    pub fn upcoming(&self, most: usize) -> Vec<Move> {
        match (self.followed_list(), self.planner()) {
            (Some(_), _) => self.history.moves_from(self.cursor).take(most).collect(),
            (None, Some(planner)) => planner.solve(self.board).moves().take(most).collect(),
            (None, None) => Vec::new(),
        }
    }

    /// How many moves Solve would play.
    pub fn upcoming_count(&self) -> Option<u128> {
        match self.followed_list() {
            Some(_) => Some(self.history.len() - self.cursor),
            None => self.remaining(),
        }
    }

    /// The best next move. Asking counts as help.
    pub fn hint(&mut self) -> Result<Move, Refusal> {
        let planner = self.planner().ok_or(Refusal::SolverPending)?;
        let best = planner.best_move(self.board).ok_or(Refusal::Solved)?;
        self.note_help();
        Ok(best)
    }

    pub fn note_help(&mut self) {
        self.attempt.note_help();
    }

    pub fn is_helped(&self) -> bool {
        self.attempt.is_helped(self.cursor)
    }

    pub fn clock(&self) -> Duration {
        self.attempt.clock(self.cursor)
    }

    /// From the first move until the win. A replay is nobody's attempt, and has no clock.
    pub fn clock_runs(&self) -> bool {
        self.attempt.has_begun(self.cursor) && !self.is_solved() && self.replay.is_none()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.clock_runs() {
            self.attempt.tick(elapsed);
        }
    }
}
