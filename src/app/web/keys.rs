//! Tells the page which keys the game uses. The browser keeps all others.

use serde::Serialize;

use crate::app::engine::platform::page;
use crate::app::input::bindings::{Bindings, Stroke};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |bindings: Res<Bindings>| {
        page::post("claimKeys", bindings.chords().map(Claim::from).collect::<Vec<_>>());
    });
}

#[derive(Serialize)]
struct Claim {
    /// A keyboard event's `key`, or for the digits its `code`.
    name: String,
    command: bool,
    shift: bool,
}

impl From<&Chord> for Claim {
    fn from(chord: &Chord) -> Self {
        let name = match &chord.stroke {
            Stroke::Printed(character) => character.to_string(),
            Stroke::DigitPlace(digit) => format!("Digit{digit}"),
            Stroke::Named(Key::Space) => " ".to_owned(),
            // Bevy's other names are the web's.
            Stroke::Named(key) => format!("{key:?}"),
        };
        Self { name, command: chord.command, shift: chord.shift }
    }
}
