//! Opens the window where it fits, and keeps [`Placement`] true as the player changes it.

use std::{mem, time::Duration};

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, WindowMode, WindowResized, WindowScaleFactorChanged};
use bevy::{ecs::system::NonSendMarker, winit::WINIT_WINDOWS};

use crate::app::engine::wake::{Renderer, Wake};
use crate::app::engine::window::{self, Placement, Presence};
use crate::settings::WindowPlace;

/// A window on its way to being maximised passes through sizes that nobody chose.
const SETTLING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open);
    // Wayland tells a window its scale only once it is on a screen.
    let learns_its_scale = on_message::<WindowScaleFactorChanged>
        .and_then(|renderer: Res<Renderer>| !renderer.has_drawn());
    app.add_systems(
        PostUpdate,
        (enlarge.run_if(has_just_opened), open.run_if(learns_its_scale), follow).chain(),
    );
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
    let monitor = monitors.iter().max_by_key(|(_, is_primary)| *is_primary).map(|(it, _)| it);
    // A monitor's own scale is rounded up to a whole number under Wayland.
    let scale = window.scale_factor();
    let screen = monitor.map(|it| (it.physical_size().as_vec2() / scale).round().as_uvec2());
    let place = placement.fitted_to(screen);
    window.resolution.set(place.width as f32, place.height as f32);
    // Windows opens each window lower than the last, even if that is under the taskbar.
    if let Some((monitor, screen)) = monitor.zip(screen).filter(|_| cfg!(windows)) {
        let corner = window::corner_when_centred(place, screen).as_vec2() * scale;
        window.position.set(monitor.physical_position + corner.as_ivec2());
    }
    window.visible = true;
    commands.insert_resource(Seen(place));
}

/// True in the frame after each [`open`].
fn has_just_opened(seen: Res<Seen>, renderer: Res<Renderer>, mut was_new: Local<bool>) -> bool {
    mem::replace(&mut *was_new, seen.is_changed() && !renderer.has_drawn())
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
    (mut due, mut last_mode): (Local<Option<Duration>>, Local<Option<WindowMode>>),
    _main_thread: NonSendMarker,
) {
    // Winit has not yet heard of this frame's F11, so asking it now would undo that.
    let mode = window.1.mode;
    let has_new_mode = last_mode.replace(mode).is_some_and(|last| last != mode);
    if resizes.read().count() > 0 || has_new_mode {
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
