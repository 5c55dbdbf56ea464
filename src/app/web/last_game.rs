//! The game that this tab last showed, for a reload and for Forward.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use crate::app::engine::platform::{self, page};
use crate::app::gameplay::{Launch, Snapshot, places::Place};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let last_game = LastGame(Arc::new(Mutex::new(page::ask("snapshot"))));
    app.insert_resource(last_game.clone()).add_systems(Update, note.in_set(Phase::Report));
    // A long list is megabytes of text, so it is written only when the tab is left.
    page::offer("snapshot", move || serde_json::to_string(last_game.0.lock().ok()?.as_ref()?).ok());
}

#[derive(Serialize, Deserialize)]
struct Kept {
    snapshot: Snapshot,
    /// Moves a second, if the solver was on its way to the end.
    playing_at: Option<f64>,
}

#[derive(Resource, Clone)]
pub(super) struct LastGame(Arc<Mutex<Option<Kept>>>);

impl LastGame {
    pub(super) fn snapshot(&self) -> Option<Snapshot> {
        Some(self.0.lock().ok()?.as_ref()?.snapshot.clone())
    }
}

/// A fresh visit begins as its address says, and a reload where the player was.
pub fn adjust(launch: Launch) -> Launch {
    let Some(place) = page::ask::<Place>("reloadedAt") else { return launch };
    let day = platform::options().window.puzzle.daily;
    match page::ask("snapshot").filter(|_| place.screen == Screen::Game) {
        // `?daily` has come to mean the next day's puzzle. The autosave has the old game.
        Some(Kept { snapshot, .. })
            if day.is_some() && snapshot.game().challenge().and_then(Challenge::day) != day =>
        {
            launch
        }
        Some(Kept { snapshot, playing_at }) => Launch {
            first: Some(Open::Snapshot(Box::new(snapshot))),
            watch: playing_at.is_some(),
            speed: playing_at,
            ..launch
        },
        // The history goes on from there.
        None => Launch { first: None, ..launch },
    }
}

fn note(
    screen: Res<State<Screen>>,
    game: Res<CurrentGame>,
    solver: Res<Solver>,
    last_game: Res<LastGame>,
) {
    if *screen == Screen::Game
        && (game.is_changed() || solver.is_changed())
        && let Ok(mut kept) = last_game.0.lock()
    {
        let playing_at = (solver.is_playing() && solver.limit().is_none()).then(|| solver.rate());
        *kept = Some(Kept { snapshot: Snapshot::from(&*game), playing_at });
    }
}
