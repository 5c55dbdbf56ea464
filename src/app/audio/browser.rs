//! A page has one thread, and may make no sound until the player has pressed something.

use bevy::prelude::*;

use super::{
    cue::Output,
    speaker::{Speaker, default_device},
};
use crate::app::engine::environment::Activity;

pub fn windowed_plugin(app: &mut App) {
    app.add_observer(
        |activity: On<Activity>, output: Option<Res<Output>>, mut commands: Commands| {
            if *activity != Activity::Motion && output.is_none() {
                let mut speaker = Speaker::new(Box::new(default_device));
                commands.insert_resource(Output(Box::new(move |cue| speaker.play(cue))));
            }
        },
    );
}
