//! The Settings page.

use bevy::prelude::*;

use super::spawn_page;
use crate::{
    app::{
        request::{Request, Setting},
        screen::{Form, Page},
        theme::Paint,
        ui::{
            live::View,
            slider::{Slider, slider},
            widgets::*,
        },
    },
    settings::{InterfaceSize, ThemeName},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Settings), spawn_settings);
}

fn spawn_settings(form: Res<Form>, mut commands: Commands) {
    let form = *form;
    let (height, size) = (form.pick(40.0, 36.0), form.body());
    let title = |words: &'static str| text(words, regular(form.small()), Paint::DimText);
    let set = Request::Set;
    spawn_page(&mut commands, Page::Settings, form, "Settings", 480.0, |ui| {
        let volume = |view: &View| format!("Volume  ·  {}", Slider::Volume.reading(view));
        ui.spawn(live_text(volume, regular(form.small()), Paint::DimText));
        ui.spawn(row(12.0)).with_children(|ui| {
            ui.spawn(stretched(column(0.0))).with_child(slider(Slider::Volume, 30.0));
            ui.spawn(toggle(
                button_node(height),
                size,
                "Mute",
                |view| view.preferences.muted,
                set(Setting::ToggleMute),
            ));
        });

        ui.spawn(title("Theme"));
        let themes = [
            (ThemeName::Dark, "Dark"),
            (ThemeName::Light, "Light"),
            (ThemeName::HighContrast, "High contrast"),
        ];
        options(
            ui,
            (height, size),
            "Theme",
            &themes,
            |view| view.preferences.theme,
            |theme| Request::Set(Setting::Theme(theme)),
        );

        ui.spawn(title("Interface size, as far as the window has room"));
        use InterfaceSize::*;
        let sizes = [(Small, "Small"), (Normal, "Normal"), (Large, "Large"), (Largest, "Largest")];
        options(
            ui,
            (height, size),
            "Interface size",
            &sizes,
            |view| view.preferences.interface_size,
            |size| Request::Set(Setting::Size(size)),
        );

        ui.spawn(Node { margin: px(6).top(), ..row(form.gap()) }).with_children(|ui| {
            let node = || shared_button_node(height);
            ui.spawn(toggle(
                node(),
                size,
                "Plate numbers",
                |view| view.preferences.plate_numbers,
                set(Setting::TogglePlateNumbers),
            ));
            ui.spawn(toggle(
                node(),
                size,
                "Reduced motion",
                |view| view.preferences.reduced_motion,
                set(Setting::ToggleReducedMotion),
            ));
        });
    });
}
