//! One file for each place where the game works around Bevy or winit, with what would let it go.

pub mod modifiers;
mod monitor;
pub mod ui_colours;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((modifiers::plugin, monitor::plugin));
}
