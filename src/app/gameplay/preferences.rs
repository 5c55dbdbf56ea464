//! The player's settings, and what follows from them and from the machine.

use bevy::window::WindowTheme;

use super::profile::Profile;
use crate::app::theme::fonts::Fonts;
use crate::app::theme::form::{Fit, SlideScale, TypeGrowth};
use crate::app::theme::prelude::*;
use crate::language::{Language, NumberStyle, Translator};
use crate::settings::{Settings, ThemeName};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReducedMotion>().add_observer(adjust);
}

#[derive(Resource, Debug, Deref)]
pub struct Preferences {
    #[deref]
    settings: Settings,
    /// From `--language`. It holds until the player picks one, and is never stored.
    language_for_this_run: Option<String>,
}

impl Preferences {
    pub(super) fn new(profile: &Profile, language_for_this_run: Option<String>) -> Self {
        Self { settings: profile.settings().clone(), language_for_this_run }
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<&str> {
        self.language_for_this_run.as_deref().or(self.language.as_deref())
    }

    pub fn is_audible(&self) -> bool {
        !self.muted && self.volume > 0
    }
}

/// The player's choice or, until there is one, the system's.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct ReducedMotion(pub bool);

/// A change to the settings: `Adjust::by(|settings| settings.muted ^= true)`.
#[derive(Event, Clone)]
pub struct Adjust {
    change: Arc<dyn Fn(&mut Settings) + Send + Sync>,
    picks_language: bool,
}

impl Adjust {
    pub fn by(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self { change: Arc::new(change), picks_language: false }
    }

    /// `None` follows the system.
    pub fn language(language: Option<Language>) -> Self {
        let tag = language.map(|language| language.tag);
        Self {
            picks_language: true,
            ..Self::by(move |settings| settings.language = tag.map(str::to_owned))
        }
    }
}

#[derive(Event)]
pub(super) struct MenuChoiceChanged;

fn adjust(
    adjust: On<Adjust>,
    mut preferences: ResMut<Preferences>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let choice = preferences.menu;
    (adjust.change)(&mut preferences.settings);
    preferences.language_for_this_run.take_if(|_| adjust.picks_language);
    if preferences.menu != choice {
        commands.trigger(MenuChoiceChanged);
    }
    wake.settle();
}

/// Sets the theme, the language, the scale, the form and the motion.
pub(super) fn apply(
    window: Single<&Window>,
    preferences: Res<Preferences>,
    environment: Res<Environment>,
    (mut theme, mut words, mut fonts): (ResMut<Theme>, ResMut<Words>, Fonts),
    (mut form, scale, mut motion): (ResMut<Form>, ResMut<UiScale>, ResMut<ReducedMotion>),
    (mut slide_scale, mut type_growth): (ResMut<SlideScale>, ResMut<TypeGrowth>),
) {
    // A minimised window has no size.
    let room =
        window.size() - environment.unsafe_edges.min_inset - environment.unsafe_edges.max_inset;
    if room.min_element() >= 1.0 {
        let fit = Fit::new(room, preferences.interface_size);
        form.set_if_neq(fit.form);
        slide_scale.set_if_neq(SlideScale::fitting(room / fit.scale, fit.form));
        type_growth.set_if_neq(fit.type_growth);
        scale.map_unchanged(|scale| &mut scale.0).set_if_neq(fit.scale);
    }
    if !preferences.is_changed() && !environment.is_changed() && !fonts.have_changed() {
        return;
    }
    let is_reduced = preferences.reduced_motion.unwrap_or(environment.reduced_motion);
    motion.set_if_neq(ReducedMotion(is_reduced));
    let systems = match environment.theme {
        Some(WindowTheme::Light) => ThemeName::Light,
        Some(WindowTheme::Dark) | None => ThemeName::Dark,
    };
    theme.set_if_neq(Theme::named(preferences.theme.unwrap_or(systems)));
    let language = match preferences.chosen_language() {
        Some(tag) => Language::best_of([tag]),
        None => Language::best_of(environment.languages.iter().map(String::as_str)),
    };
    // Settings lists languages and not regions, so the system says which region is meant.
    let chosen = preferences.chosen_language().filter(|tag| *tag != language.tag);
    let mut tags = chosen.into_iter().chain(environment.languages.iter().map(String::as_str));
    let region = tags.find(|tag| Language::tagged(tag) == Some(language));
    let number_style = region.map(NumberStyle::of_region).unwrap_or_default();
    let is_another = language != words.language() || number_style != words.number_style();
    if is_another && fonts.switch_to(language) {
        *words = Words(Translator::with_number_style(language, number_style));
    }
}
