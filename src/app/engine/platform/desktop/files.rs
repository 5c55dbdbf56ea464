//! The system's dialogs for saving and choosing a file.

use std::time::{Duration, Instant};
use std::{fs::File, path::Path};

use bevy::{prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};

use super::worker::Worker;
use crate::app::engine::platform::events::{AskForFile, FileChosen, SaveFile};
use crate::app::engine::{notice::Notice, signal::Signal};
use crate::{say, storage::write_file};

/// rfd answers alike for Cancel and for a desktop with no dialog. Nobody cancels this soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    // With no backlog, a double click opens no second dialog.
    let saver = Worker::new(app, 0);
    let chooser = saver.clone();
    app.add_observer(move |request: On<SaveFile>| {
        let SaveFile { name, text } = request.event().clone();
        saver.run(move || ask(|it| it.set_file_name(name).save_file(), |path| save(path, &text)));
    });
    app.add_observer(move |_: On<AskForFile>| {
        chooser.run(|| ask(AsyncFileDialog::pick_file, read))
    });
}

fn ask<Choice: Future<Output = Option<FileHandle>>>(
    show: impl FnOnce(AsyncFileDialog) -> Choice,
    then: impl FnOnce(&Path) -> Signal,
) -> Signal {
    let began = Instant::now();
    match block_on(show(AsyncFileDialog::new().add_filter("JSON", &["json"]))) {
        Some(file) => then(file.path()),
        None if began.elapsed() < QUICKEST_CANCEL => Notice::Warning(say!("file-no-dialog")).into(),
        None => Notice::Withdrawn.into(),
    }
}

fn save(path: &Path, text: &str) -> Signal {
    match write_file(path, text) {
        Ok(()) => Notice::Mention(say!("file-saved")).into(),
        Err(_) => Notice::Warning(say!("file-not-saved")).into(),
    }
}

fn read(path: &Path) -> Signal {
    FileChosen::read(File::open(path)).into()
}
