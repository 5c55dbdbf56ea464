//! The game's window against an empty Bevy window, both under Xvfb.

mod screen;
mod subject;

use std::{env, thread::sleep, time::Duration};

use screen::{Program, Screen};

const ROUNDS: usize = 5;
const AUTO_PLAY: Duration = Duration::from_secs(4);
const AT_REST: Duration = Duration::from_secs(12);

// Goals for memory and frame times are ratios to the empty window.
const MEMORY_GOAL: f64 = 1.1;
const OWN_SYSTEMS_GOAL_MILLISECONDS: f64 = 0.5;
const FIRST_MOVE_GOAL_SECONDS: f64 = 1.5;

const SECTIONS: [(&str, fn(&Screen)); 6] = [
    ("frames", frame_times),
    ("systems", own_systems),
    ("launch", launch),
    ("first-move", first_move),
    ("memory", memory),
    ("rest", rest),
];

/// Runs the sections that the arguments name, or else all of them.
fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, subject, flags @ ..] = &arguments[..]
        && flag == "--subject"
    {
        return subject::run(subject, flags);
    }
    let screen = Screen::new();
    for (name, section) in SECTIONS {
        if arguments.is_empty() || arguments.iter().any(|word| word == name) {
            section(&screen);
        }
    }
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
    let games = [
        ("game --plates 8 --watch --speed 8", 1.3),
        ("game --plates 64 --watch --speed 60", 1.5),
        ("game --plates 64 --pegs 6 --watch --speed 60", 1.5),
    ];
    let [eight, three_pegs, six_pegs] = games.map(|(flags, _)| flags);
    let programs = ["empty-no-msaa", eight, three_pegs, six_pegs].map(Program::Subject);
    let [empty, times @ ..] =
        medians(programs, ROUNDS, |program| screen.start(program).figures()[0]);
    println!("frame time\n  {:<46}{empty:5.1} ms", "empty, without MSAA");
    for ((name, goal), time) in games.into_iter().zip(times) {
        println!("  {name:<46}{time:5.1} ms; of empty {}", against(goal, time / empty));
    }
}

fn own_systems(screen: &Screen) {
    println!("our systems, at 64 plates and top speed, in milliseconds");
    let tabs = ["learn Recursion", "learn Map", "learn Counter"];
    let rounds: Vec<[Vec<f64>; 3]> = (0..ROUNDS)
        .map(|_| tabs.map(|tab| screen.start(Program::Subject(tab)).figures()))
        .collect();
    for (index, tab) in tabs.into_iter().enumerate() {
        // The widgets catch up in only some frames, which the median frame does not show.
        let [middle, mean] =
            [1, 2].map(|figure| median(rounds.iter().map(|round| round[index][figure]).collect()));
        let [middle, mean] = [middle, mean].map(|it| against(OWN_SYSTEMS_GOAL_MILLISECONDS, it));
        println!("  {tab:<18}median {middle}, mean {mean}");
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
    let [empty, without_msaa] = ["idle", "idle-no-msaa"].map(|subject| {
        let running = screen.start(Program::Subject(subject));
        sleep(AUTO_PLAY);
        running.peak_megabytes()
    });
    let running = screen.start(Program::Hanoi("--plates 64 --watch --speed 60"));
    let [game, later] = [AUTO_PLAY, AUTO_PLAY * 9].map(|longer| {
        sleep(longer);
        running.peak_megabytes()
    });
    println!("  game {game:.1} MB, and {later:.1} MB after ten times as long");
    for (name, baseline) in [("empty", empty), ("empty without MSAA", without_msaa)] {
        println!("  {name} {baseline:.1} MB; of that {}", against(MEMORY_GOAL, game / baseline));
    }
}

fn rest(screen: &Screen) {
    println!("at rest, as a percentage of one core");
    let cases = [("menu", "", "F2", 1.0), ("clock ticking", "--plates 8", "1 2", 3.0)];
    for (name, flags, keys, goal) in cases {
        let running = screen.start(Program::Hanoi(flags));
        screen.press(keys);
        sleep(Duration::from_secs(3));
        let before = running.cpu_time();
        sleep(AT_REST);
        let share = (running.cpu_time() - before).div_duration_f64(AT_REST);
        println!("  {name:<16}{}", against(goal, share * 100.0));
    }
}
