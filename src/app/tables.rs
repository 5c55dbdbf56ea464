//! Builds the solver's table for four pegs and more, a slice of each frame at a time.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    Phase,
    rest::Wake,
    validation::{OnScreen, PlannerReady},
};
use crate::puzzle::{Peg, PlannerBuilder};

/// Long work shares the one thread that a browser has, so it gets only part of a frame. A fixed
/// part would make a machine that draws slowly wait many times as long.
fn share_of(frame: Duration) -> Duration {
    (frame / 3).clamp(Duration::from_millis(6), Duration::from_millis(25))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_table.in_set(Phase::Derive));
}

/// Calls `advance` until it gives a result, or this frame's share of time is spent.
pub fn work_for_a_moment<T>(
    time: &Time<Real>,
    mut advance: impl FnMut() -> Option<T>,
) -> Option<T> {
    let (began, share) = (Instant::now(), share_of(time.delta()));
    loop {
        let result = advance();
        if result.is_some() || began.elapsed() >= share {
            return result;
        }
    }
}

/// The table in hand, for these plates, pegs and goal. A finished one stays, so that Play
/// need not build again what the menu's preview did.
type Work = Option<((u8, u8, Peg), PlannerBuilder)>;

fn build_table(
    game: Res<OnScreen>,
    time: Res<Time<Real>>,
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
    if let Some(planner) = work_for_a_moment(&time, || builder.advance()) {
        commands.trigger(PlannerReady(planner));
    }
    wake.now();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_frame_gives_more_time_and_a_long_rest_causes_no_stall() {
        let shares = [16, 60, 3_600_000].map(|ms| share_of(Duration::from_millis(ms)).as_millis());
        assert_eq!(shares, [6, 20, 25]);
    }
}
