//! The game on screen, and its only writer.
//!
//! Typed requests come in as observed events, so each is carried out before the next input is
//! read. [`Outcome`]s go out, and nothing here knows who listens.

pub mod auto_play;
mod clock;
pub mod hand;
pub mod list_text;
pub mod opening;
pub mod outcome;
mod planning;
pub mod preferences;
pub mod profile;
pub mod screen;
pub mod speed;
pub mod validation;
pub mod wording;

use bevy::prelude::*;

pub use self::{
    auto_play::{ChangeSpeed, Solver},
    hand::{Aim, Gesture, Hand},
    opening::{FirstScreen, Launch, Open},
    outcome::{Happening, Outcome, Remark, Win},
    preferences::{Adjust, Preferences},
    profile::Profile,
    screen::{Page, Screen, Show},
    validation::{Act, AskHint, DismissWin, NoteHelp, ShowSlip, Solve},
};
use super::engine::Phase;
use crate::{game::Game, puzzle::Puzzle};

pub(super) struct GameplayPlugin(pub(super) Launch);

impl Plugin for GameplayPlugin {
    fn build(&self, app: &mut App) {
        let profile = Profile::open(self.0.store.clone());
        app.insert_resource(Preferences::new(&profile, &self.0)).insert_resource(profile);
        app.insert_resource(CurrentGame(Game::new(Puzzle::default())));
        app.add_plugins((
            screen::plugin,
            preferences::plugin,
            validation::plugin,
            auto_play::plugin,
        ));
        opening::install(app, self.0.clone());
        app.add_systems(
            Update,
            (
                (clock::tick, auto_play::auto_play).chain().in_set(Gameplay).in_set(Phase::Elapse),
                (planning::build_table, preferences::apply, clock::note_stop)
                    .chain()
                    .in_set(Gameplay)
                    .in_set(Phase::Derive),
                (clock::wake_for_next_second, auto_play::wake_for_next_move).in_set(Phase::Show),
            ),
        );
    }
}

/// This folder's systems. Whatever else shares a phase with them comes after.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gameplay;

/// The game on screen, which is the one truth about where each plate is. It may be the menu's
/// preview, a watch or a replay.
#[derive(Resource, Debug, Deref)]
pub struct CurrentGame(Game);
