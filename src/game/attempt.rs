//! The clock, and whether a win would count for a record.

use std::{mem, time::Duration};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Attempt {
    pub(super) clock: Duration,
    pub(super) begun: bool,
    pub(super) helped: bool,
    pub(super) won: bool,
    /// The attempt that Restart has readied. Until a move played from the start begins
    /// it, the old one can still be walked back into.
    pub(super) next: Option<NextAttempt>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct NextAttempt {
    pub(super) helped: bool,
}

impl Attempt {
    pub(super) fn note_restart(&mut self, cursor: u128) {
        // With no move made there is no attempt to end, and a hint must not be wiped.
        if self.has_begun(cursor) {
            self.next = Some(NextAttempt::default());
        }
    }

    pub(super) fn note_help(&mut self) {
        self.helped = true;
        if let Some(next) = &mut self.next {
            next.helped = true;
        }
    }

    /// Says whether the move begins a new attempt.
    pub(super) fn note_played_move(&mut self, cursor: u128) -> bool {
        let next = self.next.take().filter(|_| cursor == 0);
        if let Some(NextAttempt { helped }) = next {
            *self = Self { helped, ..Self::default() };
        }
        next.is_some()
    }

    /// Says whether the win may set a record.
    pub(super) fn note_win(&mut self) -> bool {
        !mem::replace(&mut self.won, true) && !self.helped
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.clock = self.clock.saturating_add(elapsed);
    }

    pub(super) fn has_begun(&self, cursor: u128) -> bool {
        self.begun && self.about_to_begin(cursor).is_none()
    }

    pub(super) fn clock(&self, cursor: u128) -> Duration {
        if self.has_begun(cursor) { self.clock } else { Duration::ZERO }
    }

    pub(super) fn is_helped(&self, cursor: u128) -> bool {
        self.about_to_begin(cursor).map_or(self.helped, |next| next.helped)
    }

    fn about_to_begin(&self, cursor: u128) -> Option<NextAttempt> {
        self.next.filter(|_| cursor == 0)
    }
}
