//! The player's settings, and the requests that change them.

use bevy::prelude::*;

use super::{
    autosave::Unsaved,
    request::{Choosing, Request, Setting},
    screen::Page,
    theme::Theme,
    ui::Notice,
    validation::ShowPreview,
};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>();
    app.add_observer(change_setting).add_observer(choose_puzzle);
}

#[derive(Resource, Debug, Default, Deref)]
pub struct Preferences(pub(super) Settings);

impl Preferences {
    pub(super) fn colours(&self) -> &'static Theme {
        Theme::named(self.theme)
    }
}

fn change_setting(
    request: On<Request>,
    page: Res<State<Page>>,
    mut preferences: ResMut<Preferences>,
    mut unsaved: ResMut<Unsaved>,
    mut notice: ResMut<Notice>,
) {
    let Request::Set(setting) = *request else { return };
    let settings = &mut preferences.0;
    match setting {
        Setting::Volume(volume) => (settings.volume, settings.muted) = (volume.min(100), false),
        Setting::VolumeBy(change) => {
            settings.volume = settings.volume.saturating_add_signed(change).min(100)
        }
        Setting::ToggleMute => settings.muted ^= true,
        Setting::Theme(theme) => settings.theme = theme,
        Setting::ToggleReducedMotion => settings.reduced_motion ^= true,
        Setting::TogglePlateNumbers => settings.plate_numbers ^= true,
        Setting::Size(size) => settings.interface_size = size,
    }
    if setting == Setting::ToggleMute && *page.get() != Page::Settings {
        notice.mention(if settings.muted { "Sound off" } else { "Sound on" });
    }
    unsaved.settings = true;
}

fn choose_puzzle(
    request: On<Request>,
    mut preferences: ResMut<Preferences>,
    mut unsaved: ResMut<Unsaved>,
    mut commands: Commands,
) {
    let Request::Choose(choosing) = *request else { return };
    let mut choice = preferences.menu;
    match choosing {
        Choosing::Plates(plates) => choice = choice.with_plates(plates),
        Choosing::PlatesBy(change) => {
            choice = choice.with_plates(choice.plates().saturating_add_signed(change))
        }
        Choosing::Pegs(pegs) => choice = choice.with_pegs(pegs),
        Choosing::Rules(rules) => choice = choice.with_rules(rules),
        Choosing::ToggleScramble => choice.scrambled ^= true,
    }
    if choice != preferences.menu {
        preferences.0.menu = choice;
        unsaved.settings = true;
        commands.trigger(ShowPreview);
    }
}
