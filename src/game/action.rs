//! What can be done to a game, and what comes of it.

use super::attempt::{Attempt, AttemptId};
use super::{Game, Help, Record, history::Mover};
use crate::move_list::Illegal;
use crate::puzzle::{IllegalMove, Move};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// A move by hand.
    Play(Move),
    /// A move by hand that took only one key. The attempt's results are then kept apart.
    OneKey(Move),
    /// Plays up to so many of the [upcoming](Game::upcoming) moves.
    Advance(u128),
    /// Plays this move, which must be the first of the [upcoming](Game::upcoming) ones.
    Follow(Move),
    Undo,
    Redo,
    /// One move on along the timeline, into the solver's moves if need be.
    Forward,
    /// To this place on the timeline, or to its end if that is nearer.
    Seek(u128),
    Restart,
    /// Goes to this place in the history, to play on from it as a helped attempt.
    TryFrom(u128),
    /// In a replay, lets the solver go on from here in the list's place.
    LeaveList,
    /// Back to where the list was left.
    RejoinList,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub motion: Motion,
    pub moved_by: MovedBy,
    /// It showed moves that are not the player's own.
    pub is_help: bool,
    /// A played move solved the puzzle. Walking the timeline to its end is no win.
    pub won: bool,
    /// Only an attempt's first win earns stars.
    pub is_first_win: bool,
    /// The result of a win that may set a record. An attempt gives at most one.
    pub result: Option<Record>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MovedBy {
    Hand,
    Solver,
    List,
    /// Undo, Redo, Restart or a seek.
    Timeline,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// One plate flies. For an undo this is the move backwards.
    Step(Move),
    /// The plates are placed.
    Jump,
}

#[derive(Debug, Clone)]
pub enum Refusal {
    Illegal(IllegalMove),
    IllegalInList(Illegal),
    ListEnded,
    NoList,
    NothingToUndo,
    NothingToRedo,
    Solved,
    Won,
    /// The move to follow is no longer the next one.
    NotNext,
    SolverPending,
}

impl Game {
    /// The one way that a game's position changes. After a refusal it is as it was.
    pub fn apply(&mut self, action: Action) -> Result<Change, Refusal> {
        let before = self.cursor;
        let motion = match action {
            Action::Play(step) => self.play(step)?,
            Action::OneKey(step) => self.play(step).inspect(|_| self.attempt.one_key = true)?,
            Action::Advance(count) => self.advance(count)?,
            Action::Follow(step) => self.follow(step)?,
            Action::Undo => self.walk_to(self.cursor.checked_sub(1).ok_or(Refusal::NothingToUndo)?),
            Action::Redo if !self.can_redo() => return Err(Refusal::NothingToRedo),
            Action::Forward if self.cursor == self.length() => return Err(self.why_no_further()),
            Action::Redo | Action::Forward => self.walk_to(self.cursor + 1),
            Action::Seek(place) => self.walk_to(place.min(self.length())),
            Action::Restart => self.restart(),
            Action::TryFrom(place) => self.try_from_place(place),
            Action::LeaveList => self.leave_list().ok_or(Refusal::NoList)?,
            Action::RejoinList => self.rejoin_list().ok_or(Refusal::NoList)?,
        };
        self.cache_ways();
        let list = self.followed_list();
        let list_goes_on =
            list.is_some_and(|list| self.can_redo() || list.report.illegal.is_some());
        let moved_by = match action {
            Action::Play(_) | Action::OneKey(_) => MovedBy::Hand,
            Action::Advance(_) | Action::Follow(_) if list.is_some() => MovedBy::List,
            Action::Advance(_) | Action::Follow(_) => MovedBy::Solver,
            _ => MovedBy::Timeline,
        };
        let is_help = match moved_by {
            MovedBy::Hand => false,
            MovedBy::Solver | MovedBy::List => true,
            MovedBy::Timeline => self.history.has_given_moves(before..self.cursor),
        };
        let won = moved_by != MovedBy::Timeline && self.is_solved() && !list_goes_on;
        if won {
            // Moves that once followed this position are no part of the game that was won.
            self.history.truncate(self.cursor);
        }
        let is_first_win = won && self.attempt.note_win(moved_by == MovedBy::Hand);
        let result = (is_first_win && !self.is_helped() && !self.is_replay())
            .then(|| Record { moves: self.cursor, time: self.clock() });
        Ok(Change { motion, moved_by, is_help, won, is_first_win, result })
    }

    fn play(&mut self, step: Move) -> Result<Motion, Refusal> {
        self.check_hand()?;
        self.board.check(step, self.puzzle.rules()).map_err(Refusal::Illegal)?;
        if self.is_replay() {
            self.leave_list();
            self.attempt = Attempt { help: Help::MOVES, ..Attempt::default() };
        }
        let is_new_attempt = self.attempt.note_played_move(self.cursor);
        if is_new_attempt || !self.has_moves_by_hand() {
            self.attempt.id = AttemptId::now();
        }
        self.attempt.won = false;
        if is_new_attempt || self.history.get(self.cursor) != Some(step) {
            self.history.truncate(self.cursor);
            self.history.push(step, Mover::Player);
            self.replan();
        } else {
            self.history.retrace(self.cursor);
        }
        Ok(self.place_cursor(self.cursor + 1))
    }

    fn advance(&mut self, count: u128) -> Result<Motion, Refusal> {
        let count = match self.upcoming_count() {
            None | Some(0) => return Err(self.why_no_further()),
            Some(upcoming) => upcoming.min(count),
        };
        self.note_given_move();
        if self.followed_list().is_none()
            && let Some(solution) = self.way_on()
        {
            let shared = self.history.agreement(self.cursor, &solution, count);
            if shared < count {
                self.history.truncate(self.cursor + shared);
                self.extend_history(count - shared);
            }
        }
        Ok(self.place_cursor(self.history.len().min(self.cursor + count)))
    }

    fn follow(&mut self, step: Move) -> Result<Motion, Refusal> {
        let next = match self.followed_list() {
            Some(_) => self.history.get(self.cursor),
            None => self.best_move(),
        };
        if next.ok_or_else(|| self.why_no_further())? != step {
            return Err(Refusal::NotNext);
        }
        self.advance(1)
    }

    fn note_given_move(&mut self) {
        // With nothing of the player's to walk back into, the solver too begins afresh.
        let is_new_attempt =
            self.cursor == 0 && !self.has_unfinished_work() && self.attempt.note_played_move(0);
        if is_new_attempt && self.has_moves_by_hand() {
            self.history.truncate(0);
        }
        self.drop_list_ahead();
        self.attempt.note_help(Help::MOVES);
    }

    /// Adds the solver's next `count` moves to the history. There must be that many.
    fn extend_history(&mut self, count: u128) {
        if let Some(way) = self.way_from_end() {
            self.history.extend(way, count);
        }
    }

    fn walk_to(&mut self, place: u128) -> Motion {
        if let Some(beyond @ 1..) = place.checked_sub(self.history.len()) {
            self.extend_history(beyond);
        }
        if self.history.has_given_moves(self.cursor..place) {
            self.attempt.note_help(Help::MOVES);
        }
        self.place_cursor(place)
    }

    fn restart(&mut self) -> Motion {
        self.attempt.note_restart(self.cursor);
        if self.is_replay() {
            self.rejoin_list();
        }
        self.place_cursor(0);
        Motion::Jump
    }

    fn try_from_place(&mut self, place: u128) -> Motion {
        (self.attempt.won, self.attempt.next) = (false, None);
        self.note_help();
        self.revise();
        self.walk_to(place.min(self.history.len()))
    }

    pub(super) fn place_cursor(&mut self, place: u128) -> Motion {
        let step = match place.abs_diff(self.cursor) {
            1 if place > self.cursor => self.history.get(self.cursor),
            1 => self.history.get(place).map(Move::reversed),
            _ => None,
        };
        if place != self.cursor {
            self.revise();
        }
        self.attempt.undone |= place < self.cursor;
        self.attempt.begun |= place > 0;
        self.cursor = place;
        self.board = self.history.board_at(place);
        step.map_or(Motion::Jump, Motion::Step)
    }

    fn revise(&mut self) {
        self.edition = self.edition.saturating_add(1);
        self.is_revised = true;
    }

    fn why_no_further(&self) -> Refusal {
        match self.followed_list() {
            Some(list) => {
                list.report.illegal.clone().map_or(Refusal::ListEnded, Refusal::IllegalInList)
            }
            None if self.is_solved() => Refusal::Solved,
            None => Refusal::SolverPending,
        }
    }
}
