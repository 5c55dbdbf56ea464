//! Bevy packs meshes into shared buffers, and each of those takes 4 MB of bookkeeping, which is
//! more than all the game's meshes. So each mesh gets a buffer of its own.
//!
//! This can go when that bookkeeping grows with the number of meshes.

use bevy::prelude::*;
use bevy::render::{RenderApp, mesh::allocator::MeshAllocatorSettings};

pub(super) fn plugin(app: &mut App) {
    // WebGL2 shares no vertex buffers as it is.
    if let Some(render_app) = app.get_sub_app_mut(RenderApp)
        && cfg!(not(target_arch = "wasm32"))
    {
        let mut settings = MeshAllocatorSettings::default();
        settings.slab_allocator_settings.large_threshold = 0;
        render_app.insert_resource(settings);
    }
}
