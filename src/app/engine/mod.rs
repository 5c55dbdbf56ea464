//! What any small 2D game needs around Bevy. Nothing here knows the puzzle's rules.

pub mod canvas;
#[cfg(windows)]
pub mod console;
pub mod environment;
pub mod fixes;
pub mod long_work;
pub mod notice;
mod phase;
pub mod platform;
pub mod prelude;
pub mod signal;
pub mod wake;
pub mod window;

use bevy::prelude::*;

pub use self::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Elapse, Input, Derive, Build, Show, Style, Report).chain());
    app.init_resource::<environment::Environment>().add_observer(environment::note_device);
    app.add_plugins((canvas::plugin, fixes::plugin, wake::plugin, window::plugin));
}
