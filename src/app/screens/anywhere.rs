//! The keys that work on every screen.

use crate::app::engine::window::{Quit, ToggleFullScreen};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let help = [Chord::from(Key::F1), '?'.into()];
    let is_open = |page: &State<Page>| *page != Page::None;
    app.add_observer(toggle_mute)
        .bind(Binding::new(['m'], ToggleMute).help("key-mute"))
        .bind(
            Binding::new(help.clone(), Show(Page::None))
                .when(|page: &State<Page>| *page == Page::Help),
        )
        .bind(Binding::new(help, Show(Page::Help)).help("key-help"))
        .bind(Binding::new([Key::Escape], Show(Page::None)).when(is_open).over(Precedence::Page))
        .bind(
            Binding::new([Key::Escape], Open::Origin)
                .when(|screen: &State<Screen>| *screen != Screen::Menu)
                .help("key-back"),
        );
    // A browser has these keys of its own.
    if !IS_BROWSER {
        app.bind(Binding::new([Key::F11], ToggleFullScreen).help("key-full-screen"))
            .bind(Binding::new([Chord::command('q')], Quit).help("key-quit"));
    }
}

#[derive(Event, Clone, Copy)]
struct ToggleMute;

fn toggle_mute(
    _: On<ToggleMute>,
    preferences: Res<Preferences>,
    page: Res<State<Page>>,
    mut commands: Commands,
) {
    commands.trigger(Adjust::by(|settings| settings.muted ^= true));
    if *page != Page::Settings {
        let words = if preferences.muted { say!("sound-on") } else { say!("sound-off") };
        commands.trigger(Notice::Mention(words));
    }
}
