//! Downloading a file, choosing one, and the share sheet. The other half is `assets/web/files.js`.

use bevy::prelude::*;

use super::page;
use crate::{
    app::engine::{
        notice::Notice,
        platform::events::{AskForFile, CopyText, FileChosen, SaveFile, ShareText},
        wake::Wake,
    },
    say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shared>().add_systems(PreUpdate, collect_answers).add_observer(share);
    // The browser tells of a download itself, and never tells the page whether it was kept.
    app.add_observer(|file: On<SaveFile>| page::post("saveFile", [&file.name, &file.text]));
    app.add_observer(|_: On<AskForFile>| page::post("chooseFile", FileChosen::LIMIT));
}

/// What to put on the clipboard if the share sheet turns out not to work.
#[derive(Resource, Default)]
struct Shared(Option<CopyText>);

fn share(request: On<ShareText>, mut shared: ResMut<Shared>, mut commands: Commands) {
    if page::ask("canShare") == Some(true) {
        page::post("share", &request.0.text);
        shared.0 = Some(request.0.clone());
    } else {
        commands.trigger(request.0.clone());
    }
}

fn collect_answers(mut shared: ResMut<Shared>, mut wake: ResMut<Wake>, mut commands: Commands) {
    if let Some(copy) = page::collect::<()>("shareRefused").last().and_then(|()| shared.0.take()) {
        commands.trigger(copy);
    }
    if page::collect::<()>("fileUnreadable").last().is_some() {
        commands.trigger(Notice::Warning(say!("file-not-read")));
    }
    while let Some(bytes) = page::collect_bytes("fileChosen") {
        commands.trigger(FileChosen(bytes));
        wake.settle();
    }
}
