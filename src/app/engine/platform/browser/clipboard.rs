//! Copying and pasting, by way of the page.
//!
//! Bevy's clipboard reports success before the browser has answered, and throws where there is
//! none. Where the browser refuses, the page offers a box to copy from or paste into.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::page;
use crate::app::engine::platform::events::{AskForPaste, CopyText, Pasted, ShareText};
use crate::app::engine::{notice::Notice, wake::Wake};
use crate::language::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unanswered>().add_systems(PreUpdate, collect_answers);
    app.add_observer(copy)
        .add_observer(share)
        .add_observer(|_: On<AskForPaste>| page::post("paste", ()));
}

/// What to say for each copy that the browser has yet to answer, if it succeeds.
#[derive(Resource, Default, Deref, DerefMut)]
struct Unanswered(VecDeque<Phrase>);

fn copy(request: On<CopyText>, mut unanswered: ResMut<Unanswered>) {
    unanswered.push_back(request.done.clone());
    page::post("copy", &request.text);
}

/// The page copies the text where there is no share sheet, and answers as it does for a copy.
fn share(request: On<ShareText>, mut unanswered: ResMut<Unanswered>) {
    unanswered.push_back(request.0.done.clone());
    page::post("share", &request.0.text);
}

fn collect_answers(
    mut unanswered: ResMut<Unanswered>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    for is_copied in page::collect::<bool>("copied") {
        if let Some(done) = unanswered.pop_front().filter(|_| is_copied) {
            commands.trigger(Notice::Mention(done));
            wake.settle();
        }
    }
    while let Some(list) = page::collect_bytes("pasted") {
        commands.trigger(Pasted(list));
        wake.settle();
    }
}
