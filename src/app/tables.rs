//! Builds the solver's table for four pegs and more, a slice of each frame at a time.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    Phase,
    rest::Wake,
    validation::{OnScreen, PlannerReady},
};
use crate::puzzle::{Peg, PlannerBuilder};

/// Long work shares the one thread that a browser has, so it gets only this much of a frame.
const FRAME_SHARE: Duration = Duration::from_millis(6);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_table.in_set(Phase::Derive));
}

/// Calls `advance` until it gives a result, or this frame's share of time is spent.
pub fn work_for_a_moment<T>(mut advance: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        let result = advance();
        if result.is_some() || began.elapsed() >= FRAME_SHARE {
            return result;
        }
    }
}

/// The table in hand, for these plates, pegs and goal. A finished one stays, so that Play
/// need not build again what the menu's preview did.
type Work = Option<((u8, u8, Peg), PlannerBuilder)>;

fn build_table(
    game: Res<OnScreen>,
    mut work: Local<Work>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let puzzle = game.puzzle();
    let wanted = (puzzle.plate_count(), puzzle.peg_count(), puzzle.goal());
    work.take_if(|(in_hand, _)| *in_hand != wanted);
    if game.planner().is_some() {
        return;
    }
    let (_, builder) = work.get_or_insert_with(|| (wanted, PlannerBuilder::new(puzzle)));
    if let Some(planner) = work_for_a_moment(|| builder.advance()) {
        commands.trigger(PlannerReady(planner));
    }
    wake.now();
}
