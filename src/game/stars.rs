//! The stars that a win of a level, or of a day's puzzle, earns.

use std::iter;

use serde::{Deserialize, Serialize};

use super::Game;

/// From none to three.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Stars(u8);

/// What a star asks of a win. Every star also asks for none of the solver's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Needs {
    /// No hint, and no Learn.
    pub no_advice: bool,
    pub no_undo: bool,
    pub most_moves: Option<u128>,
}

impl Stars {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(3);

    pub fn count(self) -> u8 {
        self.0
    }

    /// What one more star needs, on a puzzle that takes at least `minimum` moves.
    pub fn next_needs(self, minimum: u128) -> Option<Needs> {
        let most_moves = match self.0 {
            0 => None,
            1 => Some(minimum + minimum / 4),
            2 => Some(minimum),
            _ => return None,
        };
        Some(Needs { no_advice: self.0 >= 1, no_undo: self.0 >= 2, most_moves })
    }
}

impl TryFrom<u8> for Stars {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        if count <= Self::ALL.0 { Ok(Self(count)) } else { Err("there are only three stars") }
    }
}

impl Game {
    /// What the win earns, while a level or a day's puzzle is won.
    pub fn stars(&self) -> Option<Stars> {
        let minimum = self.challenge.filter(|_| self.is_won())?.minimum();
        let one_more =
            |stars: &Stars| self.meets(stars.next_needs(minimum)?).then_some(Stars(stars.0 + 1));
        iter::successors(Some(Stars::NONE), one_more).last()
    }

    fn meets(&self, needs: Needs) -> bool {
        let is_ruled_out = self.help().moves
            || needs.no_advice && self.help().advice
            || needs.no_undo && self.has_undone();
        !is_ruled_out && needs.most_moves.is_none_or(|most| self.cursor <= most)
    }
}
