//! Opens the window where it fits, and keeps [`Placement`] true as the player changes it.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};

use crate::{
    app::engine::{
        wake::Wake,
        window::{self, Placement, Presence},
    },
    settings::WindowPlace,
};

/// A window on its way to being maximised passes through sizes that nobody chose.
const SETTLING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open);
    app.add_systems(PostUpdate, (enlarge.run_if(is_second_frame), follow).chain());
}

/// The window as it was last seen. That it opened smaller than it was left is no change of mind.
#[derive(Resource)]
struct Seen(WindowPlace);

fn open(
    placement: Res<Placement>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
) {
    let screen = monitors.iter().max_by_key(|(_, is_primary)| *is_primary).map(|(monitor, _)| {
        (monitor.physical_size().as_dvec2() / monitor.scale_factor).round().as_uvec2()
    });
    let place = placement.fitted_to(screen);
    window.resolution.set(place.width as f32, place.height as f32);
    window.visible = true;
    commands.insert_resource(Seen(place));
}

fn is_second_frame(mut frames: Local<u8>) -> bool {
    *frames = frames.saturating_add(1);
    *frames == 2
}

/// X11 ignores this for a window that is not yet shown.
fn enlarge(seen: Res<Seen>, mut window: Single<&mut Window>) {
    window.mode = window::mode(seen.0.fullscreen);
    if seen.0.maximised {
        window.set_maximized(true);
    }
}

/// Bevy knows only what it has asked for, so winit is asked what the player has done.
fn follow(
    mut resizes: MessageReader<WindowResized>,
    window: Single<(Entity, &mut Window)>,
    (time, presence): (Res<Time<Real>>, Res<Presence>),
    (mut seen, mut placement): (ResMut<Seen>, ResMut<Placement>),
    mut wake: ResMut<Wake>,
    mut due: Local<Option<Duration>>,
    _main_thread: NonSendMarker,
) {
    if resizes.read().count() > 0 {
        *due = Some(time.elapsed() + SETTLING);
    }
    let has_settled = due.take_if(|due| *due <= time.elapsed()).is_some();
    if let Some(due) = *due {
        wake.after(due - time.elapsed());
    }
    if !has_settled || presence.is_hidden {
        return;
    }
    let (entity, mut window) = window.into_inner();
    let Some((maximised, fullscreen)) = WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(entity).map(|real| (real.is_maximized(), real.fullscreen().is_some()))
    }) else {
        return;
    };
    // A Mac's green button enters and leaves full screen by itself.
    if fullscreen == (window.mode == WindowMode::Windowed) {
        window.mode = window::mode(fullscreen);
    }
    let size = window.size().round().as_uvec2();
    let place = match (fullscreen, maximised) {
        (true, _) => WindowPlace { fullscreen, ..seen.0 },
        (false, true) => WindowPlace { fullscreen, maximised, ..seen.0 },
        (false, false) => WindowPlace { width: size.x, height: size.y, maximised, fullscreen },
    };
    if place != seen.0 {
        (seen.0, placement.0) = (place, Some(place));
        wake.settle();
    }
}
