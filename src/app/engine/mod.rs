//! What any small 2D game needs around Bevy. Nothing here knows the puzzle's rules.

pub mod canvas;
pub mod environment;
pub mod fixes;
pub mod long_work;
pub mod notice;
pub mod platform;
pub mod signal;
pub mod wake;
pub mod window;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Elapse, Input, Derive, Build, Show, Style, Report).chain());
    app.init_resource::<environment::Environment>().add_observer(environment::note_device);
    app.add_plugins((canvas::plugin, fixes::plugin, wake::plugin, window::plugin));
}

/// The one order of a frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The time since the last frame passes. It comes first, so that a timer or tween that
    /// input starts counts from now, however long the game has been at rest.
    Elapse,
    Input,
    /// What follows from the game is worked out: the form, the layout, the lesson.
    Derive,
    /// The one place where widgets are built again.
    Build,
    /// The board and the drawings catch up.
    Show,
    /// The widgets take on their words, states and colours.
    Style,
    /// Sound, speech, storage and the title hear what happened.
    Report,
}
