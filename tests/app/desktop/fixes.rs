//! The places where the game works around Bevy.

use bevy::{
    input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
    ui_widgets::ScrollArea,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent, keyboard::ModifiersState, window::WindowId};

use crate::player::{FRAME, Player};

/// Runs the game for a few frames with a real renderer, said to be of this kind, and this system.
#[cfg(target_os = "linux")]
fn render_with<M>(
    kind: wgpu::DeviceType,
    system: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
) {
    use bevy::{
        render::{Render, RenderApp, renderer::RenderAdapterInfo},
        winit::WinitPlugin,
    };
    use clap::Parser;
    use hanoi::{
        app::{HanoiPlugin, launch},
        options::Options,
    };

    struct Adapter(wgpu::DeviceType);

    impl Plugin for Adapter {
        fn build(&self, _: &mut App) {}

        fn finish(&self, app: &mut App) {
            app.world_mut().resource_mut::<RenderAdapterInfo>().device_type = self.0;
        }
    }

    let data = tempfile::TempDir::new().unwrap();
    let options = Options::parse_from(["hanoi", "--data-dir", data.path().to_str().unwrap()]);
    let mut app = App::new();
    app.add_plugins((launch::engine_plugins().disable::<WinitPlugin>(), Adapter(kind)));
    app.add_plugins(HanoiPlugin(launch::from_options(&options).unwrap()));
    app.sub_app_mut(RenderApp).add_systems(Render, system);
    app.finish();
    app.cleanup();
    (0..3).for_each(|_| app.update());
}

#[test]
#[cfg(target_os = "linux")]
fn drawing_leaves_the_main_thread_only_where_the_cpu_draws() {
    use std::{sync::mpsc, thread};
    use wgpu::DeviceType::{Cpu, DiscreteGpu, IntegratedGpu};

    for (kind, is_on_main_thread) in [(DiscreteGpu, true), (IntegratedGpu, true), (Cpu, false)] {
        let (report, threads) = mpsc::channel();
        render_with(kind, move || _ = report.send(thread::current().id()));
        let drawn_on = threads.try_recv().unwrap();
        assert_eq!(drawn_on == thread::current().id(), is_on_main_thread, "{kind:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_pipeline_is_made_for_culling() {
    use bevy::core_pipeline::mip_generation::experimental::depth::DownsampleDepthPipelines;

    let (report, made) = std::sync::mpsc::channel();
    let tell = move |it: Option<Res<DownsampleDepthPipelines>>| _ = report.send(it.is_some());
    render_with(wgpu::DeviceType::DiscreteGpu, tell);
    assert_eq!(made.try_iter().last(), Some(false));
}

/// Every glyph that is laid out, and whether its atlas exists and holds any ink where it points.
fn glyphs_with_ink(player: &mut Player) -> Vec<bool> {
    let world = player.app.world_mut();
    let mut layouts = world.query::<&TextLayoutInfo>();
    let images = world.resource::<Assets<Image>>();
    let glyphs = layouts.iter(world).flat_map(|layout| &layout.glyphs);
    let drawn = glyphs.map(|glyph| &glyph.atlas_info).filter(|it| it.rect.width() > 2.0);
    drawn
        .map(|glyph| {
            let Some(atlas) = images.get(glyph.texture) else { return false };
            let URect { min, max } = glyph.rect.as_urect();
            let mut pixels = (min.x..max.x).flat_map(|x| (min.y..max.y).map(move |y| (x, y)));
            pixels.any(|(x, y)| atlas.get_color_at(x, y).is_ok_and(|it| it.alpha() > 0.0))
        })
        .collect()
}

#[test]
fn small_type_gets_a_small_atlas_and_loses_no_glyph_in_any_frame() {
    for language in ["en", "ja"] {
        let mut player = Player::new(&format!("--language {language}"));
        for keys in ["Enter", "l", "F1", "Esc Esc End"] {
            player.queue_keys(keys);
            for _ in 0..4 {
                let inked = glyphs_with_ink(player.frame(FRAME));
                assert!(inked.len() > 20 && !inked.contains(&false), "{language} after {keys}");
            }
        }
        let atlases = player.get::<FontAtlasSet>().iter();
        let small = atlases.filter(|(key, _)| f32::from_bits(key.font_size_bits) < 20.0);
        let widest = small.map(|(_, atlases)| atlases[0].texture_atlas.size.x).max();
        assert!(widest.unwrap() < 256, "{widest:?} in {language}");
    }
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
