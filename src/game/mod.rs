//! One attempt at a puzzle: its timeline, clock and help, and what is kept of it. No Bevy.
//!
//! The timeline is the history followed by the solver's way on from its end. Undo, redo,
//! restart and seek all move one cursor along it.

mod action;
mod attempt;
mod backup;
mod category;
mod daily;
mod history;
mod list_text;
mod progress;
mod records;
mod replay;
mod review;
mod saved;
mod saved_games;
mod stars;
mod way;
mod wins;

use std::time::Duration;

pub use action::{Action, Change, Motion, MovedBy, Refusal};
pub use attempt::Help;
pub use backup::{Backup, BackupError, Imported};
pub use category::Category;
pub use daily::{DayResult, Streak};
pub use list_text::{ListText, MOVE_LIMIT};
pub use progress::{Progress, WinResult};
pub use records::{Bests, Record, Records};
pub use replay::Replay;
pub use review::{Review, Slip};
pub use saved_games::SavedGames;
pub use stars::{Needs, Stars};
pub use wins::{PastWin, Wins};

use crate::levels::{Challenge, Level};
use crate::puzzle::{Board, Move, Planner, Puzzle, Solution};
use attempt::Attempt;
use history::History;

#[derive(Debug, Clone)]
pub struct Game {
    puzzle: Puzzle,
    challenge: Option<Challenge>,
    /// `None` until the table for four pegs or more is built.
    planner: Option<Planner>,
    history: History,
    /// Never past the history: walking on into the solver's moves adds them to it.
    cursor: u128,
    board: Board,
    attempt: Attempt,
    replay: Option<Replay>,
    /// Counts the changes of history and cursor, so that two copies can tell which is further on.
    edition: u64,
    /// Whether there has been such a change since the game was loaded.
    is_revised: bool,
}

/// Who won a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// The player made the last move.
    ByHand,
    /// The solver finished what the player began.
    BySolver,
    /// Every move was the solver's or a list's.
    Watched,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            challenge: None,
            planner: Planner::immediate(&puzzle),
            history: History::new(puzzle.start()),
            cursor: 0,
            board: puzzle.start(),
            attempt: Attempt::default(),
            replay: None,
            edition: 0,
            is_revised: false,
        }
    }

    pub fn for_challenge(challenge: Challenge) -> Self {
        Self { challenge: Some(challenge), ..Self::new(challenge.puzzle()) }
    }

    /// A new game of the same puzzle, level or day.
    pub fn afresh(&self) -> Self {
        Self { challenge: self.challenge, planner: self.planner.clone(), ..Self::new(self.puzzle) }
    }

    /// This saved game, at its [resuming place](Self::resuming_place).
    pub fn resumed(&self) -> Self {
        let mut game = self.clone();
        // A seek is never refused.
        let _ = game.apply(Action::Seek(self.resuming_place()));
        game
    }

    /// The level or the day's puzzle that this is.
    pub fn challenge(&self) -> Option<Challenge> {
        self.challenge
    }

    pub fn level(&self) -> Option<Level> {
        if let Challenge::Level(level) = self.challenge? { Some(level) } else { None }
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

    /// Who made the win, while the game is won.
    pub fn finish(&self) -> Option<Finish> {
        self.is_won().then(|| match (self.attempt.won_by_hand, self.has_moves_by_hand()) {
            (true, _) => Finish::ByHand,
            (false, true) => Finish::BySolver,
            (false, false) => Finish::Watched,
        })
    }

    /// Refuses on a won board, until Undo or Restart. Ask before lifting a plate.
    pub fn check_hand(&self) -> Result<(), Refusal> {
        // A puzzle may start solved, and there nothing can be undone.
        if self.is_won() && self.cursor > 0 { Err(Refusal::Won) } else { Ok(()) }
    }

    /// Whether this is the player's game, and not one that was only watched.
    pub fn has_moves_by_hand(&self) -> bool {
        self.history.last_by_hand().is_some()
    }

    /// Whether the history has moves by hand that have not yet led to a win.
    pub fn has_unfinished_work(&self) -> bool {
        self.has_moves_by_hand() && !self.attempt.won
    }

    pub fn planner(&self) -> Option<&Planner> {
        self.planner.as_ref()
    }

    pub fn set_planner(&mut self, planner: Planner) {
        self.planner = Some(planner);
    }

    /// The fewest moves from the start, if that is known and proved.
    pub fn minimum(&self) -> Option<u128> {
        self.fewest()?.exact()
    }

    /// The moves in the whole timeline. A list's timeline ends where the list does.
    pub fn length(&self) -> u128 {
        let onward = self.followed_list().is_none().then(|| self.way_from_end()).flatten();
        self.history.len() + onward.map_or(0, |way| way.len())
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.history.len()
    }

    /// The move that led here.
    pub fn last_move(&self) -> Option<Move> {
        self.history.get(self.cursor.checked_sub(1)?)
    }

    pub fn last_move_is_the_solvers(&self) -> bool {
        self.cursor.checked_sub(1).is_some_and(|index| self.history.is_the_solvers(index))
    }

    /// The position after `index` moves, and the moves from there to the cursor.
    pub fn played_since(&self, index: u128) -> (Board, impl Iterator<Item = Move>) {
        let index = index.min(self.cursor);
        let count = usize::try_from(self.cursor - index).unwrap_or(usize::MAX);
        (self.history.board_at(index), self.history.moves_from(index).take(count))
    }

    /// What Next and Solve would play: the list's moves in a replay, else the solver's.
    pub fn upcoming(&self, most: usize) -> Vec<Move> {
        match self.followed_list() {
            Some(_) => self.history.moves_from(self.cursor).take(most).collect(),
            None => self.way_on().iter().flat_map(Solution::moves).take(most).collect(),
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
        self.planner().ok_or(Refusal::SolverPending)?;
        let best = self.best_move().ok_or(Refusal::Solved)?;
        self.note_help();
        Ok(best)
    }

    /// Notes a hint, or a look at Learn.
    pub fn note_help(&mut self) {
        self.attempt.note_help(Help::ADVICE);
    }

    pub fn help(&self) -> Help {
        self.attempt.about_to_begin(self.cursor).unwrap_or(self.attempt.help)
    }

    pub fn is_helped(&self) -> bool {
        self.help() != Help::default()
    }

    /// Whether this attempt has walked backwards.
    pub fn has_undone(&self) -> bool {
        self.attempt.undone && self.attempt.has_begun(self.cursor)
    }

    /// The results that this attempt's would be compared with.
    pub fn category(&self) -> Category {
        let is_one_key = self.attempt.one_key && self.attempt.has_begun(self.cursor);
        Category { puzzle: self.puzzle, is_one_key }
    }

    pub fn clock(&self) -> Duration {
        if self.attempt.has_begun(self.cursor) { self.attempt.clock } else { Duration::ZERO }
    }

    /// From the first move until the win. A replay is nobody's attempt, and has no clock.
    pub fn clock_runs(&self) -> bool {
        self.attempt.has_begun(self.cursor) && !self.is_solved() && !self.is_replay()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.clock_runs() {
            self.attempt.clock = self.attempt.clock.saturating_add(elapsed);
        }
    }
}
