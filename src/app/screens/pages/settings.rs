//! The Settings page.

use super::frame::{PagePosition, add_page, from_the_left, titled};
use crate::app::input::prelude::*;
use crate::settings::{InterfaceSize, Settings, ThemeName};

const VOLUME_STEP: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    let position = PagePosition::Centred { max_width: 600.0 };
    add_page(app, Page::Settings, say!("settings"), position, contents);
    app.add_observer(toggle_reduced_motion);
}

fn contents(ui: &mut Builder, form: Form) {
    // It comes first, and has a picture, for a player who cannot read the rest.
    let language = |words: &Words| {
        Phrase::facts([say!("language"), Phrase::bare(words.language().own_name())])
    };
    button(language, Show(Page::Language)).icon(Icon::Languages).spawn(ui).edit_node(from_the_left);
    titled(ui, say!("volume"), |ui| volume(ui, form));
    titled(ui, say!("theme"), themes);
    titled(ui, say!("interface-size-title"), sizes);
    ui.spawn(grid(form.pick(2, 3, 1), form.sizes().gap)).with_children(switches);
}

fn volume(ui: &mut Builder, form: Form) {
    let set = |settings: &mut Settings, volume: u8| {
        (settings.volume, settings.muted) = (volume.min(100), false)
    };
    let events = Slider::new(
        move |fraction| {
            let steps = (fraction * f32::from(100 / VOLUME_STEP)).round() as u8;
            Adjust::by(move |settings| set(settings, steps * VOLUME_STEP))
        },
        Adjust::by(|settings| settings.volume = settings.volume.saturating_sub(VOLUME_STEP)),
        Adjust::by(move |settings| set(settings, settings.volume + VOLUME_STEP)),
    );
    let reading = |preferences: &Preferences| say!("volume-percent", n = preferences.volume);
    ui.spawn(row(form.sizes().gap)).with_children(|ui| {
        let value = move |preferences: &Preferences| {
            (f32::from(preferences.volume) / 100.0, reading(preferences))
        };
        slider(ui, say!("volume"), events, value).growing();
        let figure = Node { min_width: px(44), ..default() };
        ui.spawn((text(reading, Type::Body, Paint::DimText), figure, Decoration));
        let is_muted = |preferences: &Preferences| preferences.muted;
        checkbox(ui, say!("mute"), is_muted, Adjust::by(|settings| settings.muted ^= true));
    });
}

fn themes(ui: &mut Builder) {
    let options = [
        (None, say!("theme-system")),
        (Some(ThemeName::Dark), say!("theme-dark")),
        (Some(ThemeName::Light), say!("theme-light")),
        (Some(ThemeName::HighContrast), say!("theme-high-contrast")),
    ];
    let choose = |theme| Adjust::by(move |settings| settings.theme = theme);
    radio_row(ui, say!("theme"), options, |preferences: &Preferences| preferences.theme, choose);
}

fn sizes(ui: &mut Builder) {
    let options = [
        (InterfaceSize::Small, say!("size-small")),
        (InterfaceSize::Normal, say!("size-normal")),
        (InterfaceSize::Large, say!("size-large")),
        (InterfaceSize::Largest, say!("size-largest")),
    ];
    let chosen = |preferences: &Preferences| preferences.interface_size;
    let choose = |size| Adjust::by(move |settings| settings.interface_size = size);
    radio_row(ui, say!("interface-size"), options, chosen, choose);
}

fn switches(ui: &mut Builder) {
    let has_numbers = |preferences: &Preferences| preferences.plate_numbers;
    let toggle = Adjust::by(|settings| settings.plate_numbers ^= true);
    checkbox(ui, say!("plate-numbers"), has_numbers, toggle).edit_node(from_the_left);

    let is_reduced = |reduced_motion: &ReducedMotion| reduced_motion.0;
    checkbox(ui, say!("reduced-motion"), is_reduced, ToggleReducedMotion).edit_node(from_the_left);

    let has_clock = |preferences: &Preferences| preferences.show_clock;
    let toggle = Adjust::by(|settings| settings.show_clock ^= true);
    checkbox(ui, say!("show-clock"), has_clock, toggle).edit_node(from_the_left);

    let has_one_key = |preferences: &Preferences| preferences.one_key;
    let toggle = Adjust::by(|settings| settings.one_key ^= true);
    checkbox(ui, say!("one-key-setting"), has_one_key, toggle).edit_node(from_the_left);
}

/// Until it is chosen it follows the system, so its opposite is not in the settings alone.
#[derive(Event, Clone, Copy)]
struct ToggleReducedMotion;

fn toggle_reduced_motion(
    _: On<ToggleReducedMotion>,
    reduced_motion: Res<ReducedMotion>,
    mut commands: Commands,
) {
    let wanted = !reduced_motion.0;
    commands.trigger(Adjust::by(move |settings| settings.reduced_motion = Some(wanted)));
}
