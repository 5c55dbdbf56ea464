//! Bevy's last pass turns the camera's sRGB into linear light with three powers a pixel, only for
//! the window to turn it back. Without a GPU that is a large part of the frame, so the pass is
//! given a cheaper shader.
//!
//! This can go when Bevy copies an sRGB picture to the window as it is.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::core_pipeline::blit::{BlitPipeline, init_blit_pipeline};
use bevy::prelude::*;
use bevy::render::{RenderApp, RenderStartup};

const SHADER: Handle<Shader> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d0e");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../../assets/shaders/blit.wgsl", Shader::from_wgsl);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let replace = |mut blit: ResMut<BlitPipeline>| blit.fragment_shader = SHADER;
        render_app.add_systems(RenderStartup, replace.after(init_blit_pipeline));
    }
}
