//! Where the GPU could cull 3D meshes, Bevy compiles four compute pipelines for that at launch,
//! even with no 3D camera. So it is told that the GPU cannot, as is true of WebGL2 anyway.
//!
//! This can go when Bevy makes those pipelines only for a camera that needs them.

use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::{RenderApp, RenderStartup, init_gpu_resource};

pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let deny = |mut support: ResMut<GpuPreprocessingSupport>| {
            support.max_supported_mode = GpuPreprocessingMode::None;
        };
        let found = init_gpu_resource::<GpuPreprocessingSupport>;
        render_app.add_systems(RenderStartup, deny.after(found));
    }
}
