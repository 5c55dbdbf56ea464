//! Downloading a file, and choosing one. The other half is `assets/web/files.js`.

use bevy::prelude::*;

use super::page;
use crate::app::engine::platform::events::{AskForFile, FileChosen, SaveFile};
use crate::app::engine::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, collect_answers);
    // The browser tells of a download itself, and never tells the page whether it was kept.
    app.add_observer(|file: On<SaveFile>| page::post("saveFile", [&file.name, &file.text]));
    app.add_observer(|_: On<AskForFile>| page::post("chooseFile", FileChosen::LIMIT));
}

fn collect_answers(mut wake: ResMut<Wake>, mut commands: Commands) {
    for _ in page::collect::<()>("fileChosen") {
        commands.trigger(FileChosen(page::collect_bytes("file")));
        wake.settle();
    }
}
