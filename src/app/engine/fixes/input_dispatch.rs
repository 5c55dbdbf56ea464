//! Bevy gives all of a frame's keys to whatever had the focus when the frame began, so Tab and
//! Enter within one frame press the wrong button. The game hands out each key in its turn.
//!
//! This can go when `InputDispatchPlugin` reads the focus afresh for each key.

use bevy::{app::PluginGroupBuilder, input_focus::InputDispatchPlugin};

pub(super) fn amend(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<InputDispatchPlugin>()
}
