//! X11 does not report a minimised window as occluded, so auto-play would go on drawing it as fast
//! as it can. Winit answers when it is asked.
//!
//! This can go when winit sends `Occluded` for a window that is minimised.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowOccluded, winit::WINIT_WINDOWS};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, report_minimising);
}

fn report_minimising(
    window: Single<(Entity, &Window)>,
    mut changes: MessageWriter<WindowOccluded>,
    mut was_minimised: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    // Asking is a round trip to the server, which a window with the focus can spare.
    let is_minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized())
            == Some(true);
    if is_minimised != *was_minimised {
        *was_minimised = is_minimised;
        changes.write(WindowOccluded { window: entity, occluded: is_minimised });
    }
}
