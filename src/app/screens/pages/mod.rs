//! The pages that open over a screen.

mod frame;
mod games;
mod go_to;
mod help;
mod language;
mod more;
mod settings;
mod variations;

use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((go_to::plugin, help::plugin, language::plugin, more::plugin));
    app.add_plugins((games::plugin, settings::plugin, variations::plugin));
}
