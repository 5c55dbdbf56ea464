//! From flags to a running window.

#[cfg(not(target_arch = "wasm32"))]
mod logs;

use std::{error::Error, path::Path, process::ExitCode, time::Duration};

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use super::engine::{fixes, platform, wake, window};
use super::gameplay::{Launch, Open};
use super::{audio, plugins::HanoiPlugin};
use crate::game::{Game, ListText};
use crate::move_list;
use crate::options::{Opening, Options, WindowFlags};

pub fn from_options(options: &Options) -> Result<Launch, String> {
    let flags = &options.window;
    let into = |game| Some(Open::Game(Box::new(game)));
    let first = match flags.opening().map_err(|error| error.to_string())? {
        Opening::Menu => None,
        Opening::Continue => Some(Open::Continue),
        Opening::Puzzle(puzzle) => {
            into(flags.puzzle.challenge().map_or_else(|| Game::new(puzzle), Game::for_challenge))
        }
        Opening::Replay(path) => into(read_list(&path, flags).map_err(|error| error.to_string())?),
    };
    Ok(Launch {
        first,
        watch: flags.watch,
        speed: flags.speed,
        language: flags.language.clone(),
        store: platform::store(options),
        seed: platform::seed(),
    })
}

fn read_list(path: &Path, flags: &WindowFlags) -> Result<Game, Box<dyn Error>> {
    let request = move_list::Request {
        flags: flags.puzzle.clone(),
        names: flags.names.clone(),
        pattern: flags.pattern.clone(),
        ..default()
    };
    let text = ListText::read(move_list::open(path)?, request)?;
    Ok(Game::replay(text.checker().finish()?, text, flags.puzzle.challenge()))
}

/// Runs the game until it is closed. An error is a sentence for the player.
pub fn run(options: &Options) -> Result<ExitCode, String> {
    #[cfg(windows)]
    super::engine::console::close_if_unshared();
    let ending = windowed_app(options).and_then(|mut app| match app.run() {
        AppExit::Success => Ok(ExitCode::SUCCESS),
        AppExit::Error(code) if code.get() == fixes::INTERRUPTED => Ok(code.get().into()),
        AppExit::Error(_) => Err(fixes::gpu_choice::FAILURE.to_owned()),
    });
    #[cfg(windows)]
    if let Err(failure) = &ending {
        super::engine::console::show_if_closed(failure);
    }
    ending
}

/// The app that [`run`] runs.
pub fn windowed_app(options: &Options) -> Result<App, String> {
    let launch = from_options(options)?;
    #[cfg(target_arch = "wasm32")]
    let launch = super::web::adjust(launch);
    platform::check_for_a_screen()?;
    let mut app = App::new();
    app.add_plugins((engine_plugins(), HanoiPlugin(launch)));

    // `wake` asks for every frame that is needed.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });

    // What a headless app goes without: the real clock, renderer, speakers and platform.
    app.add_plugins((
        fixes::frame_time::plugin,
        wake::windowed_plugin,
        audio::windowed_plugin,
        platform::plugin,
    ));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(logs::plugin);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(super::web::WebPlugin);
    Ok(app)
}

/// Bevy's plugins as the game wants them. Headless tests start from the same.
pub fn engine_plugins() -> PluginGroupBuilder {
    let primary_window = Some(platform::first_window(window::primary()));
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window, ..default() });
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = logs::only_if_wanted(plugins);
    fixes::amend(plugins)
}
