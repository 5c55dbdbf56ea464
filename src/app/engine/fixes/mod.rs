//! One file for each place where the game works around Bevy or winit, with what would let it go.

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod alarm;
#[cfg(not(target_arch = "wasm32"))]
mod ctrl_c;
mod culling;
mod executors;
mod font_atlases;
pub mod frame_time;
pub mod gpu_choice;
mod input_dispatch;
mod mesh_slabs;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod minimised;
pub mod modifiers;
mod monitor;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod no_screen;
mod slow_blit;
mod trackpad;
pub mod ui_colours;
mod webgl_blending;

use bevy::{app::PluginGroupBuilder, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        culling::plugin,
        executors::InTurn,
        font_atlases::plugin,
        mesh_slabs::plugin,
        modifiers::plugin,
        monitor::plugin,
        slow_blit::plugin,
        trackpad::plugin,
        webgl_blending::plugin,
    ));
}

/// The fixes that leave out or change one of Bevy's own plugins.
pub fn amend(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = ctrl_c::amend(plugins);
    gpu_choice::amend(input_dispatch::amend(plugins))
}

/// The exit code that Bevy gives after Ctrl+C or SIGTERM.
pub const INTERRUPTED: u8 = 130;
