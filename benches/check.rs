//! `hanoi check` on one game in three forms, against `wc -w` on its plain text.
//!
//! It needs `wc`, and 300 MB of scratch space.

use std::{
    env,
    error::Error,
    fs::File,
    io::{BufWriter, Write},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use hanoi::puzzle::Puzzle;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
const PLATES: u8 = 22;
const RUNS: usize = 5;
/// How many times as long as `wc -w` a list may take.
const GOAL: f64 = 2.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    let [text, numbered, json] = ["text", "numbered", "json"].map(|name| scratch.path().join(name));
    for (path, format) in [(&text, "text"), (&json, "json")] {
        let arguments = ["solve", "--plates", &PLATES.to_string(), "--format", format];
        finish(Command::new(HANOI).args(arguments).stdout(File::create(path)?))?;
    }
    let mut file = BufWriter::new(File::create(&numbered)?);
    for (number, step) in (1..).zip(Puzzle::classic(PLATES)?.solve().moves()) {
        writeln!(file, "{number}. {step}")?;
    }
    file.into_inner()?.sync_all()?;

    let check = [HANOI, "check"];
    let cases = [(["wc", "-w"], &text), (check, &text), (check, &numbered), (check, &json)];
    let mut times = cases.map(|_| Vec::new());
    // They take turns, so that a busy moment slows them all alike.
    for _ in 0..RUNS {
        for (&(command, list), times) in cases.iter().zip(&mut times) {
            times.push(time(command, list)?);
        }
    }
    let times = times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
    println!("{PLATES} plates, median of {RUNS} runs");
    for (name, time) in ["wc -w", "plain text", "numbered lines", "JSON"].iter().zip(times) {
        let ratio = time.div_duration_f64(times[0]);
        println!("{name:<15} {:>6.3} s {ratio:>5.2} x", time.as_secs_f64());
    }
    if times.iter().any(|time| time.div_duration_f64(times[0]) > GOAL) {
        return Err(format!("check takes more than {GOAL} times as long as wc -w").into());
    }
    Ok(())
}

fn time([program, argument]: [&str; 2], list: &Path) -> Outcome<Duration> {
    let began = Instant::now();
    finish(Command::new(program).arg(argument).stdin(File::open(list)?).stdout(Stdio::null()))?;
    Ok(began.elapsed())
}

fn finish(command: &mut Command) -> Outcome<()> {
    let status = command.status()?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}
