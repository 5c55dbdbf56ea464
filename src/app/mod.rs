//! The Bevy game. Each module imports only those above it.
//!
//! ```text
//! pointer, keys, buttons, the Solver's queue -> a typed request -> validation -> Game -> Outcome -> plates, HUD, Learn, sound, autosave
//! ```

pub mod engine;

pub mod theme;

pub mod gameplay;

pub mod board;

pub mod input;

pub mod screens;

// These only listen: nothing imports them, and the game runs without any one.
pub mod audio;
pub mod autosave;
pub mod learn;
pub mod speech;
pub mod title;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod window_memory;

pub mod launch;

use bevy::{app::PluginGroupBuilder, prelude::*};

/// The whole game, for an app that has the [`launch::engine_plugins`].
pub struct HanoiPlugin(pub gameplay::Launch);

impl PluginGroup for HanoiPlugin {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(engine::plugin)
            .add(theme::plugin)
            .add(gameplay::GameplayPlugin(self.0))
            .add(board::plugin)
            .add(input::plugin)
            .add(screens::plugin)
            .add(learn::LearnPlugin)
            .add(audio::SoundPlugin)
            .add(autosave::AutosavePlugin)
            .add(speech::SpeechPlugin)
            .add(title::TitlePlugin)
            .add(window_memory::WindowMemoryPlugin)
    }
}
