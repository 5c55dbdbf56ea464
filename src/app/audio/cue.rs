//! What the game hands to whatever plays its sounds.

use super::synth::Sound;
use crate::app::input::prelude::*;

/// A sound that is to be heard.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 to 1.
    pub gain: f32,
    /// Since the game began.
    pub at: Duration,
}

/// Where cues go. It must not keep the frame waiting. Without one the game is silent.
#[derive(Resource)]
pub struct Output(pub Box<dyn FnMut(Cue) + Send + Sync>);
