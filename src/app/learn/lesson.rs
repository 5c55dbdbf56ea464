//! What the open panel has to show. It is worked out when the position changes, and no oftener.

use super::tab::Tab;
use crate::app::input::prelude::*;
use crate::explain::recursion::{Call, Stack};
use crate::explain::{IdealPlace, goals, is_textbook, parting::Parting};

#[derive(Resource, Debug, Default)]
pub(super) struct Lesson {
    pub(super) tab: Tab,
    pub(super) puzzle: Puzzle,
    pub(super) place: Option<IdealPlace>,
    /// Empty off the ideal path.
    pub(super) stack: Stack,
    /// Off the ideal path, the reasoning that leads to the best move.
    pub(super) goals: Vec<Move>,
    pub(super) chosen_goal: Option<Move>,
    pub(super) follows_list: bool,
    pub(super) parting: Option<Parting>,
    /// The game's moves so far.
    pub(super) cursor: u128,
    /// The call that "Finish this call" is playing to its end.
    pub(super) finishing: Option<Call>,
}

impl Lesson {
    /// It is at `tab`, unless the game's puzzle does not offer that.
    pub(super) fn of(game: &Game, tab: Tab) -> Self {
        let (puzzle, board) = (*game.puzzle(), game.board());
        let place = IdealPlace::of(&puzzle, board);
        let is_astray = place.is_none() && is_textbook(&puzzle);
        Self {
            tab: tab.or_first_offered(&puzzle),
            puzzle,
            place,
            stack: place.map(Stack::at).unwrap_or_default(),
            goals: if is_astray { goals::chain(board, puzzle.goal()) } else { Vec::new() },
            chosen_goal: None,
            follows_list: game.followed_list().is_some(),
            parting: Parting::of(game),
            cursor: game.cursor(),
            finishing: None,
        }
    }

    /// Catches up with the game.
    pub(super) fn follow(&mut self, game: &Game) {
        let new = Self::of(game, self.tab);
        let old = std::mem::replace(self, new);
        // Leaving a list moves no plate, and must not lose the line.
        if self.place == old.place && self.follows_list != old.follows_list {
            self.stack = old.stack;
        }
        self.finishing = old.finishing.filter(|_| self.cursor > old.cursor);
        self.return_if_finished();
    }

    /// The call that is being finished leaves the stack with its last move.
    pub(super) fn return_if_finished(&mut self) {
        let moves = self.place.map(|place| place.moves);
        let finished = self.finishing.take_if(|call| Some(call.ends_at()) == moves);
        if let Some(depth) = finished.and_then(|call| self.stack.depth_of(call)) {
            self.stack.return_from(depth);
        }
    }

    /// How many of the procedure's next moves the game would play. A list plays only its own.
    pub(super) fn playable(&self) -> u128 {
        self.parting.map_or(u128::MAX, |parting| parting.after.saturating_sub(self.cursor))
    }

    /// Whether the procedure has a next move, and the list's is another.
    pub(super) fn is_at_parting(&self) -> bool {
        self.playable() == 0 && self.place.is_some_and(|place| place.moves < place.total())
    }

    /// Whether the code and the call tree are on show, so that a step is one line and not one move.
    pub(super) fn shows_procedure(&self) -> bool {
        self.tab == Tab::Recursion && self.place.is_some()
    }
}
