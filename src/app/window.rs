//! The window: its camera, title, full screen and closing.

use bevy::{
    camera::{CompositingSpace, Hdr, Projection},
    prelude::*,
    window::{MonitorSelection, OnMonitor, WindowMode, WindowResizeConstraints},
};

use super::{Phase, platform::IS_BROWSER, request::Request, screen::Screen, validation::OnScreen};
use crate::words::counted;

const TITLE: &str = "Towers of Hanoi";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, write_title.in_set(Phase::Show));
    app.add_observer(obey);
    app.add_observer(outlive_the_monitor);
}

pub(super) fn primary() -> Window {
    Window {
        title: TITLE.to_owned(),
        name: Some("hanoi".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 240.0,
            min_height: 240.0,
            ..default()
        },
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
    let projection = OrthographicProjection {
        viewport_origin: Vec2::ZERO,
        ..OrthographicProjection::default_2d()
    };
    // Fonts are drawn to be blended this way. In linear light, dark text comes out thin.
    let blending = CompositingSpace::Srgb;
    // Every shape smooths its own edges, at a fraction of MSAA's cost.
    commands
        .spawn((
            Name::new("Camera"),
            Camera2d,
            Projection::Orthographic(projection),
            Msaa::Off,
            blending,
        ))
        // For that blending Bevy views an 8-bit target in two formats, which WebGL2 cannot.
        .insert_if(Hdr, || IS_BROWSER);
}

fn write_title(screen: Res<State<Screen>>, game: Res<OnScreen>, window: Single<&mut Window>) {
    let title = match screen.get() {
        Screen::Menu => TITLE.to_owned(),
        Screen::Game => format!(
            "{TITLE} - {}, {}{}",
            counted(game.puzzle().plate_count(), "plate"),
            counted(game.cursor(), "move"),
            if game.is_solved() { ", solved" } else { "" },
        ),
    };
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(title);
}

fn obey(request: On<Request>, mut window: Single<&mut Window>, mut exit: MessageWriter<AppExit>) {
    match (*request, window.mode) {
        // Exclusive full screen panics on Wayland.
        (Request::FullScreen, WindowMode::Windowed) => {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        }
        (Request::FullScreen, _) => window.mode = WindowMode::Windowed,
        (Request::Quit, _) => _ = exit.write(AppExit::Success),
        _ => {}
    }
}

/// Bevy despawns a window along with the monitor that it is on.
fn outlive_the_monitor(inserted: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(inserted.entity).try_remove::<OnMonitor>();
}
