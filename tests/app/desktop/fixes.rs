//! The places where the game works around Bevy.

use bevy::{
    input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    ui_widgets::ScrollArea,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent, keyboard::ModifiersState, window::WindowId};

use crate::player::Player;

/// Runs the game for a few frames with a real renderer, and this system in it.
#[cfg(target_os = "linux")]
fn render_with<M>(system: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>) {
    use bevy::{
        render::{Render, RenderApp},
        winit::WinitPlugin,
    };
    use clap::Parser;
    use hanoi::{
        app::{HanoiPlugin, launch},
        options::Options,
    };

    let data = tempfile::TempDir::new().unwrap();
    let options = Options::parse_from(["hanoi", "--data-dir", data.path().to_str().unwrap()]);
    let mut app = App::new();
    app.add_plugins(launch::engine_plugins().disable::<WinitPlugin>());
    app.add_plugins(HanoiPlugin(launch::from_options(&options).unwrap()));
    app.sub_app_mut(RenderApp).add_systems(Render, system);
    app.finish();
    app.cleanup();
    (0..3).for_each(|_| app.update());
}

/// On macOS one of Bevy's own systems is like this one, and panics on any other thread.
#[test]
#[cfg(target_os = "linux")]
fn a_render_system_that_needs_the_main_thread_gets_it() {
    use std::{sync::mpsc, thread};

    let (report, threads) = mpsc::channel();
    render_with(move |_: bevy::ecs::system::NonSendMarker| _ = report.send(thread::current().id()));
    assert_eq!(threads.try_recv(), Ok(thread::current().id()));
}

#[test]
#[cfg(target_os = "linux")]
fn no_pipeline_is_made_for_culling() {
    use bevy::core_pipeline::mip_generation::experimental::depth::DownsampleDepthPipelines;

    let (report, made) = std::sync::mpsc::channel();
    render_with(move |it: Option<Res<DownsampleDepthPipelines>>| _ = report.send(it.is_some()));
    assert_eq!(made.try_iter().last(), Some(false));
}

fn control_key(player: &mut Player, state: ButtonState) {
    let (key_code, logical_key, window) = (KeyCode::ControlLeft, Key::Control, player.window);
    player
        .send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
        .look();
}

fn report(player: &mut Player, held: ModifiersState) {
    let event = WindowEvent::ModifiersChanged(held.into());
    player
        .app
        .world_mut()
        .write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
}

#[test]
fn a_modifier_whose_release_was_swallowed_is_not_held_for_ever() {
    let mut player = Player::new("--plates 3");
    control_key(&mut player, Pressed);
    assert_eq!(player.keys("1 3").game().cursor(), 0);
    report(&mut player, ModifiersState::empty());
    assert_eq!(player.keys("1 3").game().cursor(), 1);
}

#[test]
fn a_sticky_modifier_holds_after_its_release() {
    let mut player = Player::new("--plates 3");
    player.keys("1 3");
    report(&mut player, ModifiersState::CONTROL);
    control_key(&mut player, Pressed);
    control_key(&mut player, Released);
    assert_eq!(player.keys("z").game().cursor(), 0);
}

#[test]
fn a_page_keeps_up_with_the_fingers_on_any_screen() {
    for (width, height, density) in
        [(1280.0, 720.0, 1.0), (1280.0, 720.0, 2.0), (2560.0, 1440.0, 1.5)]
    {
        let mut player = Player::new("");
        player.resize(width, height, density);
        let window = player.window;
        let area = Node {
            width: percent(100),
            height: percent(100),
            overflow: Overflow::scroll_y(),
            ..default()
        };
        let mut area = player.app.world_mut().spawn((area, ScrollArea, GlobalZIndex(i32::MAX)));
        area.with_child((Node { width: px(10), height: px(9000), ..default() }, Name::new("Page")));
        let top = |player: &mut Player| {
            player
                .nodes::<Name>(Name::as_str)
                .into_iter()
                .find(|(name, _)| name == "Page")
                .unwrap()
                .1
                .min
                .y
        };
        let before = top(player.look().point(Vec2::splat(300.0)).look());
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        player.send(MouseWheel { unit, x: 0.0, y: -100.0 * density, window, phase }).look();
        let moved = before - top(&mut player);
        assert!((moved - 100.0).abs() <= 1.0, "it moved {moved} at a density of {density}");
    }
}

#[test]
fn the_blit_shaders_curve_keeps_every_colour() {
    let shader = include_str!("../../../assets/shaders/blit.wgsl");
    let (terms, _) = shader.split_once("array(").unwrap().1.split_once(')').unwrap();
    let terms: Vec<f32> = terms.split(", ").map(|term| term.parse().unwrap()).collect();
    // Below these the curve is a straight line.
    for step in (11..=255u8).map(f32::from) {
        let linear = terms.iter().rfold(0.0, |sum, term| sum * step / 255.0 + term);
        assert!((Srgba::gamma_function_inverse(linear) * 255.0 - step).abs() < 0.1, "{step}");
    }
}
