//! `hanoi grade`: runs each program in a folder, and prints a row for it.
//!
//! An entry's files (`sources`) become a command (`program`), which is run within limits
//! (`process`) and judged (`grader`) once for each plate count. The runs make a `row`.

mod grader;
mod process;
mod program;
mod row;
mod sources;

use std::io::{self, IsTerminal, Write};
use std::path::{self, PathBuf};
use std::sync::{Mutex, OnceLock, atomic::Ordering};
use std::{error::Error, fs, process::ExitCode, thread};

use super::check::write_json;
use super::exit::{after_writing, refuse};
use crate::move_list::{Checker, ListErrorKind};
use crate::options::GradeFlags;
use process::CANCELLED;

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

pub fn grade(flags: &GradeFlags) -> ExitCode {
    match prepare(flags).map(|entries| grade_all(&entries, flags)) {
        Err(error) => refuse(error),
        Ok(Err(error)) if error.kind() == io::ErrorKind::Interrupted => INTERRUPTED.into(),
        Ok(written) => after_writing(written, ExitCode::SUCCESS),
    }
}

/// Gives the entries, by absolute paths because programs run elsewhere.
fn prepare(flags: &GradeFlags) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    // Flags that make no puzzle are no student's fault.
    for puzzle in &flags.puzzles.0 {
        let trial =
            Checker::new(Box::new(io::empty()), flags.list.request(puzzle.clone())).finish();
        trial.err().filter(|error| error.kind() == ListErrorKind::BadPuzzle).map_or(Ok(()), Err)?;
    }
    let mut entries = (path::absolute(&flags.folder).and_then(|it| sources::contents(&it)))
        .map_err(|error| format!("cannot open the folder {}: {error}", flags.folder.display()))?;
    if let Some(keep) = &flags.keep {
        let keep = (fs::create_dir_all(keep).and_then(|()| keep.canonicalize()))
            .map_err(|error| format!("cannot make the folder {}: {error}", keep.display()))?;
        entries.retain(|entry| !entry.canonicalize().is_ok_and(|entry| entry == keep));
    }
    ctrlc::set_handler(|| CANCELLED.store(true, Ordering::Relaxed))?;
    Ok(entries)
}

/// Grades entries side by side, and writes their rows in the entries' order.
fn grade_all(entries: &[PathBuf], flags: &GradeFlags) -> io::Result<()> {
    let rows = Vec::from_iter(entries.iter().map(|_| OnceLock::new()));
    let (queue, is_cancelled) =
        (Mutex::new(entries.iter().zip(&rows)), || CANCELLED.load(Ordering::Relaxed));
    let work = || {
        while let Some((entry, row)) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            row.get_or_init(|| (!is_cancelled()).then(|| grader::grade(entry, flags)));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).max(2) {
            scope.spawn(work);
        }
        let written = rows.iter().enumerate().map(|(graded, row)| {
            let progress = format!("Graded {graded} of {}", rows.len());
            show_progress(&progress);
            // A row that Ctrl+C cut short would blame its program.
            let row = row.wait().as_ref().filter(|_| !is_cancelled());
            show_progress(&" ".repeat(progress.len()));
            let row = row.ok_or(io::ErrorKind::Interrupted)?.as_ref();
            let row = row.map_err(|error| io::Error::other(error.to_string()))?;
            if !flags.list.json {
                writeln!(io::stdout(), "{}", row.tab_separated())?;
            }
            Ok(row)
        });
        let rows: io::Result<Vec<_>> = written.collect();
        // After an error there may still be programs to end.
        CANCELLED.store(true, Ordering::Relaxed);
        if flags.list.json { write_json(&mut io::stdout(), &rows?) } else { rows.map(drop) }
    })
}

/// Writes over the last progress, on a terminal only.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{text}\r");
    }
}
