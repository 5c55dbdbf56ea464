//! The window: its camera and coordinates, whether the player can see it, and closing it.

use bevy::{
    camera::{CompositingSpace, Hdr, Projection},
    prelude::*,
    window::{MonitorSelection, WindowMode, WindowOccluded, WindowResizeConstraints},
};

use super::{Phase, platform::IS_BROWSER};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Presence { has_focus: true, is_hidden: false });
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, notice_hiding.after(Phase::Elapse).before(Phase::Input));
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success));
    // A page does this itself.
    if !IS_BROWSER {
        app.add_observer(toggle_full_screen);
    }
}

#[derive(Event, Debug, Clone, Copy)]
pub struct ToggleFullScreen;

#[derive(Event, Debug, Clone, Copy)]
pub struct Quit;

/// Changed after the frame's time has passed, so the time up to leaving is still counted.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Presence {
    pub has_focus: bool,
    pub is_hidden: bool,
}

impl Presence {
    pub fn is_here(self) -> bool {
        self.has_focus && !self.is_hidden
    }
}

pub fn primary() -> Window {
    Window {
        title: "Towers of Hanoi".to_owned(),
        name: Some("hanoi".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 240.0, min_height: 240.0, ..default() },
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page claims just the keys that the game uses, and leaves the browser the rest.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// From the window's logical pixels, where y runs down, to the world's, where it runs up.
pub fn to_world(window: &Window, point: Vec2) -> Vec2 {
    Vec2::new(point.x, window.height() - point.y)
}

/// Where a UI node lies in the world.
pub fn world_rect(window: &Window, node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = window.scale_factor();
    Rect::from_center_size(to_world(window, transform.translation / scale), node.size() / scale)
}

fn spawn_camera(mut commands: Commands) {
    let projection = OrthographicProjection { viewport_origin: Vec2::ZERO, ..OrthographicProjection::default_2d() };
    // Fonts are drawn to be blended this way. In linear light, dark text comes out thin.
    let blending = CompositingSpace::Srgb;
    // Every shape smooths its own edges, at a fraction of MSAA's cost.
    commands
        .spawn((Name::new("Camera"), Camera2d, Projection::Orthographic(projection), Msaa::Off, blending))
        // For that blending Bevy views an 8-bit target in two formats, which WebGL2 cannot.
        .insert_if(Hdr, || IS_BROWSER);
}

fn notice_hiding(
    window: Single<&Window>,
    mut changes: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    mut presence: ResMut<Presence>,
) {
    *is_covered = changes.read().last().map_or(*is_covered, |change| change.occluded);
    // On Windows a minimised window has no size.
    let is_hidden = *is_covered || window.physical_size().min_element() == 0;
    presence.set_if_neq(Presence { is_hidden, ..*presence });
}

fn toggle_full_screen(_: On<ToggleFullScreen>, mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        // Exclusive full screen panics on Wayland.
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
