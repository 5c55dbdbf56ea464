//! `hanoi grade`: runs each program in a folder, and prints a row for it.
//!
//! An entry's files (`sources`) become a command (`program`), which is run within limits
//! (`process`) and judged (`grader`) once for each plate count. The runs make a `row`.

mod grader;
mod process;
mod program;
mod row;
mod sources;

use std::{
    collections::HashMap,
    fs,
    io::{self, IsTerminal, Write},
    path::{self, PathBuf},
    process::ExitCode,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use self::{grader::Grader, process::CANCELLED, row::Row};
use super::exit::{after_writing, refuse};
use crate::options::GradeFlags;

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

pub fn grade(flags: &GradeFlags) -> ExitCode {
    let (grader, entries) = match (Grader::new(flags), entries(flags)) {
        (Ok(grader), Ok(entries)) => (grader, entries),
        (Err(error), _) => return refuse(error),
        (_, Err(error)) => return refuse(error),
    };
    if let Err(error) = ctrlc::set_handler(|| CANCELLED.store(true, Ordering::Relaxed)) {
        return refuse(error);
    }
    let (mut output, mut rows) = (io::stdout(), Vec::new());
    let graded = grade_all(&grader, &entries, |row| {
        if !flags.json {
            writeln!(output, "{}", row.tab_separated())?;
        }
        rows.push(row);
        Ok(())
    });
    match graded {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => ExitCode::from(INTERRUPTED),
        Ok(()) if flags.json => {
            let written = serde_json::to_writer(&mut output, &rows).map_err(io::Error::from);
            after_writing(written.and_then(|()| writeln!(output)), ExitCode::SUCCESS)
        }
        written => after_writing(written, ExitCode::SUCCESS),
    }
}

/// The entries' paths are absolute, because programs run elsewhere.
fn entries(flags: &GradeFlags) -> Result<Vec<PathBuf>, String> {
    let mut entries = (path::absolute(&flags.folder).and_then(|it| sources::contents(&it)))
        .map_err(|error| format!("cannot open the folder {}: {error}", flags.folder.display()))?;
    if let Some(keep) = &flags.keep {
        let keep = (fs::create_dir_all(keep).and_then(|()| keep.canonicalize()))
            .map_err(|error| format!("cannot make the folder {}: {error}", keep.display()))?;
        entries.retain(|entry| !entry.canonicalize().is_ok_and(|entry| entry == keep));
    }
    Ok(entries)
}

/// Grades entries side by side, and hands their rows to `take` in the entries' order.
fn grade_all(
    grader: &Grader,
    entries: &[PathBuf],
    mut take: impl FnMut(Row) -> io::Result<()>,
) -> io::Result<()> {
    let (next, (sender, finished)) = (AtomicUsize::new(0), mpsc::channel());
    let work = |sender: mpsc::Sender<_>| {
        while !CANCELLED.load(Ordering::Relaxed) {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(entry) = entries.get(index) else { break };
            // Nobody listens once grading has been given up.
            let _ = sender.send((index, grader.grade(entry)));
        }
    };
    thread::scope(|scope| {
        let workers = thread::available_parallelism().map_or(1, usize::from).max(2);
        for sender in vec![sender; workers] {
            scope.spawn(move || work(sender));
        }
        let mut waiting = HashMap::new();
        let result = (0..entries.len()).try_for_each(|due| {
            while !waiting.contains_key(&due) && !CANCELLED.load(Ordering::Relaxed) {
                let progress = format!("Graded {} of {}", due + waiting.len(), entries.len());
                show_progress(&progress);
                waiting.extend(finished.recv());
                show_progress(&" ".repeat(progress.len()));
            }
            // A row that Ctrl+C cut short would blame its program.
            let row = waiting.remove(&due).filter(|_| !CANCELLED.load(Ordering::Relaxed));
            take(row.ok_or(io::ErrorKind::Interrupted)??)
        });
        CANCELLED.store(true, Ordering::Relaxed);
        result
    })
}

/// Writes over the last progress, on a terminal only.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{text}\r");
    }
}
