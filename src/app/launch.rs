//! From flags to a running window.

use std::{process::ExitCode, time::Duration};

use bevy::{
    app::PluginGroupBuilder,
    ecs::schedule::SingleThreadedExecutor,
    input_focus::InputDispatchPlugin,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    HanoiPlugin,
    engine::{platform, wake, window},
    gameplay::{FirstScreen, Launch},
};
use crate::{
    game::Game,
    move_list::{self, Checker},
    options::{Opening, Options},
};

pub fn from_options(options: &Options) -> Result<Launch, String> {
    let flags = &options.window;
    let first = match flags.opening().map_err(|error| error.to_string())? {
        Opening::Menu => FirstScreen::Menu,
        Opening::Continue => FirstScreen::SavedGame,
        Opening::Puzzle(puzzle) => FirstScreen::Game(Box::new(Game::new(puzzle))),
        Opening::Replay(path) => {
            let request = move_list::Request { flags: flags.puzzle.clone(), names: flags.names.clone(), move_limit: 1 << 20, ..default() };
            let report = move_list::open(&path).and_then(|input| Checker::new(input, request).finish());
            FirstScreen::Game(Box::new(report.map_err(|error| error.to_string())?.into()))
        }
    };
    Ok(Launch { first, watch: flags.watch, speed: flags.speed, language: None, store: platform::store(options), seed: platform::seed() })
}

/// Runs the game until it is closed. An error is a sentence for the player.
pub fn run(options: &Options) -> Result<ExitCode, String> {
    match windowed_app(options)?.run() {
        AppExit::Success => Ok(ExitCode::SUCCESS),
        AppExit::Error(_) => Err("the graphics driver failed; RUST_LOG=warn shows how".to_owned()),
    }
}

/// The app that [`run`] runs.
pub fn windowed_app(options: &Options) -> Result<App, String> {
    let launch = from_options(options)?;
    platform::check_for_a_screen()?;
    let mut app = App::new();
    app.add_plugins(engine_plugins());

    // `wake` asks for every frame that is needed.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(First, read_the_time.before(TimeSystems));

    app.add_plugins((HanoiPlugin(launch), wake::windowed_plugin, platform::plugin));
    run_systems_in_turn(app.world_mut());
    Ok(app)
}

/// Bevy's plugins as the game wants them. Headless tests start from the same.
pub fn engine_plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::primary()), ..default() })
        // It gives a frame's keys to whatever had the focus when the frame began.
        .disable::<InputDispatchPlugin>();
    #[cfg(not(target_arch = "wasm32"))]
    {
        // This would leave Ctrl+C unanswered until the next frame, which at rest never comes.
        let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
        // A terminal is left alone unless logs are asked for.
        if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<bevy::log::LogPlugin>() }
    }
    #[cfg(target_arch = "wasm32")]
    plugins
}

/// The systems are so small that handing them to other threads costs several times their work.
fn run_systems_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Bevy would use the time at which the last frame was drawn, and so count a rest one frame late.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
