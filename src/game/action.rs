//! What can be done to a game, and what comes of it.

use thiserror::Error;

use super::{Game, Record, history::Mover};
use crate::{
    move_list::Illegal,
    puzzle::{IllegalMove, Move},
    words::grouped,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// A move by hand.
    Play(Move),
    /// Plays up to so many of the [upcoming](Game::upcoming) moves.
    Advance(u128),
    Undo,
    Redo,
    /// One move on along the timeline, into the solver's moves if need be.
    Forward,
    /// To this place on the timeline, or to its end if that is nearer.
    Seek(u128),
    Restart,
    /// In a replay, lets the solver go on from here in the list's place.
    LeaveList,
    /// Back to where the list was left.
    RejoinList,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub motion: Motion,
    /// A played move solved the puzzle. Walking the timeline to its end is no win.
    pub won: bool,
    /// The result of a win that may set a record. An attempt gives at most one.
    pub result: Option<Record>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// One plate flies. For an undo this is the move backwards.
    Step(Move),
    /// The plates are placed.
    Jump,
}

#[derive(Debug, Clone, Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("Line {}: {}", grouped(.0.line.into()), .0.reason)]
    IllegalInList(Illegal),
    #[error("The list ends here")]
    ListEnded,
    #[error("No list of moves is being replayed")]
    NoList,
    #[error("There is nothing to undo")]
    NothingToUndo,
    #[error("There is nothing to redo")]
    NothingToRedo,
    #[error("The puzzle is solved")]
    Solved,
    #[error("The solver is still working out this puzzle")]
    SolverPending,
}

impl Game {
    /// The one way that a game's position changes. After a refusal it is as it was.
    pub fn apply(&mut self, action: Action) -> Result<Change, Refusal> {
        let motion = match action {
            Action::Play(step) => self.play(step)?,
            Action::Advance(count) => self.advance(count)?,
            Action::Undo => self.walk_to(self.cursor.checked_sub(1).ok_or(Refusal::NothingToUndo)?),
            Action::Redo if !self.can_redo() => return Err(Refusal::NothingToRedo),
            Action::Forward if self.cursor == self.length() => return Err(self.why_no_further()),
            Action::Redo | Action::Forward => self.walk_to(self.cursor + 1),
            Action::Seek(place) => self.walk_to(place.min(self.length())),
            Action::Restart => self.restart(),
            Action::LeaveList => self.leave_list().ok_or(Refusal::NoList)?,
            Action::RejoinList => self.rejoin_list().ok_or(Refusal::NoList)?,
        };
        let list_goes_on =
            self.followed_list().is_some_and(|list| self.can_redo() || list.illegal().is_some());
        let won = matches!(action, Action::Play(_) | Action::Advance(_))
            && self.is_solved()
            && !list_goes_on;
        let result = if won { self.take_result() } else { None };
        Ok(Change { motion, won, result })
    }

    fn play(&mut self, step: Move) -> Result<Motion, Refusal> {
        self.board.check(step, self.puzzle.rules())?;
        let is_new_attempt = self.attempt.note_played_move(self.cursor) && self.replay.is_none();
        if is_new_attempt || self.history.get(self.cursor) != Some(step) {
            self.leave_list();
            self.history.truncate(self.cursor);
            self.history.push(step, Mover::Player);
        }
        Ok(self.place_cursor(self.cursor + 1))
    }

    fn advance(&mut self, count: u128) -> Result<Motion, Refusal> {
        let count = match self.upcoming_count() {
            None | Some(0) => return Err(self.why_no_further()),
            Some(upcoming) => upcoming.min(count),
        };
        // With nothing of the player's to walk back into, the solver too gets a new clock.
        if self.cursor == 0 && !self.has_unfinished_work() {
            self.attempt.note_played_move(0);
        }
        if let (None, Some(planner)) = (self.followed_list(), &self.planner) {
            let solution = planner.solve(self.board);
            let shared = self.history.agreement(self.cursor, &solution, count);
            if shared < count {
                self.history.truncate(self.cursor + shared);
                self.history.extend(planner, count - shared);
            }

            self.note_help();
        }
        Ok(self.place_cursor(self.cursor + count))
    }

    fn walk_to(&mut self, place: u128) -> Motion {
        if let (Some(beyond @ 1..), Some(planner)) =
            (place.checked_sub(self.history.len()), &self.planner)
        {
            self.history.extend(planner, beyond);
        }
        if self.history.has_solver_moves(self.cursor..place) {
            self.note_help();
        }
        self.place_cursor(place)
    }

    fn restart(&mut self) -> Motion {
        self.attempt.note_restart(self.cursor);
        self.rejoin_list();
        self.place_cursor(0);
        Motion::Jump
    }

    pub(super) fn place_cursor(&mut self, place: u128) -> Motion {
        let step = match place.abs_diff(self.cursor) {
            1 if place > self.cursor => self.history.get(self.cursor),
            1 => self.history.get(place).map(Move::reversed),
            _ => None,
        };
        self.cursor = place;
        self.board = self.history.board_at(place);
        self.attempt.begun |= place > 0;
        step.map_or(Motion::Jump, Motion::Step)
    }

    fn why_no_further(&self) -> Refusal {
        match self.followed_list() {
            Some(list) => {
                list.illegal().cloned().map_or(Refusal::ListEnded, Refusal::IllegalInList)
            }
            None if self.is_solved() => Refusal::Solved,
            None => Refusal::SolverPending,
        }
    }

    fn take_result(&mut self) -> Option<Record> {
        let counts = self.attempt.note_win() && self.replay.is_none();
        counts.then(|| Record { moves: self.cursor, time: self.clock() })
    }
}
