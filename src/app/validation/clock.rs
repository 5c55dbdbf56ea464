//! Runs the game's clock while the player can be playing.

use std::time::Duration;

use bevy::prelude::*;

use super::OnScreen;
use crate::app::{Phase, autoplay::AutoPlay, autosave::Unsaved, rest::Wake, screen::Screen};

/// While nothing else changes, the clock is saved this often, in seconds.
const SAVED_EVERY: u64 = 5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WindowHasFocus(true));
    app.add_systems(
        Update,
        (tick.in_set(Phase::Elapse).before(AutoPlay), wake_for_next_second.in_set(Phase::Show))
            .run_if(in_state(Screen::Game).and_then(resource_equals(WindowHasFocus(true)))),
    );
    app.add_systems(
        Update,
        save_stopped_clock.in_set(Phase::Derive).run_if(resource_changed::<WindowHasFocus>),
    );
}

/// Set as input is read, so the time up to a loss of focus is still counted.
#[derive(Resource, Debug, PartialEq, Eq)]
pub struct WindowHasFocus(pub bool);

fn tick(time: Res<Time<Real>>, mut on_screen: ResMut<OnScreen>, mut unsaved: ResMut<Unsaved>) {
    let period = |on_screen: &OnScreen| on_screen.clock().as_secs() / SAVED_EVERY;
    let before = period(&on_screen);
    on_screen.game.tick(time.delta());
    unsaved.clock |= on_screen.is_kept && period(&on_screen) != before;
}

fn wake_for_next_second(game: Res<OnScreen>, mut wake: ResMut<Wake>) {
    if game.clock_runs() {
        wake.after(
            Duration::from_secs(1) - Duration::from_nanos(game.clock().subsec_nanos().into()),
        );
    }
}

fn save_stopped_clock(
    focus: Res<WindowHasFocus>,
    game: Res<OnScreen>,
    mut unsaved: ResMut<Unsaved>,
) {
    unsaved.clock |= !focus.0 && game.is_kept && game.clock_runs();
}
