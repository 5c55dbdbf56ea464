//! The procedure's calls as a tree, of which a few levels around the present call are on show.

use std::ops::Range;

use super::place::IdealPlace;
use super::recursion::{Call, Stack};

/// One call, and a fixed number of levels of the calls inside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CallTree {
    pub root: Call,
    /// How many calls in progress are outside the root.
    pub calls_above: u8,
}

/// A place in the tree, whichever call is its root.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    /// 0 is the root's level.
    pub level: u8,
    /// From 0, in the order that the level's calls are made.
    pub index: u8,
}

impl Branch {
    /// Every branch of so many levels, a level at a time.
    pub fn all(levels: u8) -> impl Iterator<Item = Self> {
        (0..levels).flat_map(|level| (0..1 << level).map(move |index| Self { level, index }))
    }
}

impl CallTree {
    /// The root is the present call's caller, or higher where that would leave levels empty.
    pub fn around(place: IdealPlace, stack: &Stack, levels: u8) -> Self {
        let Some(present) = stack.present() else {
            return Self { root: Call::outermost(place), calls_above: 0 };
        };
        let calls_above = place.plates.saturating_sub(levels.max(present.plates + 1));
        Self { root: stack.calls()[usize::from(calls_above)], calls_above }
    }

    pub fn call(self, branch: Branch) -> Option<Call> {
        // Each bit of the index, from the highest, picks one of a call's two inner calls.
        (0..branch.level).rev().try_fold(self.root, |call, bit| {
            Some(call.inner_calls()?[usize::from(branch.index >> bit & 1)])
        })
    }

    /// Where the moves of `call` lie among the root's, as fractions of them.
    pub fn span(self, call: Call) -> Range<f32> {
        let share = |moves: u128| (moves - self.root.opened_at) as f32 / self.root.moves() as f32;
        share(call.opened_at)..share(call.ends_at())
    }
}
