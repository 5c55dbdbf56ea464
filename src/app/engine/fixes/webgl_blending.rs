//! To blend in sRGB Bevy views an 8-bit target in two formats, which WebGL2 cannot. An HDR target
//! needs only one.
//!
//! This can go when `CompositingSpace::Srgb` needs no second view.

use bevy::{camera::Hdr, prelude::*};

pub(super) fn plugin(app: &mut App) {
    if cfg!(target_arch = "wasm32") {
        app.add_observer(|camera: On<Add, Camera2d>, mut commands: Commands| {
            commands.entity(camera.entity).insert(Hdr);
        });
    }
}
