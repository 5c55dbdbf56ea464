//! Bevy despawns a window along with the monitor that it is on, so unplugging one ends the game.
//!
//! This can go when `OnMonitor` no longer has `linked_spawn`.

use bevy::{prelude::*, window::OnMonitor};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|inserted: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(inserted.entity).try_remove::<OnMonitor>();
    });
}
