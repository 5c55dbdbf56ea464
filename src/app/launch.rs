//! From flags to a running window.

use std::{process::ExitCode, sync::Arc, time::Duration};

use bevy::{
    app::PluginGroupBuilder,
    audio::AudioPlugin,
    ecs::schedule::SingleThreadedExecutor,
    input_focus::InputDispatchPlugin,
    log::LogPlugin,
    platform::time::Instant,
    prelude::*,
    render::RenderApp,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};

use super::{add_game, lists, platform, rest, window};
use crate::{
    game::Game,
    options::{Opening, Options},
    storage::Store,
};

/// How the game begins.
pub struct Launch {
    pub first: FirstScreen,
    pub watch: bool,
    pub speed: Option<f64>,
    pub store: Arc<dyn Store>,
    /// Scrambled puzzles take their seeds from this.
    pub seed: u64,
}

pub enum FirstScreen {
    Menu,
    SavedGame,
    Game(Box<Game>),
}

impl Launch {
    pub fn new(options: &Options) -> Result<Self, String> {
        let flags = &options.window;
        let first = match flags.opening().map_err(|error| error.to_string())? {
            Opening::Menu => FirstScreen::Menu,
            Opening::Continue => FirstScreen::SavedGame,
            Opening::Puzzle(puzzle) => FirstScreen::Game(Box::new(Game::new(puzzle))),
            Opening::Replay(path) => FirstScreen::Game(Box::new(lists::read_now(&path, flags)?)),
        };
        Ok(Self {
            first,
            watch: flags.watch,
            speed: flags.speed,
            store: platform::store(options),
            seed: platform::seed(),
        })
    }
}

/// Runs the game until it is closed. An error is a sentence for the player.
pub fn run(options: &Options) -> Result<ExitCode, String> {
    Ok(match windowed_app(options)?.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => {
            return Err("the graphics driver failed; RUST_LOG=warn shows how".to_owned());
        }
    })
}

/// The app that [`run`] runs.
pub fn windowed_app(options: &Options) -> Result<App, String> {
    let launch = Launch::new(options)?;
    platform::check_for_a_screen()?;

    let mut plugins = engine_plugins();
    if !platform::has_audio_device() {
        plugins = plugins.disable::<AudioPlugin>();
    }
    let mut app = App::new();
    app.add_plugins(plugins);

    // `rest` asks for every frame that is needed.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(First, read_the_time.before(TimeSystems));

    add_game(&mut app, launch);
    app.add_plugins((rest::windowed_plugin, platform::plugin));
    run_systems_in_turn(app.world_mut());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        run_systems_in_turn(render_app.world_mut());
    }
    Ok(app)
}

/// Bevy's plugins as the game wants them. Headless tests start from the same.
pub fn engine_plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::primary()), ..default() })
        // It gives a frame's keys to whatever had the focus when the frame began.
        .disable::<InputDispatchPlugin>();
    // This would leave Ctrl+C unanswered until the next frame, which at rest never comes.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    // A terminal is left alone unless logs are asked for. A browser's console troubles nobody.
    if platform::IS_BROWSER || std::env::var_os("RUST_LOG").is_some() {
        plugins
    } else {
        plugins.disable::<LogPlugin>()
    }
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
