//! How the game begins.

use super::opening::{Open, Seeds};
use super::solver::{OPENING_HOLD, Solver};
use super::{current_game::CurrentGame, mode::Request, screen::Screen};
use crate::app::theme::prelude::*;
use crate::storage::Store;

#[derive(Clone)]
pub struct Launch {
    /// What to open. With none, the game begins in the menu.
    pub first: Option<Open>,
    pub watch: bool,
    pub speed: Option<f64>,
    pub language: Option<String>,
    pub store: Arc<dyn Store>,
    /// Scrambled puzzles take their seeds from this.
    pub seed: u64,
}

pub(super) fn install(app: &mut App, launch: Launch) {
    let Launch { mut first, watch, speed, seed, .. } = launch;
    app.insert_resource(Seeds::from(seed));
    app.add_systems(PostStartup, move |world: &mut World| {
        for request in [Open::Preview].into_iter().chain(first.take()) {
            world.trigger(request);
            world.flush();
        }
        if let Some(speed) = speed {
            world.resource_mut::<Solver>().set_speed(speed);
        }
        if watch && *world.resource::<State<Screen>>() == Screen::Game {
            world.resource_mut::<CurrentGame>().switch_mode(Request::Watch);
            world.resource_mut::<Solver>().start(OPENING_HOLD, None);
        }
    });
}
