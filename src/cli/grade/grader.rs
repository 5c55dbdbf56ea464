//! Runs one entry with each plate count, and judges what it prints.

use std::{fs, io, path::Path};

use super::process::{self, Ending, Finished, Limits};
use super::program::{NotRun, Program};
use super::row::{Grade, Row, Run};
use super::sources;
use crate::{
    cli::check::summary,
    move_list::{self, Checker, ListError, ListErrorKind, Origin, Report, Request, Verdict},
    options::{GradeFlags, PuzzleFlags},
    quoting::excerpt,
};

/// Errors which show that a program never got to its work, each with how its row begins.
const OBSTACLES: [(&[&str], &str); 4] = [
    (&["SyntaxError", "IndentationError", "TabError"], "compile error"),
    (&["ModuleNotFoundError", "Cannot find module", "Cannot find package"], "a library is missing"),
    (&["TclError", "HeadlessException"], "it needs a window"),
    (&["EOFError", "NoSuchElementException"], "it asks for more input, which --input gives"),
];

pub(super) struct Grader<'a> {
    flags: &'a GradeFlags,
    requests: Vec<Request>,
}

impl<'a> Grader<'a> {
    /// Flags that make no puzzle are refused here, since they are no student's fault.
    pub fn new(flags: &'a GradeFlags) -> Result<Self, ListError> {
        let mut requests = Vec::new();
        for puzzle in &flags.puzzles.0 {
            let (names, pattern) = (flags.names.clone(), flags.pattern.clone());
            let request = Request { flags: puzzle.clone(), names, pattern, ..Request::default() };
            match Checker::new(Box::new(io::empty()), request.clone()).finish() {
                Err(error) if error.kind() == ListErrorKind::BadPuzzle => return Err(error),
                _ => requests.push(request),
            }
        }
        Ok(Self { flags, requests })
    }

    /// An error is the grader's own, such as a full disk.
    pub fn grade(&self, entry: &Path) -> io::Result<Row> {
        let (name, scratch) = (sources::name(entry), tempfile::tempdir()?);
        let mut runs = Vec::new();
        let program = match Program::of(entry, scratch.path()) {
            Ok(program) => program,
            Err(not_run) => return self.not_run(name, not_run),
        };
        for request in &self.requests {
            let sized = request.flags.sizing_board().map(|board| board.plate_count());
            let plates = request.flags.plates.or(sized).unwrap_or_default();
            // From 20 plates on the limit doubles with the moves, as far as 1 GB.
            let megabytes = 64 << (plates.clamp(19, 23) - 19);
            let limits = Limits { time: self.flags.time_limit, megabytes };
            let finished = match program.run(&[plates.to_string()], &self.input(plates), limits) {
                Ok(finished) => finished,
                Err(not_run) => return self.not_run(name, not_run),
            };
            let errors = process::written(&finished.errors);
            let stem = if self.requests.len() > 1 { &format!("{name}.{plates}") } else { &name };
            if let Some(folder) = &self.flags.keep {
                fs::copy(&finished.output, folder.join(format!("{stem}.out")))?;
            }
            self.keep_errors(stem, &errors)?;
            runs.push(judge(&finished, &errors, request, plates, limits));
        }
        Ok(Row::new(name, runs))
    }

    fn input(&self, plates: u8) -> String {
        let lines = String::from_iter(self.flags.input.iter().map(|line| format!("{line}\n")));
        let first = if lines.contains("{plates}") { "" } else { "{plates}\n" };
        format!("{first}{lines}").replace("\\n", "\n").replace("{plates}", &plates.to_string())
    }

    fn not_run(&self, name: String, NotRun { reason, errors }: NotRun) -> io::Result<Row> {
        self.keep_errors(&name, &errors)?;
        Ok(Row { name, grade: Grade::NotRun, reason, runs: Vec::new() })
    }

    fn keep_errors(&self, stem: &str, errors: &str) -> io::Result<()> {
        let folder = self.flags.keep.as_ref().filter(|_| !errors.is_empty());
        folder.map_or(Ok(()), |folder| fs::write(folder.join(format!("{stem}.err")), errors))
    }
}

fn check(output: &Path, request: Request) -> Result<Report, ListError> {
    Checker::new(move_list::open(output)?, request).finish()
}

/// Only the output decides a pass, since a `void main` may end with any code.
fn judge(finished: &Finished, errors: &str, request: &Request, plates: u8, limits: Limits) -> Run {
    let mut run = Run {
        plates,
        grade: Grade::Fail,
        reason: format!("stopped: more than {} MB of output", limits.megabytes),
        moves: None,
        solves_plates: None,
        is_flawless: false,
    };
    // The lines of a stack trace are indented, and the one that names the error is not.
    let lines = errors.lines().filter(|line| !line.starts_with(char::is_whitespace));
    let mut lines =
        lines.filter(|it| ["Error", "Exception", "error"].iter().any(|word| it.contains(word)));
    let error = lines.next_back().or(errors.trim_end().lines().next_back());
    let error = error.map(|line| format!(": {}", excerpt(line))).unwrap_or_default();
    let (trouble, is_quiet_exit) = match finished.ending {
        Ending::TooMuchOutput => return run,
        Ending::TimedOut => {
            (Some(format!("timed out after {} s", limits.time.as_secs_f64())), false)
        }
        Ending::Exited(status) => (
            (!status.success())
                .then(|| format!("crashed with {}{error}", process::status_in_words(status))),
            status.code().is_some() && errors.is_empty(),
        ),
    };

    let outcome = check(&finished.output, request.clone());
    let report = outcome.as_ref().ok();
    run.moves = report.map(|report| report.moves.len());
    if report.is_some_and(|report| report.verdict() == Verdict::Solved) {
        (run.grade, run.solves_plates) = (Grade::Pass, Some(plates));
        run.is_flawless = trouble.is_none()
            && run.moves.map(|it| it as u128) == report.and_then(|it| it.fewest().exact());
    } else if trouble.is_none() || is_quiet_exit {
        let flags = PuzzleFlags { plates: None, ..request.flags.clone() };
        let own = check(&finished.output, Request { flags, ..request.clone() }).ok();
        let own = own.filter(|it| it.verdict() == Verdict::Solved && it.origin != Origin::Named);
        run.solves_plates = own.map(|own| own.puzzle.plate_count());
    }

    let verdict = outcome.as_ref().map_or_else(|error| format!("error: {error}"), summary);
    let obstacle =
        OBSTACLES.iter().find(|(signs, _)| signs.iter().any(|sign| error.contains(sign)));
    run.reason = match (trouble, obstacle) {
        (None, _) => verdict,
        (Some(trouble), _) if run.grade == Grade::Pass || is_quiet_exit && report.is_some() => {
            format!("{verdict} ({trouble})")
        }
        (Some(_), Some((_, obstacle))) if run.moves.is_none_or(|moves| moves == 0) => {
            run.grade = Grade::NotRun;
            format!("{obstacle}{error}")
        }
        (Some(trouble), _) => trouble,
    };
    run
}
