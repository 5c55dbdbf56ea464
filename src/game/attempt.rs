//! The clock, and whether a win would count for a record.

use std::sync::atomic::{AtomicI64, Ordering};
use std::{mem, ops::Not, time::Duration};

use chrono::Utc;
use serde::{Deserialize, Serialize};

use crate::storage::as_milliseconds;

/// The kinds of help that an attempt has had. Any of them rules out a record.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Moves by the solver, or from a list.
    pub moves: bool,
    /// A hint, Learn or a review.
    pub advice: bool,
}

impl Help {
    pub(super) const MOVES: Self = Self { moves: true, advice: false };
    pub(super) const ADVICE: Self = Self { moves: false, advice: true };

    fn add(&mut self, more: Self) {
        self.moves |= more.moves;
        self.advice |= more.advice;
    }
}

/// Tells one attempt from another, in any copy of the program. It is the microsecond of the first
/// move by hand, so a later attempt has a larger one. Formats 1 and 2 had none, and get 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct AttemptId(i64);

impl AttemptId {
    pub(super) fn now() -> Self {
        // A browser's clock counts only milliseconds, so it can give the same time twice.
        static LATEST: AtomicI64 = AtomicI64::new(0);
        LATEST.fetch_max(Utc::now().timestamp_micros(), Ordering::Relaxed);
        Self(LATEST.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attempt {
    #[serde(skip)]
    pub(super) id: AttemptId,
    #[serde(rename = "clock_ms", with = "as_milliseconds")]
    pub(super) clock: Duration,
    #[serde(skip)]
    pub(super) begun: bool,
    pub(super) help: Help,
    pub(super) undone: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) one_key: bool,
    /// An attempt that has been won once earns no more stars or records.
    pub(super) ever_won: bool,
    /// Won, with no move by hand since.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) won: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) won_by_hand: bool,
    /// The help of the attempt that Restart has readied. Until a move played from the start
    /// begins it, the old one can still be walked back into.
    #[serde(rename = "restarted", default, skip_serializing_if = "Option::is_none")]
    pub(super) next: Option<Help>,
}

impl Attempt {
    pub(super) fn note_restart(&mut self, cursor: u128) {
        if self.has_begun(cursor) {
            // Help stays until the game has been won.
            self.next = Some(if self.ever_won { Help::default() } else { self.help });
        }
    }

    pub(super) fn note_help(&mut self, help: Help) {
        self.help.add(help);
        if let Some(next) = &mut self.next {
            next.add(help);
        }
    }

    /// Says whether the move begins a new attempt.
    pub(super) fn note_played_move(&mut self, cursor: u128) -> bool {
        let next = self.next.take().filter(|_| cursor == 0);
        if let Some(help) = next {
            *self = Self { help, ..Self::default() };
        }
        next.is_some()
    }

    /// Says whether it is the attempt's first win.
    pub(super) fn note_win(&mut self, by_hand: bool) -> bool {
        (self.won, self.won_by_hand) = (true, by_hand);
        !mem::replace(&mut self.ever_won, true)
    }

    /// Takes in the time and help of the same attempt, as another copy of it has them.
    pub(super) fn catch_up(&mut self, other: &Self) {
        self.clock = self.clock.max(other.clock);
        self.help.add(other.help);
        if let (Some(next), Some(help)) = (&mut self.next, other.next) {
            next.add(help);
        }
    }

    pub(super) fn has_begun(&self, cursor: u128) -> bool {
        self.begun && self.about_to_begin(cursor).is_none()
    }

    /// The help of the next attempt, if a move from here would begin it.
    pub(super) fn about_to_begin(&self, cursor: u128) -> Option<Help> {
        self.next.filter(|_| cursor == 0)
    }
}
