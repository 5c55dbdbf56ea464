//! One-key moves, as speedrunners play: a key for each pair of the three pegs.

use crate::app::input::prelude::*;
use crate::app::{gameplay::MoveBetween, input::bindings::Stroke};
use crate::puzzle::MIN_PEGS;

/// These three lie side by side on every layout, and leave the pegs' own keys as they are.
const KEYS: [(u8, MoveBetween); 3] = [
    (7, MoveBetween(Peg::A, Peg::B)),
    (8, MoveBetween(Peg::A, Peg::C)),
    (9, MoveBetween(Peg::B, Peg::C)),
];

pub(super) fn plugin(app: &mut App) {
    for (digit, request) in KEYS {
        let binding = Binding::new([Stroke::DigitPlace(digit)], request).help("key-one-key");
        app.bind(binding.when(is_at(Screen::Game)).when(is_one_key_on));
    }
}

pub(super) fn is_one_key_on(game: &CurrentGame, preferences: &Preferences) -> bool {
    preferences.one_key && game.puzzle().peg_count() == MIN_PEGS
}
