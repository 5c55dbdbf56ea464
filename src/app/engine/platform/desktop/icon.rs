//! The window's icon, on X11 and Windows. Wayland takes it from the desktop entry.

use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::{asset::RenderAssetUsages, ecs::system::NonSendMarker, winit::WINIT_WINDOWS};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_icon);
}

fn set_icon(window: Single<Entity, With<Window>>, _main_thread: NonSendMarker) {
    let image = Image::from_buffer(
        include_bytes!("../../../../../assets/icon.png"),
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    );
    let icon = image.ok().and_then(|image| {
        let size = image.size();
        winit::window::Icon::from_rgba(image.data?, size.x, size.y).ok()
    });
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(*window) {
            window.set_window_icon(icon);
        }
    });
}
