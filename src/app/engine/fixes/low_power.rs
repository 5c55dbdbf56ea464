//! Bevy asks for the fastest GPU, which wakes a laptop's second one for a few flat shapes.
//!
//! This can go when Bevy's default leaves the choice to the system.

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{PowerPreference, WgpuSettings},
    },
};

pub(super) fn amend(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    plugins.set(RenderPlugin {
        render_creation: WgpuSettings { power_preference, ..default() }.into(),
        ..default()
    })
}
