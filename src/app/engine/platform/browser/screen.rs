//! The page as the game's window: its size, its title, full screen, and the device that it is on.

use bevy::{prelude::*, window::WindowTheme};
use serde::Deserialize;

use super::page;
use crate::app::engine::wake::{Renderer, Wake};
use crate::app::engine::{environment::Environment, notice::Notice, window::ToggleFullScreen};
use crate::say;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Environment>().uses_touch =
        page::ask("likelyTouch").unwrap_or_default();
    // Winit throws where there is no Fullscreen API, and does not notice Esc.
    app.add_observer(|_: On<ToggleFullScreen>| page::post("toggleFullScreen", ()));
    app.add_systems(PreUpdate, (follow_device, explain_refusal));
    app.add_systems(PostUpdate, (mirror_title, reveal));
}

/// A desktop's size, at a phone's pixel ratio, would be over the largest texture.
pub fn first_window(window: Window) -> Window {
    match page::ask::<(u32, u32)>("size") {
        Some((width, height)) => {
            Window { resolution: (width.max(1), height.max(1)).into(), ..window }
        }
        None => window,
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Device {
    is_light: bool,
    reduced_motion: bool,
    languages: Vec<String>,
    can_fill_screen: bool,
    has_cmd_key: bool,
    /// Left, top, right and bottom.
    unsafe_edges: [f32; 4],
}

fn follow_device(mut environment: ResMut<Environment>, mut wake: ResMut<Wake>) {
    let Some(device) = page::collect::<Device>("device").last() else { return };
    let [left, top, right, bottom] = device.unsafe_edges;
    let now = Environment {
        theme: Some(if device.is_light { WindowTheme::Light } else { WindowTheme::Dark }),
        reduced_motion: device.reduced_motion,
        languages: device.languages,
        can_fill_screen: device.can_fill_screen,
        has_cmd_key: device.has_cmd_key,
        unsafe_edges: BorderRect { min_inset: vec2(left, top), max_inset: vec2(right, bottom) },
        ..environment.clone()
    };
    environment.set_if_neq(now);
    wake.settle();
}

fn explain_refusal(mut wake: ResMut<Wake>, mut commands: Commands) {
    if page::collect::<()>("fullScreenRefused").count() > 0 {
        commands.trigger(Notice::Mention(say!("full-screen-refused")));
        wake.settle();
    }
}

fn mirror_title(window: Single<&Window, Changed<Window>>) {
    page::post("title", &window.title);
}

fn reveal(renderer: Res<Renderer>, mut is_shown: Local<bool>) {
    if !*is_shown && renderer.has_drawn() {
        *is_shown = true;
        page::post("drawn", ());
    }
}
