//! The window: its camera and coordinates, whether the player can see it, and closing it.

use bevy::camera::{CompositingSpace, Projection};
use bevy::prelude::*;
use bevy::window::{
    MonitorSelection, WindowMode, WindowOccluded, WindowResizeConstraints, WindowThemeChanged,
};

use super::{environment::Environment, phase::Phase};
use crate::settings::WindowPlace;

/// Sizes are in logical pixels.
const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
const LEAST_SIZE: UVec2 = UVec2::splat(240);
/// Room for a title bar, borders and a task bar, whose sizes winit does not tell.
const SURROUND: UVec2 = UVec2::new(32, 96);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Presence { has_focus: true, is_hidden: false });
    app.init_resource::<Placement>();
    app.add_systems(Startup, (spawn_camera, read_theme)).add_systems(PreUpdate, follow_theme);
    app.add_systems(Update, notice_hiding.after(Phase::Elapse).before(Phase::Input));
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
        _ = exit.write(AppExit::Success)
    });
    // A page does this itself.
    if cfg!(not(target_arch = "wasm32")) {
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

/// Where a desktop's window is to open and, from then on, how the player has left it.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub struct Placement(pub Option<WindowPlace>);

impl Placement {
    /// The nearest that a screen of this size has room for.
    pub fn fitted_to(&self, screen: Option<UVec2>) -> WindowPlace {
        let screen =
            screen.filter(|screen| screen.min_element() > 0).unwrap_or(USUAL_SIZE + SURROUND);
        let room = screen.saturating_sub(SURROUND);
        let wanted = self.0.map_or(USUAL_SIZE, |place| UVec2::new(place.width, place.height));
        let size =
            if wanted.cmple(screen).all() { wanted } else { wanted.min(room) }.max(LEAST_SIZE);
        // Where only the frame would stick out, the window manager knows best what there is room for.
        let maximised = self.0.map_or(size.cmpgt(room).any(), |place| place.maximised);
        let fullscreen = self.0.is_some_and(|place| place.fullscreen);
        WindowPlace { width: size.x, height: size.y, maximised, fullscreen }
    }
}

/// Where the window's frame begins, if it is to have equal room on either side.
pub fn corner_when_centred(place: WindowPlace, screen: UVec2) -> UVec2 {
    screen.saturating_sub(UVec2::new(place.width, place.height) + SURROUND) / 2
}

pub fn primary() -> Window {
    let least = LEAST_SIZE.as_vec2();
    Window {
        title: "Towers of Hanoi".to_owned(),
        name: Some("hanoi".to_owned()),
        resolution: USUAL_SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: least.x,
            min_height: least.y,
            ..default()
        },
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page claims just the keys that the game uses, and leaves the browser the rest.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// Exclusive full screen panics on Wayland, so it is never that.
pub fn mode(is_full_screen: bool) -> WindowMode {
    if is_full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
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
    let projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::ZERO,
        ..OrthographicProjection::default_2d()
    });
    // Fonts are drawn to be blended this way. In linear light, dark text comes out thin.
    let blending = CompositingSpace::Srgb;
    // Every shape smooths its own edges, at a fraction of MSAA's cost.
    commands.spawn((Name::new("Camera"), Camera2d, projection, Msaa::Off, blending));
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
    window.mode = mode(window.mode == WindowMode::Windowed);
}

/// Bevy leaves the system's theme here as it creates the window. Writing to it would pin it.
fn read_theme(window: Single<&Window>, mut environment: ResMut<Environment>) {
    environment.theme = environment.theme.or(window.window_theme);
}

fn follow_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut environment: ResMut<Environment>,
) {
    if let Some(change) = changes.read().last() {
        environment.theme = Some(change.theme);
    }
}
