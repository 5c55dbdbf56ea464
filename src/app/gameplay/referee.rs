//! The one place where the game on screen changes, and where its outcomes are announced.

use super::current_game::{CurrentGame, Remark};
use super::outcome::{Happening, Outcome};
use super::{hand::Hand, mode::Request, profile::Profile, solver::Solver, summary::Summary};
use crate::app::theme::prelude::*;
use crate::game::{Change, Finish};

/// What an observer needs to obey a request or refuse it.
#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    pub(super) current: ResMut<'w, CurrentGame>,
    pub(super) solver: ResMut<'w, Solver>,
    pub(super) profile: ResMut<'w, Profile>,
    pub(super) commands: Commands<'w, 's>,
    time: Res<'w, Time<Real>>,
    pub(super) wake: ResMut<'w, Wake>,
}

impl Referee<'_, '_> {
    /// Whether the request means anything in the present mode.
    pub(super) fn admits(&mut self, request: Request) -> bool {
        self.wake.settle();
        self.current.mode.after(request).is_some()
    }

    /// Ends whatever the hand or the solver was doing.
    pub(super) fn interrupt(&mut self) {
        self.solver.stop();
        self.put_back();
    }

    pub(super) fn put_back(&mut self) {
        if let Some((plate, _)) = self.current.hand.held().or(self.current.hand.stranded) {
            self.current.hand = Hand::default();
            self.announce(Happening::PutBack(plate));
        }
    }

    /// Changes the position, and the mode as `request` would. A refusal changes neither.
    pub(super) fn apply(&mut self, action: Action, request: Request) {
        let change = match self.current.game.apply(action) {
            Ok(change) => change,
            Err(why) => {
                let tried = match action {
                    Action::Play(step) | Action::OneKey(step) => Some(step),
                    _ => None,
                };
                return self.refuse(why, tried);
            }
        };
        (self.current.remark, self.current.deferred) = (Remark::None, None);
        self.current.switch_mode(request);
        if change.is_help {
            self.profile.note_help(&self.current);
        } else {
            self.profile.note(&self.current);
        }
        if change.won {
            self.note_win(&change);
        }
        self.current.look_for_win();
        self.announce(Happening::Changed(change));
        if change.won {
            self.solver.stop();
        }
    }

    fn note_win(&mut self, change: &Change) {
        let before = self.profile.records().clone();
        let result = self.profile.note_win(&self.current, change);
        // A watch ends with no card.
        let is_watched = self.solver.is_playing() || self.current.finish() == Some(Finish::Watched);
        self.current.summary = (!is_watched).then(|| {
            Summary::of(&self.current, change.is_first_win, result, &before, self.time.elapsed())
        });
        if is_watched {
            self.current.switch_mode(Request::Watch);
        }
    }

    pub(super) fn refuse(&mut self, why: Refusal, tried: Option<Move>) {
        self.solver.stop();
        self.current.remark = Remark::Refusal(why.clone());
        let board = self.current.board();
        // A move toward a peg that does not exist is refused where the plate is.
        let place = |step: Move| {
            (step.plate(), if board.has_peg(step.to()) { step.to() } else { step.from() })
        };
        let mut tried = tried.map(place);
        if let Refusal::IllegalInList(illegal) = &why {
            let plate = board.top(illegal.from).filter(|_| self.current.trapped().is_none());
            tried = plate.map(|plate| place(Move::new(plate, illegal.from, illegal.to)));
            self.current.hand.stranded = tried;
        }
        self.announce(Happening::Refused { why, tried });
    }

    /// If a request has just been refused for want of the solver's table, has it made again
    /// when that is built.
    pub(super) fn defer_if_pending(&mut self, request: impl Into<Signal>) {
        if matches!(self.current.remark, Remark::Refusal(Refusal::SolverPending)) {
            self.current.deferred = Some(request.into());
        }
    }

    pub(super) fn note_help(&mut self) {
        self.current.game.note_help();
        self.profile.note_help(&self.current);
    }

    pub(super) fn announce(&mut self, event: Happening) {
        let is_auto_play = self.solver.is_playing() && event.step().is_some();
        let outcome = Outcome { event, board: self.current.board(), is_auto_play };
        self.commands.write_message(outcome.clone());
        self.commands.trigger(outcome);
        if !self.solver.is_racing() {
            self.wake.settle();
        }
    }
}
