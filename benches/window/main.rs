//! The game's window against an empty Bevy window, both under Xvfb.

mod screen;
mod subject;

use std::{env, thread::sleep, time::Duration};

use screen::{Program, Screen};

const ROUNDS: usize = 5;
const AUTO_PLAY: Duration = Duration::from_secs(6);
const AT_REST: Duration = Duration::from_secs(20);

// The goals. The first three are ratios to the empty window.
const FRAME_GOAL: f64 = 1.0;
const FRAME_GOAL_WITHOUT_MSAA: f64 = 1.5;
const MEMORY_GOAL: f64 = 1.05;
const FIRST_MOVE_GOAL_SECONDS: f64 = 1.5;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, subject, flags @ ..] = &arguments[..]
        && flag == "--subject"
    {
        return subject::run(subject, flags);
    }
    let screen = Screen::new();
    frame_times(&screen);
    launch(&screen);
    first_move(&screen);
    memory(&screen);
    rest(&screen);
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn against(goal: f64, figure: f64) -> String {
    format!("{figure:.2} (goal {goal}: {})", if figure <= goal { "met" } else { "MISSED" })
}

/// Measures each in turn, round after round, so that a slow moment hits all alike.
fn medians<const N: usize>(
    programs: [Program; N],
    rounds: usize,
    measure: impl Fn(Program) -> f64,
) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..rounds).map(|_| programs.map(&measure)).collect();
    std::array::from_fn(|index| median(rounds.iter().map(|round| round[index]).collect()))
}

fn frame_times(screen: &Screen) {
    let programs = [
        "empty",
        "empty-no-msaa",
        "game --plates 8 --watch --speed 8",
        "game --plates 64 --watch --speed 60",
    ];
    let times = medians(programs.map(Program::Subject), ROUNDS, |program| {
        screen.start(program).figures()[0]
    });
    println!("frame time");
    for (name, time) in programs.into_iter().zip(times) {
        println!("  {name:<38}{time:6.1} ms");
        if name.starts_with("game") {
            println!("    of empty {}", against(FRAME_GOAL, time / times[0]));
            println!("    of no MSAA {}", against(FRAME_GOAL_WITHOUT_MSAA, time / times[1]));
        }
    }
    println!("our systems, at 64 plates and top speed");
    for tab in ["Recursion", "Map", "Counter"] {
        let time = screen.start(Program::Subject(&format!("learn {tab}"))).figures()[1];
        println!("  {tab:<38}{time:6.2} ms");
    }
}

fn launch(screen: &Screen) {
    let programs = [Program::Subject("idle"), Program::Hanoi("")];
    let [empty, game] =
        medians(programs, 7, |program| screen.start(program).first_picture.as_secs_f64() * 1e3);
    println!(
        "launch to first picture\n  empty {empty:.0} ms, game {game:.0} ms: {:.2} of empty",
        game / empty
    );
}

fn first_move(screen: &Screen) {
    let program = Program::Subject("first-move --plates 12 --pegs 4 --watch");
    let [seconds] = medians([program], ROUNDS, |program| screen.start(program).seconds_to_finish());
    println!("launch to the first move of 12 plates on 4 pegs, in seconds");
    println!("  {}", against(FIRST_MOVE_GOAL_SECONDS, seconds));
}

fn memory(screen: &Screen) {
    println!("peak memory");
    let peaks = [Program::Subject("idle"), Program::Hanoi("--plates 64 --watch --speed 60")].map(
        |program| {
            let running = screen.start(program);
            [AUTO_PLAY, AUTO_PLAY * 9].map(|longer| {
                sleep(longer);
                running.peak_megabytes()
            })
        },
    );
    for (index, time) in [AUTO_PLAY, AUTO_PLAY * 10].into_iter().enumerate() {
        let (empty, game) = (peaks[0][index], peaks[1][index]);
        println!(
            "  after {time:?}: empty {empty:.1} MB, game {game:.1} MB; of empty {}",
            against(MEMORY_GOAL, game / empty)
        );
    }
}

fn rest(screen: &Screen) {
    println!("at rest, as a share of one core");
    for (name, flags, keys) in [("menu", "", "F2"), ("clock ticking", "--plates 8", "1 2")] {
        let running = screen.start(Program::Hanoi(flags));
        screen.press(keys);
        sleep(Duration::from_secs(3));
        let before = running.cpu_time();
        sleep(AT_REST);
        println!(
            "  {name:<38}{:6.1}%",
            (running.cpu_time() - before).div_duration_f64(AT_REST) * 100.0
        );
    }
}
