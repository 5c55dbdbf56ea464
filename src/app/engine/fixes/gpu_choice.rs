//! Bevy asks for the fastest GPU, which wakes a laptop's second one for a few flat shapes.
//! On Linux the slowest will not do either, as it may be unable to present to the screen. There
//! the system lists the screen's own GPU first, so the first is taken.
//!
//! This can go when Bevy's default leaves the choice to the system.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};

/// What to tell a player whose GPU cannot draw the game.
pub const FAILURE: &str = "the graphics driver failed; WGPU_POWER_PREF=high or low picks another \
                           GPU, WGPU_BACKEND=vulkan or dx12 another driver, and RUST_LOG=warn \
                           shows the cause";

const USUAL: PowerPreference =
    if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };

pub(super) fn amend(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    let power_preference = PowerPreference::from_env().unwrap_or(USUAL);
    plugins.set(RenderPlugin {
        render_creation: WgpuSettings { power_preference, ..default() }.into(),
        ..default()
    })
}
