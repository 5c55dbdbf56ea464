//! Bevy answers Ctrl+C in the terminal at its next frame, and at rest there is none. Without its
//! handler the signal ends the game at once.
//!
//! This can go when `TerminalCtrlCHandlerPlugin` wakes the event loop.

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};

pub(super) fn amend(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<TerminalCtrlCHandlerPlugin>()
}
