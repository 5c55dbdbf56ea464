//! What the open panel has to show. It is worked out when the position changes, and no oftener.

use bevy::prelude::*;

use super::Learn;
use crate::{
    app::gameplay::{CurrentGame, wording},
    explain::{
        IdealPlace, goals, is_textbook,
        parting::Parting,
        recursion::{Call, Stack},
    },
    game::Game,
    language::Phrase,
    puzzle::{MIN_PEGS, Move, Puzzle},
    say,
};

#[derive(Resource, Debug, Default)]
pub(super) struct Lesson {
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
    /// Whether the game's last move was the procedure's, so that Undo steps back through it.
    pub(super) came_by_procedure: bool,
    /// For more than three pegs, where no tab applies: the best move, and why.
    pub(super) advice: Phrase,
    awaits_planner: bool,
    pub(super) choice: Option<Choice>,
}

/// A call that the player has picked out, in place of the innermost.
#[derive(Debug, Clone, Copy)]
pub(super) struct Choice {
    pub(super) call: Call,
    pub(super) is_finishing: bool,
}

impl Lesson {
    pub(super) fn of(game: &Game) -> Self {
        let (puzzle, board) = (*game.puzzle(), game.board());
        let place = IdealPlace::in_game(game);
        let is_astray = place.is_none() && is_textbook(&puzzle);
        Self {
            puzzle,
            place,
            stack: place.map(Stack::at).unwrap_or_default(),
            goals: if is_astray { goals::chain(board, puzzle.goal()) } else { Vec::new() },
            chosen_goal: None,
            follows_list: game.followed_list().is_some(),
            parting: Parting::of(game),
            cursor: game.cursor(),
            came_by_procedure: place
                .and_then(IdealPlace::last_move)
                .is_some_and(|step| game.last_move() == Some(step)),
            advice: if puzzle.peg_count() > MIN_PEGS { advice(game) } else { Phrase::Nothing },
            awaits_planner: game.planner().is_none(),
            choice: None,
        }
    }

    /// Catches up with the game. A chosen call stays so for as long as it is in progress.
    pub(super) fn follow(&mut self, game: &Game) {
        let old = std::mem::replace(self, Self::of(game));
        // Leaving a list moves no plate, and must not lose the line.
        if self.place == old.place && self.follows_list != old.follows_list {
            self.stack = old.stack;
        }
        self.choice = old.choice.filter(|choice| self.depth_of(choice.call).is_some());
        if let Some(choice) = &mut self.choice {
            choice.is_finishing &= self.cursor > old.cursor;
        }
        self.return_if_finished();
    }

    /// The call that is being finished leaves the stack with its last move.
    pub(super) fn return_if_finished(&mut self) {
        let moves = self.place.map(|place| place.moves);
        let is_done =
            |choice: &mut Choice| choice.is_finishing && Some(choice.call.ends_at()) == moves;
        if let Some(depth) = self.choice.take_if(is_done).and_then(|done| self.depth_of(done.call))
        {
            self.stack.return_from(depth);
        }
    }

    /// The one call whose row, line and values are lit, and that "Finish this call" finishes.
    pub(super) fn lit_call(&self) -> Option<Call> {
        let calls = self.stack.calls();
        let chosen = self.choice.and_then(|choice| calls.get(self.depth_of(choice.call)?));
        chosen.or(calls.last()).copied()
    }

    /// How many of the procedure's next moves the game would play. A list plays only its own.
    pub(super) fn playable(&self) -> u128 {
        self.parting.map_or(u128::MAX, |parting| parting.after.saturating_sub(self.cursor))
    }

    /// Whether the procedure has a next move, and the list's is another.
    pub(super) fn is_at_parting(&self) -> bool {
        self.playable() == 0 && self.place.is_some_and(|place| place.moves < place.total())
    }

    fn depth_of(&self, wanted: Call) -> Option<usize> {
        self.stack.calls().iter().position(|call| call.is(wanted))
    }
}

fn advice(game: &Game) -> Phrase {
    match game.planner().map(|planner| planner.best_move(game.board())) {
        None => say!("solver-pending"),
        Some(None) => say!("learn-solved"),
        Some(Some(best)) => {
            let [_, why] = wording::hint(best, game);
            let (plate, from, to) = (best.plate(), best.from(), best.to());
            Phrase::sentences([say!("learn-best-move", plate = plate, from = from, to = to), why])
        }
    }
}

/// The table for more pegs arrives with no outcome to tell of it.
pub(super) fn await_planner(learn: Res<Learn>, game: Res<CurrentGame>, mut lesson: ResMut<Lesson>) {
    if learn.is_open && lesson.awaits_planner && game.planner().is_some() {
        lesson.follow(&game);
    }
}
