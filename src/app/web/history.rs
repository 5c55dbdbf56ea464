//! Tells the page where the player is, and goes where Back and Forward lead.
//!
//! `assets/web/history.js` turns places into the browser's entries.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::last_game::LastGame;
use crate::{
    app::{
        engine::{Phase, platform::page},
        gameplay::{CurrentGame, Open, Page, Preferences, Screen, Show},
        input::WindowInput,
    },
    game::Game,
    options::{arguments_for, arguments_for_challenge, options_from_query, query_from_arguments},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reported>();
    app.add_systems(
        Update,
        (follow.after(WindowInput).in_set(Phase::Input), report.in_set(Phase::Report)),
    );
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(super) struct Place {
    pub(super) screen: Screen,
    page: Page,
    /// The query that names the puzzle on the game's screen.
    puzzle: Option<String>,
    /// A language that only the address asks for.
    language: Option<String>,
}

#[derive(Resource, Default)]
struct Reported(Option<Place>);

fn report(
    (screen, open_page): (Res<State<Screen>>, Res<State<Page>>),
    game: Res<CurrentGame>,
    preferences: Res<Preferences>,
    mut reported: ResMut<Reported>,
) {
    let is_stored = |tag: &&str| preferences.language.as_deref() == Some(tag);
    let place = Place {
        screen: **screen,
        page: **open_page,
        puzzle: (*screen == Screen::Game).then(|| query_for(&game)),
        language: preferences.chosen_language().filter(|tag| !is_stored(tag)).map(str::to_owned),
    };
    if reported.0.as_ref() != Some(&place) {
        page::post("place", &place);
        reported.0 = Some(place);
    }
}

fn follow(
    screen: Res<State<Screen>>,
    last_game: Res<LastGame>,
    mut reported: ResMut<Reported>,
    mut commands: Commands,
) {
    let Some(place) = page::collect::<Place>("goTo").last() else { return };
    // The page must hear where this has led, even if that is nowhere new.
    reported.0 = None;
    match place.screen {
        same if *screen == same => {}
        Screen::Menu => commands.trigger(Open::Menu),
        Screen::Levels => commands.trigger(Open::Levels),
        Screen::Game => {
            if let Some(game) = last_game.game() {
                commands.trigger(Open::Game(Box::new(game)));
            } else if let Some(game) = place.puzzle.as_deref().and_then(game_for) {
                // The tab has kept nothing, as after a crash, but the autosave may have.
                commands.trigger(Open::Game(Box::new(game)));
                commands.trigger(Open::Resume);
            }
        }
    }
    commands.trigger(Show(place.page));
}

fn query_for(game: &Game) -> String {
    query_from_arguments(&match game.challenge() {
        Some(challenge) => arguments_for_challenge(challenge),
        None => arguments_for(game.puzzle()),
    })
}

fn game_for(query: &str) -> Option<Game> {
    let flags = options_from_query(query).ok()?.window.puzzle;
    flags.challenge().map(Game::for_challenge).or_else(|| flags.puzzle().ok().map(Game::new))
}
