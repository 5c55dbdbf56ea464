use bevy::prelude::*;

pub struct SpeechPlugin;

impl Plugin for SpeechPlugin {
    fn build(&self, _app: &mut App) {}
}
