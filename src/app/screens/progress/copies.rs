//! Saving a copy of the player's progress, and bringing one in.

use crate::app::engine::platform::{AskForFile, FileChosen, SaveFile};
use crate::app::input::prelude::*;
use crate::app::screens::today::Today;
use crate::game::{Backup, BackupError, Imported, SavedGames};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_copy).add_observer(bring_in);
}

#[derive(Event, Clone, Copy)]
struct SaveCopy;

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    let look = if form == Form::Wide { Look::Quiet } else { Look::Plain };
    let node = Node { justify_content: JustifyContent::End, ..even_row(form.sizes().gap) };
    ui.spawn(node).with_children(|ui| {
        let save = button(say!("backup-save"), SaveCopy).icon(Icon::Download);
        let bring_in = button(say!("backup-bring-in"), AskForFile).icon(Icon::Upload);
        for plan in [save, bring_in] {
            plan.look(look).spawn(ui).growing_if(form != Form::Wide);
        }
    });
}

fn save_copy(
    _: On<SaveCopy>,
    today: Res<Today>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    commands.trigger(Notice::Withdrawn);
    match profile.export().to_text() {
        Some(text) => {
            commands.trigger(SaveFile { name: format!("hanoi-progress-{}.json", today.day), text });
        }
        None => {
            let why = Phrase::sentences([say!("file-not-saved"), say!("cause-too-large")]);
            commands.trigger(Notice::Warning(why));
        }
    }
}

/// The answer stays until it is dismissed, because it takes a while to read.
fn bring_in(file: On<FileChosen>, mut profile: ResMut<Profile>, mut commands: Commands) {
    let answer = match file.0.as_deref().ok_or(BackupError::Unreadable).and_then(Backup::read) {
        Ok(backup) => gains(profile.import(backup)),
        Err(error) => Phrase::sentences([reason(error), say!("backup-unchanged")]),
    };
    commands.trigger(Notice::Warning(answer));
}

fn gains(Imported { results, wins, games, games_left_out }: Imported) -> Phrase {
    let added = (results + wins + games > 0)
        .then(|| say!("backup-added", results = results, wins = wins, games = games));
    let left_out = (games_left_out > 0)
        .then(|| say!("backup-games-left-out", n = games_left_out, limit = SavedGames::LIMIT));
    match Phrase::sentences(added.into_iter().chain(left_out)) {
        Phrase::Nothing => say!("backup-nothing-new"),
        sentences => sentences,
    }
}

fn reason(error: BackupError) -> Phrase {
    match error {
        BackupError::Unreadable => say!("file-not-read"),
        BackupError::TooLarge => say!("backup-too-large"),
        BackupError::Foreign => say!("backup-foreign"),
        BackupError::Newer => say!("backup-newer"),
        BackupError::Damaged => say!("backup-damaged"),
    }
}
