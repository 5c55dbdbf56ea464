//! `hanoi solve` into a pipe, against the textbook C recursion and against `cat`.
//!
//! It needs `cc`, `cmp`, `wc` and `taskset`, and 420 MB of scratch space.

use std::{
    env,
    error::Error,
    fs::File,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

const PLATES: &str = "24";
const RUNS: usize = 5;
/// How many times as fast as the C program `solve` should be.
const GOAL: f64 = 5.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let path = |name| scratch.path().join(name).display().to_string();
    let (program, moves) = (path("textbook"), path("moves.txt"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solve/textbook.c");
    finish(start(Command::new("cc").args(["-O2", "-o", &program, source]))?)?;

    let textbook = [program.as_str(), PLATES];
    let solve = [env!("CARGO_BIN_EXE_hanoi"), "solve", "--plates", PLATES];
    let file = File::create(&moves)?;
    finish(start(pinned(&textbook).stdout(file.try_clone()?))?)?;
    // Writing it back to disk later would disturb the timings.
    file.sync_all()?;
    pipe(&solve, &["cmp", "-s", "-", &moves])
        .map_err(|error| format!("the bytes differ: {error}"))?;
    let bytes = file.metadata()?.len();
    println!("{PLATES} plates, {bytes} equal bytes, one core, median of {RUNS} runs");

    let [textbook, solve, cat] = medians([&textbook, &solve, &["cat", &moves]])?;
    for (name, time) in [("textbook C", textbook), ("hanoi solve", solve), ("cat", cat)] {
        let ratio = textbook.div_duration_f64(time);
        println!("{name:<12} {:>6.3} s {ratio:>6.1} x", time.as_secs_f64());
    }
    if textbook.div_duration_f64(solve) < GOAL {
        return Err(format!("solve is less than {GOAL} times as fast as the C program").into());
    }
    Ok(())
}

/// The writers take turns, so that a busy moment slows them all alike.
fn medians<const N: usize>(writers: [&[&str]; N]) -> Outcome<[Duration; N]> {
    let mut times = writers.map(|_| Vec::new());
    for _ in 0..RUNS {
        for (writer, times) in writers.iter().zip(&mut times) {
            let began = Instant::now();
            pipe(writer, &["wc", "-c"])?;
            times.push(began.elapsed());
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1))
}

/// Runs `writer | reader`, both on one core.
fn pipe(writer: &[&str], reader: &[&str]) -> Outcome<()> {
    let mut writer = start(pinned(writer).stdout(Stdio::piped()))?;
    let output = writer.stdout.take().ok_or("the writer has no pipe")?;
    let reader = start(pinned(reader).stdin(output).stdout(Stdio::null()))?;
    finish(reader).and(finish(writer))
}

fn pinned(arguments: &[&str]) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0"]).args(arguments);
    command
}

fn start(command: &mut Command) -> Outcome<Child> {
    command.spawn().map_err(|error| format!("cannot run {command:?}: {error}").into())
}

fn finish(mut child: Child) -> Outcome<()> {
    let status = child.wait()?;
    if status.success() { Ok(()) } else { Err(format!("a command ended with {status}").into()) }
}
