//! Bevy takes a frame's time to be when the frame before was drawn, so a rest is counted one frame
//! late, against whatever the waking input has just started.
//!
//! This can go when `TimeUpdateStrategy::Automatic` reads the clock at the start of the frame.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};

/// Only for a real window: a test sets the time itself.
pub fn plugin(app: &mut App) {
    app.add_systems(First, read_the_time.before(TimeSystems));
}

fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
