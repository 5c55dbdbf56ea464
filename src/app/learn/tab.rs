//! The panel's tabs.

use crate::app::input::prelude::*;
use crate::explain::{IdealPlace, is_textbook};
use crate::puzzle::MIN_PEGS;

/// As an event, it brings that tab to the front.
#[derive(Event, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Recursion,
    Map,
    Counter,
}

impl Tab {
    /// The tabs that have something true to show. On four pegs or more there are none.
    pub(super) fn offered(puzzle: &Puzzle) -> Vec<Self> {
        let applies = |tab: &Self| match tab {
            Self::Recursion => is_textbook(puzzle),
            Self::Map => puzzle.peg_count() == MIN_PEGS,
            Self::Counter => IdealPlace::of(puzzle, puzzle.start()).is_some(),
        };
        [Self::Recursion, Self::Map, Self::Counter].into_iter().filter(applies).collect()
    }

    /// This tab if it is offered, or else the first that is.
    pub(super) fn or_first_offered(self, puzzle: &Puzzle) -> Self {
        let offered = Self::offered(puzzle);
        if offered.contains(&self) { self } else { offered.first().copied().unwrap_or_default() }
    }
}
