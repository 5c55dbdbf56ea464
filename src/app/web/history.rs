//! Tells the page where the player is, and goes where Back and Forward lead.
//!
//! `assets/web/history.js` turns places into the browser's entries.

use serde::{Deserialize, Serialize};

use super::last_game::LastGame;
use crate::app::gameplay::places::{GoTo, Place, Whereabouts};
use crate::app::input::prelude::*;
use crate::app::{engine::platform::page, input::WindowInput, screens::today::Today};
use crate::levels::Day;
use crate::options::{
    arguments_for, arguments_for_challenge, options_from_query, query_from_arguments,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reported>();
    app.add_systems(
        Update,
        (follow.after(WindowInput).in_set(Phase::Input), report.in_set(Phase::Report)),
    );
}

/// One entry of the browser's history.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
struct Entry {
    #[serde(flatten)]
    place: Place,
    /// The query that names the puzzle on the game's screen.
    puzzle: Option<String>,
    /// A language that only the address asks for.
    language: Option<String>,
}

#[derive(Resource, Default)]
struct Reported(Vec<Entry>);

/// Today's puzzle has the address `?daily`, so that a bookmark gives each day's. It keeps that
/// past midnight, for the next reload. A link that came with its date keeps the date.
#[derive(Default)]
struct UndatedDay {
    on_screen: Option<Day>,
    is_undated: bool,
}

impl UndatedDay {
    /// Says whether the address of the day on screen leaves its date out.
    fn follow(&mut self, day: Option<Day>, today: Day) -> bool {
        if day != self.on_screen {
            let query = page::ask::<String>("query").unwrap_or_default();
            let is_undated = day == Some(today) && !query.contains(&today.to_string());
            *self = Self { on_screen: day, is_undated };
        }
        self.is_undated
    }
}

fn report(
    here: Whereabouts,
    game: Res<CurrentGame>,
    preferences: Res<Preferences>,
    today: Res<Today>,
    mut undated: Local<UndatedDay>,
    mut reported: ResMut<Reported>,
) {
    let is_undated = undated.follow(game.challenge().and_then(Challenge::day), today.day);
    let query = || if is_undated { "?daily".to_owned() } else { query_for(&game) };
    let is_stored = |tag: &&str| preferences.language.as_deref() == Some(tag);
    let entry = |place: Place| Entry {
        place,
        puzzle: (place.screen == Screen::Game).then(query),
        language: preferences.chosen_language().filter(|tag| !is_stored(tag)).map(str::to_owned),
    };
    let trail: Vec<Entry> = here.trail().into_iter().map(entry).collect();
    if reported.0 != trail {
        page::post("trail", &trail);
        reported.0 = trail;
    }
}

fn follow(
    screen: Res<State<Screen>>,
    last_game: Res<LastGame>,
    mut reported: ResMut<Reported>,
    mut commands: Commands,
) {
    let Some(entry) = page::collect::<Entry>("goTo").last() else { return };
    // The page must hear where this has led, even if that is nowhere new.
    reported.0.clear();
    if entry.place.screen == Screen::Game && *screen != Screen::Game {
        if let Some(snapshot) = last_game.snapshot() {
            commands.trigger(Open::Snapshot(Box::new(snapshot)));
        } else if let Some(game) = entry.puzzle.as_deref().and_then(game_for) {
            // The tab has kept nothing, as after a crash, but the autosave may have.
            commands.trigger(Open::Game(Box::new(game)));
            commands.trigger(Open::Resume);
        }
    }
    commands.trigger(GoTo(entry.place));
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
