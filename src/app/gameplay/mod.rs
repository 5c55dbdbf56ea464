//! The game on screen, and its only writer.
//!
//! Typed requests come in as observed events, so each is carried out before the next input is
//! read. [`Outcome`]s go out, and nothing here knows who listens.

mod auto_play;
mod clock;
mod current_game;
mod editing;
mod hand;
mod launch;
mod lifting;
mod mode;
pub mod opening;
mod outcome;
pub mod places;
mod planning;
mod preferences;
mod profile;
mod referee;
mod review;
pub mod screen;
mod snapshot;
mod solver;
pub mod speed;
mod summary;
mod validation;
pub mod wording;

use bevy::prelude::*;

pub use self::{
    auto_play::{ChangeSpeed, Solve},
    clock::Attention,
    current_game::{CurrentGame, Remark},
    editing::EditDraft,
    hand::{Aim, Gesture, Hand, MoveBetween},
    launch::Launch,
    mode::{Mode, Reviewing},
    opening::Open,
    outcome::{Happening, Outcome},
    preferences::{Adjust, Preferences},
    profile::Profile,
    review::{BeginReview, EndReview, ShowSlip},
    screen::{Page, Screen, Show},
    snapshot::Snapshot,
    solver::Solver,
    summary::{Summary, Triumph},
    validation::{Act, AskHint, NoteHelp, NoteRefusedList, ShowCard},
};
use super::engine::Phase;
use crate::{game::Game, puzzle::Puzzle};

pub(super) struct GameplayPlugin(pub(super) Launch);

impl Plugin for GameplayPlugin {
    fn build(&self, app: &mut App) {
        let profile = Profile::open(self.0.store.clone());
        app.insert_resource(Preferences::new(&profile, self.0.language.clone()));
        app.insert_resource(profile).add_message::<Outcome>();
        app.insert_resource(CurrentGame::from(Game::new(Puzzle::default())));
        app.add_plugins((screen::plugin, preferences::plugin, opening::plugin, places::plugin));
        app.add_plugins((lifting::plugin, validation::plugin, auto_play::plugin, review::plugin));
        app.add_plugins(editing::plugin);
        launch::install(app, self.0.clone());
        app.add_systems(
            Update,
            (
                (clock::tick, auto_play::auto_play).chain().in_set(Gameplay).in_set(Phase::Elapse),
                (
                    clock::note_stop,
                    opening::take_up_newer_game,
                    planning::build_table,
                    preferences::apply,
                )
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
