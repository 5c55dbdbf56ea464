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
pub mod prelude;
mod profile;
mod referee;
mod review;
pub mod screen;
mod snapshot;
mod solver;
pub mod speed;
mod summary;
mod system_set;
mod validation;
pub mod wording;

pub(super) use self::auto_play::widgets_are_due;
pub use self::auto_play::{ChangeSpeed, Solve};
pub use self::current_game::{CurrentGame, Remark};
pub use self::hand::{Aim, Gesture, Hand, MoveBetween};
pub use self::mode::{Mode, Reviewing};
pub use self::outcome::{Happening, Outcome};
pub use self::preferences::{Adjust, Preferences};
pub use self::review::{BeginReview, EndReview, ShowSlip};
pub use self::screen::{Page, Screen, Show};
pub use self::summary::{Summary, Triumph};
pub use self::system_set::Gameplay;
pub use self::validation::{Act, AskHint, NoteHelp, NoteRefusedList, ShowCard};
pub use self::{clock::Attention, editing::EditDraft, launch::Launch, opening::Open};
pub use self::{profile::Profile, snapshot::Snapshot, solver::Solver};
use crate::app::theme::prelude::*;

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
