//! Finds the binding that a key press means, on any layout.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::bindings::{Bindings, Chord, Stroke};
use crate::app::engine::fixes::modifiers::Modifiers;
use crate::app::gameplay::prelude::*;

#[derive(Event, Debug)]
pub(super) struct KeyPress {
    /// What it may mean, the likeliest first.
    readings: Vec<Chord>,
    is_repeat: bool,
}

impl KeyPress {
    pub(super) fn new(input: &KeyboardInput, held: Modifiers) -> Self {
        let label = match &input.logical_key {
            Key::Character(text) => {
                text.chars().next().map(|first| Stroke::Printed(first.to_ascii_lowercase()))
            }
            Key::Dead(_) | Key::Unidentified(_) => None,
            named => Some(Stroke::Named(named.clone())),
        };
        // The names of the places hold what they print on a US keyboard.
        let place = format!("{:?}", input.key_code);
        let digit =
            ["Digit", "Numpad"].iter().find_map(|row| place.strip_prefix(row)?.parse().ok());
        let digit = digit.map(Stroke::DigitPlace);
        // A key of another alphabet goes by its place.
        let is_foreign = label
            .as_ref()
            .is_none_or(|label| matches!(label, Stroke::Printed(printed) if !printed.is_ascii()));
        let letter = place
            .strip_prefix("Key")
            .and_then(|letter| letter.chars().next())
            .filter(|_| is_foreign);
        let letter = letter.map(|letter| Stroke::Printed(letter.to_ascii_lowercase()));

        // The pegs' keys need no Shift on any layout. With Shift, a key means what it prints.
        let strokes = if held.shift { [label, digit, letter] } else { [digit, label, letter] };
        let readings = strokes.into_iter().flatten().filter(|_| !held.alt).flat_map(|stroke| {
            let plain = Chord { stroke, command: held.command, shift: false };
            [held.shift.then(|| plain.clone().shifted()), Some(plain)]
        });
        Self { readings: readings.flatten().collect(), is_repeat: input.repeat }
    }
}

/// Whether the key being obeyed is held down, and not newly pressed.
#[derive(Resource)]
pub(super) struct KeyIsHeld(pub(super) bool);

pub(super) fn obey_key(key: On<KeyPress>, world: &World, mut commands: Commands) {
    let table = world.resource::<Bindings>();
    let meant = key.readings.iter().find_map(|chord| {
        table.iter().find(|binding| binding.chords.contains(chord) && (binding.applies)(world))
    });
    if let Some(binding) = meant.filter(|binding| binding.repeats || !key.is_repeat) {
        commands.insert_resource(KeyIsHeld(key.is_repeat));
        commands.queue(binding.signal.clone());
    }
}
