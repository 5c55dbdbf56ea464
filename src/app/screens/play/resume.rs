//! The offer to go back to another unfinished game of the puzzle on the board.

use crate::app::gameplay::Mode;
use crate::app::input::prelude::*;

/// The offer's words, while there is one.
fn resume_offer(game: &CurrentGame, profile: &Profile) -> Option<Phrase> {
    let other = profile.games().to_offer(game)?;
    Some(say!("resume-at", number = Value::Brief(other.resuming_place())))
}

/// Until the first move, resuming is the main thing to do.
pub(super) fn is_resume_highlighted(game: &CurrentGame, profile: &Profile) -> bool {
    let is_untouched = !game.has_moves_by_hand() && game.list().is_none() && !game.is_solved();
    is_untouched && *game.mode() == Mode::Playing && profile.games().to_offer(game).is_some()
}

/// It stays after the first move, more quietly, for as long as the other game is kept.
pub(super) fn resume_button(ui: &mut Builder) {
    let offer = |game: &CurrentGame, profile: &Profile| {
        resume_offer(game, profile)
            .filter(|_| game.has_moves_by_hand() || is_resume_highlighted(game, profile))
    };
    let look = |game: &CurrentGame, profile: &Profile| {
        if is_resume_highlighted(game, profile) { Look::Primary } else { Look::Quiet }
    };
    let contents = built_from(offer, move |ui, _, offer| {
        if let Some(words) = offer {
            button(words.clone(), Open::Resume).icon(Icon::History).spawn(ui).insert(live(look));
        }
    });
    ui.spawn((row(0.0).centred(), contents));
}
