//! The pages that open over a screen.

mod frame;
mod go_to;
mod help;
mod language;
mod more;
mod records;
mod settings;
mod variations;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((go_to::plugin, help::plugin, language::plugin, more::plugin));
    app.add_plugins((records::plugin, settings::plugin, variations::plugin));
}
