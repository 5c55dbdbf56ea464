//! The apps that are measured. Each prints its mean frame time, and our systems' median and mean.

use std::time::{Duration, Instant};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::WindowEvent,
    winit::WinitSettings,
};
use clap::Parser;
use hanoi::{
    app::{
        engine::Phase,
        gameplay::{ChangeSpeed, CurrentGame},
        launch::windowed_app,
    },
    options::Options,
};

/// Top speed is over in five seconds, so both of these fit within that.
const WARM_UP: Duration = Duration::from_millis(1800);
const MEASURED: Duration = Duration::from_millis(2600);

pub fn run(subject: &str, flags: &[String]) {
    let mut app = match subject {
        "first-move" => return until_the_first_move(game(flags.iter().map(String::as_str))),
        "idle" => empty(Msaa::default()),
        "idle-no-msaa" | "empty-no-msaa" => empty(Msaa::Off),
        "learn" => learn(&flags[0]),
        _ => game(flags.iter().map(String::as_str)),
    };
    // Every subject draws as fast as it can, with or without the focus.
    app.insert_resource(WinitSettings::continuous());
    if !subject.starts_with("idle") {
        app.init_resource::<Stopwatch>();
        app.add_systems(
            Update,
            (begin_frame.before(Phase::Elapse), end_frame.after(Phase::Report).after(begin_frame)),
        );
    }
    app.run();
}

/// The baseline: Bevy's own defaults, with none of the game's changes to them.
fn empty(msaa: Msaa) -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins);
    app.world_mut().spawn((Camera2d, msaa));
    app
}

fn game<'a>(flags: impl IntoIterator<Item = &'a str>) -> App {
    windowed_app(&Options::parse_from(["hanoi"].into_iter().chain(flags))).unwrap()
}

/// Prints an empty line and ends. The game paces its frames as it does for a player.
fn until_the_first_move(mut app: App) {
    app.add_systems(Last, |game: Res<CurrentGame>| {
        if game.cursor() > 0 {
            println!();
            std::process::exit(0);
        }
    });
    app.run();
}

fn learn(tab: &str) -> App {
    let mut app = game(["--plates", "64", "--watch"]);
    app.add_systems(First, (open_learn.run_if(run_once), click_once(tab.to_owned())));
    app.add_systems(
        Last,
        (|done: Option<Res<Clicked>>| assert!(done.is_some(), "there is no such tab"))
            .run_if(on_message::<AppExit>),
    );
    app
}

fn open_learn(window: Single<Entity, With<Window>>, mut commands: Commands) {
    commands.write_message(WindowEvent::from(KeyboardInput {
        key_code: KeyCode::KeyL,
        logical_key: Key::Character("l".into()),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: *window,
    }));
    commands.trigger(ChangeSpeed::Slide(1.0));
}

#[derive(Resource)]
struct Clicked;

fn click_once(name: String) -> impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, ()> {
    let click = move |window: Single<Entity, With<Window>>,
                      controls: Query<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform)>,
                      mut commands: Commands| {
        let named = controls.iter().find(|(label, node, _)| label.0 == name && !node.is_empty());
        let Some((.., place)) = named else { return };
        let (window, button) = (*window, MouseButton::Left);
        commands.write_message(WindowEvent::from(CursorMoved {
            window,
            position: place.translation,
            delta: None,
        }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            commands.write_message(WindowEvent::from(MouseButtonInput { button, state, window }));
        }
        commands.insert_resource(Clicked);
    };
    click.run_if(not(resource_exists::<Clicked>))
}

#[derive(Resource, Default)]
struct Stopwatch {
    /// When each frame's systems began, and how long they took.
    frames: Vec<(Instant, Duration)>,
}

fn begin_frame(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.frames.push((Instant::now(), Duration::ZERO));
}

fn end_frame(mut stopwatch: ResMut<Stopwatch>, mut exit: MessageWriter<AppExit>) {
    let first = stopwatch.frames[0].0;
    let (began, taken) = stopwatch.frames.last_mut().unwrap();
    *taken = began.elapsed();
    if *began - first > WARM_UP + MEASURED {
        let frames: Vec<_> =
            stopwatch.frames.iter().filter(|(began, _)| *began - first > WARM_UP).collect();
        let frame =
            (frames[frames.len() - 1].0 - frames[0].0).as_secs_f64() / (frames.len() - 1) as f64;
        let ours: Vec<f64> = frames.iter().map(|(_, taken)| taken.as_secs_f64() * 1e3).collect();
        let mean = ours.iter().sum::<f64>() / ours.len() as f64;
        println!("{} {} {mean}", frame * 1e3, crate::median(ours));
        exit.write(AppExit::Success);
    }
}
