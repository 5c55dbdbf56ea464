//! Runs the game's clock while the player is at the board.

use super::screen::{Page, Screen};
use super::{current_game::CurrentGame, profile::Profile};
use crate::app::theme::prelude::*;

/// A running clock has a frame every second. A longer gap is a hidden tab or a laptop's sleep.
const LONGEST_TICK: Duration = Duration::from_millis(1250);

/// Whether the player is at the board.
#[derive(SystemParam)]
pub struct Attention<'w> {
    screen: Res<'w, State<Screen>>,
    page: Res<'w, State<Page>>,
    presence: Res<'w, Presence>,
}

impl Attention<'_> {
    pub fn runs_clock_of(&self, game: &CurrentGame) -> bool {
        self.is_on_the_board(game) && game.clock_runs()
    }

    fn is_on_the_board(&self, game: &CurrentGame) -> bool {
        // A seek among one's own moves is a watch too, but a record is still at stake there.
        let is_spectator = game.reviewing().is_some() || game.is_watching() && game.is_helped();
        !is_spectator
            && *self.screen == Screen::Game
            && *self.page == Page::None
            && self.presence.is_here()
    }
}

pub(super) fn tick(
    time: Res<Time<Real>>,
    attention: Attention,
    mut game: ResMut<CurrentGame>,
    mut profile: ResMut<Profile>,
) {
    if !attention.is_on_the_board(&game) {
        return;
    }
    let second = game.clock().as_secs();
    // Only whole seconds are on show, so only they count as a change.
    game.bypass_change_detection().game.tick(time.delta().min(LONGEST_TICK));
    if game.clock().as_secs() != second {
        game.set_changed();
        profile.note(&game);
    }
}

pub(super) fn note_stop(
    attention: Attention,
    game: Res<CurrentGame>,
    mut profile: ResMut<Profile>,
) {
    if attention.presence.is_changed() || attention.page.is_changed() {
        profile.note(&game);
    }
}

pub(super) fn wake_for_next_second(
    attention: Attention,
    game: Res<CurrentGame>,
    mut wake: ResMut<Wake>,
) {
    if attention.runs_clock_of(&game) {
        wake.after(
            Duration::from_secs(1) - Duration::from_nanos(game.clock().subsec_nanos().into()),
        );
    }
}
