//! What makes the game an app in a browser: its address and history, reloading, and telling the
//! page what only the game knows.

mod address;
mod history;
mod keys;
mod last_game;

pub use self::last_game::adjust;
use super::engine::{notice::Announcement, platform::page};
use super::gameplay::Attention;
use crate::app::input::prelude::*;

pub struct WebPlugin;

impl Plugin for WebPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((address::plugin, history::plugin, keys::plugin, last_game::plugin));
        // A screen reader cannot see into a canvas, so the page's live region speaks for it.
        app.add_observer(|said: On<Announcement>| page::post("announce", &said.0));
        let reports = (
            keep_screen_awake,
            ask_to_keep_storage,
            share_language.run_if(resource_changed::<Words>),
            share_colours.run_if(resource_changed::<ClearColor>),
        );
        app.add_systems(Update, reports.in_set(Phase::Report));
    }
}

fn keep_screen_awake(
    (solver, game): (Res<Solver>, Res<CurrentGame>),
    attention: Attention,
    mut is_kept_awake: Local<bool>,
) {
    let is_wanted = solver.is_playing() || attention.runs_clock_of(&game);
    if is_wanted != *is_kept_awake {
        *is_kept_awake = is_wanted;
        page::post("keepAwake", is_wanted);
    }
}

/// Not before the first win, as Firefox puts the question to the player.
fn ask_to_keep_storage(game: Res<CurrentGame>, mut has_asked: Local<bool>) {
    if game.summary().is_some() && !*has_asked {
        *has_asked = true;
        page::post("keepStorage", ());
    }
}

fn share_language(words: Res<Words>) {
    page::post("language", words.language().tag);
}

/// For the browser's own bars, and for what the page shows over the game.
fn share_colours(theme: Res<Theme>, sky: Res<ClearColor>) {
    page::post("colours", [sky.0, theme.text].map(|colour| colour.to_srgba().to_hex()));
}
