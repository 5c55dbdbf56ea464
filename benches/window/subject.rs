//! The apps that are measured. Each prints its mean frame time and our systems' median share.

use std::time::{Duration, Instant};

use bevy::{prelude::*, winit::WinitSettings};
use clap::Parser;
use hanoi::{
    app::{
        Phase,
        inspect::{LearnRequest, Request, SpeedChange, Tab},
        windowed_app,
    },
    options::Options,
};

/// Top speed is over in five seconds, so both of these fit within that.
const WARM_UP: Duration = Duration::from_millis(1800);
const MEASURED: Duration = Duration::from_secs(4);

pub fn run(subject: &str, flags: &[String]) {
    let mut app = match subject {
        "idle" | "empty" => empty(Msaa::default()),
        "empty-no-msaa" => empty(Msaa::Off),
        "learn" => learn(&flags[0]),
        _ => game(flags.iter().map(String::as_str)),
    };
    // Every subject draws as fast as it can, with or without the focus.
    app.insert_resource(WinitSettings::continuous());
    if subject != "idle" {
        app.init_resource::<Stopwatch>();
        app.add_systems(
            Update,
            (begin_frame.before(Phase::Elapse), end_frame.after(Phase::Style).after(begin_frame)),
        );
    }
    app.run();
}

fn empty(msaa: Msaa) -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins);
    app.world_mut().spawn((Camera2d, msaa));
    app
}

fn game<'a>(flags: impl IntoIterator<Item = &'a str>) -> App {
    windowed_app(&Options::parse_from(["hanoi"].into_iter().chain(flags))).unwrap()
}

fn learn(tab: &str) -> App {
    let tab = [Tab::Recursion, Tab::Map, Tab::Counter]
        .into_iter()
        .find(|known| format!("{known:?}") == tab)
        .unwrap();
    let mut app = game(["--plates", "64", "--watch"]);
    let requests = [
        Request::Learn(LearnRequest::Toggle),
        Request::Learn(LearnRequest::Tab(tab)),
        Request::Speed(SpeedChange::Slide(1.0)),
    ];
    let ask = move |mut commands: Commands| {
        requests.into_iter().for_each(|request| commands.trigger(request))
    };
    app.add_systems(Update, ask.run_if(run_once));
    app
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
        let ours = crate::median(frames.iter().map(|(_, taken)| taken.as_secs_f64()).collect());
        println!("{} {}", frame * 1e3, ours * 1e3);
        exit.write(AppExit::Success);
    }
}
