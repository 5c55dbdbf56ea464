//! The page plays the sounds, as only it can ask for sound while a tap is being handled.

use std::collections::HashMap;

use super::{cue::Output, synth::SAMPLE_RATE};
use crate::app::engine::platform::page;
use crate::app::input::prelude::*;

pub fn windowed_plugin(app: &mut App) {
    let mut clips = HashMap::new();
    app.insert_resource(Output(Box::new(move |cue| {
        let samples = clips.entry(cue.sound).or_insert_with(|| cue.sound.samples());
        page::play_sound(samples, SAMPLE_RATE, cue.gain);
    })));
    let share_muting =
        |preferences: Res<Preferences>| page::post("soundWanted", preferences.is_audible());
    app.add_systems(
        Update,
        share_muting.run_if(resource_changed::<Preferences>).in_set(Phase::Derive),
    );
}
