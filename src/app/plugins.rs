//! Every part of the game, as one group of plugins.

use bevy::{app::PluginGroupBuilder, prelude::*};

use super::{
    audio, autosave, board, engine, gameplay, input, learn, screens, speech, theme, title,
    window_memory,
};

/// The whole game, for an app that has the plugins of `launch::engine_plugins`.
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
