//! `hanoi export` and `hanoi import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{error::Error, fs::File, process::ExitCode, sync::Arc};

use super::exit::{after_writing, refuse};
use crate::game::{Backup, BackupError, Imported, Progress, SavedGames};
use crate::storage::{Folder, Subject, Trouble, write_file};
use crate::{quoting::printable, words::counted};

pub fn export(path: &Path, data_dir: Option<PathBuf>) -> ExitCode {
    write_copy(path, data_dir)
        .unwrap_or_else(|reason| refuse(format_args!("cannot export to {}: {reason}", name(path))))
}

fn write_copy(path: &Path, data_dir: Option<PathBuf>) -> Result<ExitCode, Box<dyn Error>> {
    let text = open(data_dir)?.export().to_text().ok_or(BackupError::TooLarge)?;
    if path == Path::new("-") {
        return Ok(after_writing(io::stdout().write_all(text.as_bytes()), ExitCode::SUCCESS));
    }
    Ok(write_file(path, &text).map(|()| ExitCode::SUCCESS)?)
}

pub fn import(path: &Path, data_dir: Option<PathBuf>) -> ExitCode {
    match merge(path, data_dir) {
        Ok(gains) => after_writing(writeln!(io::stdout(), "{}", report(gains)), ExitCode::SUCCESS),
        Err(reason) => refuse(format_args!("cannot import {}: {reason}", name(path))),
    }
}

fn merge(path: &Path, data_dir: Option<PathBuf>) -> Result<Imported, Box<dyn Error>> {
    let is_piped = path == Path::new("-");
    let backup =
        if is_piped { Backup::read(io::stdin()) } else { Backup::read(File::open(path)?) }?;
    let mut progress = open(data_dir)?;
    let imported = progress.import(backup);
    progress.flush();
    match progress.cannot_save() {
        Some(Trouble::CannotSave(what, cause)) => {
            Err(format!("the {what} cannot be saved: {cause}").into())
        }
        Some(trouble) => Err(trouble.clone().into()),
        None => Ok(imported),
    }
}

/// What is stored. It refuses if a file is out of reach, since only a part would be copied.
fn open(data_dir: Option<PathBuf>) -> Result<Progress, Trouble> {
    let mut progress = Progress::open(Arc::new(Folder::new(data_dir)));
    for trouble in progress.take_troubles() {
        match trouble {
            Trouble::Newer(what) | Trouble::CannotOpen(what, _) if what != Subject::Settings => {
                return Err(trouble);
            }
            // With standard error closed there is nowhere left to say it.
            _ => _ = writeln!(io::stderr(), "warning: {trouble}"),
        }
    }
    Ok(progress)
}

fn report(Imported { results, wins, games, games_left_out }: Imported) -> String {
    let parts = [(results, "best result"), (wins, "past win"), (games, "unfinished game")];
    let [results, wins, games] = parts.map(|(count, noun)| counted(count as u64, noun));
    let mut report = format!("Added {results}, {wins} and {games}.");
    if games_left_out > 0 {
        let left_out = counted(games_left_out as u64, "unfinished game");
        report += &format!(" Left out {left_out}, because only {} are kept.", SavedGames::LIMIT);
    }
    report
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
