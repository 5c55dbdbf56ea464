//! Runs one entry with each plate count, and judges what it prints.

use std::process::{Command, ExitStatus};
use std::{fs, io, path::Path};

use super::process::{self, ERRORS, Ending, Limits, OUTPUT};
use super::row::{Grade, Row, Run};
use super::{program, sources};
use crate::move_list::{self, Checker, Origin, Report, Verdict};
use crate::options::{GradeFlags, PuzzleFlags};
use crate::{cli::check::summary, quoting::excerpt};

/// Errors which show that a program never got to its work, each with how its row begins.
const OBSTACLES: [(&[&str], &str); 5] = [
    (&["SyntaxError", "IndentationError", "TabError"], "compile error"),
    (&["ModuleNotFoundError", "ImportError", "Cannot find "], "an import is missing"),
    (&["FileNotFound", "ENOENT"], "it needs a file"),
    (&["TclError", "HeadlessException"], "it needs a window"),
    (&["EOFError", "NoSuchElementException"], "it asks for more input, which --input gives"),
];

/// An error is the grader's own, such as a folder that it cannot keep outputs in.
pub(super) fn grade(entry: &Path, flags: &GradeFlags) -> io::Result<Row> {
    let (name, scratch, mut runs) = (sources::name(entry), tempfile::tempdir()?, Vec::new());
    let not_run = |name: String, error: io::Error| {
        keep(scratch.path(), &name, flags)?;
        Ok(Row { name, grade: Grade::NotRun, reason: error.to_string(), runs: Vec::new() })
    };
    let program = match program::command(entry, scratch.path()) {
        Ok(program) => program,
        Err(error) => return not_run(name, error),
    };
    for puzzle in &flags.puzzles.0 {
        let run = match run(&program, puzzle, flags, scratch.path()) {
            Ok(run) => run,
            Err(error) => return not_run(name, error),
        };
        let stem = (flags.puzzles.0.len() > 1).then(|| format!("{name}.{}", run.plates));
        keep(scratch.path(), stem.as_ref().unwrap_or(&name), flags)?;
        runs.push(run);
    }
    Ok(Row::new(name, runs))
}

/// Saves the last command's output, and its errors if it had any.
fn keep(scratch: &Path, stem: &str, flags: &GradeFlags) -> io::Result<()> {
    let Some(folder) = &flags.keep else { return Ok(()) };
    for stream in [OUTPUT, ERRORS] {
        if scratch.join(stream).metadata().is_ok_and(|file| stream == OUTPUT || file.len() > 0) {
            fs::copy(scratch.join(stream), folder.join(format!("{stem}.{stream}")))?;
        }
    }
    Ok(())
}

/// Only the output decides a pass, since a `void main` may end with any code.
fn run(
    program: &Command,
    puzzle: &PuzzleFlags,
    flags: &GradeFlags,
    scratch: &Path,
) -> io::Result<Run> {
    let plates = puzzle.sized(1).map_err(io::Error::other)?.plate_count();
    let mut command = Command::new(program.get_program());
    command.args(program.get_args()).arg(plates.to_string());
    command.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // From 20 plates on the limit doubles with the moves, as far as 1 GB.
    let megabytes = 64 << (plates.clamp(19, 23) - 19);
    let limits = Limits { time: flags.time_limit, megabytes };
    let ending = process::run(command, &input(flags, plates), limits, scratch)?;

    if matches!(ending, Ending::TooMuchOutput) {
        let reason = format!("stopped: more than {megabytes} MB of output");
        return Ok(Run { plates, reason, ..Run::default() });
    }

    let error = last_error(&process::written(&scratch.join(ERRORS)));
    let check = |puzzle| {
        Checker::new(move_list::open(&scratch.join(OUTPUT))?, flags.list.request(puzzle)).finish()
    };
    let outcome = check(puzzle.clone());
    let is_solved = |report: &Report| report.verdict() == Verdict::Solved;
    let moves = outcome.as_ref().ok().map(|report| report.moves.len());
    let passes = outcome.as_ref().is_ok_and(is_solved);
    // With moves and no error message, an exit code is no sign of a crash.
    let is_quiet = matches!(ending, Ending::Exited(it) if it.code().is_some() && error.is_empty());
    let is_quiet = is_quiet && moves.is_some();
    let trouble = match ending {
        Ending::Exited(status) if status.success() => None,
        Ending::Exited(status) if is_quiet => Some(format!("ended with {}", in_words(status))),
        Ending::Exited(status) => Some(format!("crashed with {}{error}", in_words(status))),
        _ => Some(format!("timed out after {} s", limits.time.as_secs_f64())),
    };
    let fewest = outcome.as_ref().ok().and_then(|report| report.fewest().exact());
    let is_flawless = passes && trouble.is_none() && fewest == moves.map(|moves| moves as u128);
    let solves_plates = passes.then_some(plates).or_else(|| {
        let own = check(PuzzleFlags { plates: None, ..puzzle.clone() }).ok().filter(is_solved)?;
        (own.origin != Origin::Named).then(|| own.puzzle.plate_count())
    });

    let verdict = outcome.as_ref().map_or_else(|error| format!("error: {error}"), summary);
    let obstacle = OBSTACLES.iter().find(|(signs, _)| signs.iter().any(|it| error.contains(it)));
    let grade = if passes { Grade::Pass } else { Grade::Fail };
    let (grade, reason) = match (trouble, obstacle) {
        (None, _) => (grade, verdict),
        (Some(it), _) if passes || is_quiet => (grade, format!("{verdict} ({it})")),
        (_, Some((_, obstacle))) if moves < Some(1) => {
            (Grade::NotRun, format!("{obstacle}{error}"))
        }
        (Some(trouble), _) => (grade, trouble),
    };
    Ok(Run { plates, grade, reason, moves, solves_plates, is_flawless })
}

fn input(flags: &GradeFlags, plates: u8) -> String {
    let lines = String::from_iter(flags.input.iter().map(|line| format!("{line}\n")));
    let first = if lines.contains("{plates}") { "" } else { "{plates}\n" };
    format!("{first}{lines}").replace("\\n", "\n").replace("{plates}", &plates.to_string())
}

/// `exit code 3`, or `signal SEGV` for a status that displays as `signal: 11 (SIGSEGV)`.
fn in_words(status: ExitStatus) -> String {
    let text = status.to_string().replace("(SIG", "(signal ");
    let signal = text.split(['(', ')']).nth(1).unwrap_or(&text);
    status.code().map_or(signal.to_owned(), |code| format!("exit code {code}"))
}

/// The line that names a program's error, after a colon. The lines of a stack trace are indented.
fn last_error(errors: &str) -> String {
    let lines = || errors.lines().rev().filter(|it| it.starts_with(|it: char| !it.is_whitespace()));
    let is_error = |line: &&str| ["Error", "Exception", "error"].iter().any(|it| line.contains(it));
    let line = lines().find(is_error).or(lines().next());
    line.map(|line| format!(": {}", excerpt(line))).unwrap_or_default()
}
