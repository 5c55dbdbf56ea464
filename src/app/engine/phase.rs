//! The phases of a frame, in their order.

use bevy::prelude::*;

/// The system sets of `Update`. They run in this order.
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
