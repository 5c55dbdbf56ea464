//! Move lists in and out of the window: from a file or the clipboard, and onto the clipboard.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use bevy::prelude::*;

use super::{
    Phase, platform,
    request::{Request, Transfer},
    rest::Wake,
    screen::{Page, enter},
    tables::work_for_a_moment,
    ui::Notice,
    validation::{Begin, OnScreen},
};
use crate::{
    game::Game,
    move_list::{self, Checker, write_moves},
    options::WindowFlags,
    words::{counted, grouped},
};

/// The longest list that the window takes or gives. Twenty plates just fit.
const MOVE_LIMIT: usize = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>();
    app.add_observer(use_clipboard);
    app.add_systems(Update, (open_dropped_file, load_list).chain().in_set(Phase::Input));
}

/// A list on its way in. The game on screen stays as it is until the whole list is read.
#[derive(Resource, Default)]
pub enum Loading {
    #[default]
    Idle,
    Fetching(ClipboardRead),
    Reading(Box<Checker>),
}

impl Loading {
    pub fn begin(&mut self, input: Box<dyn Read + Send + Sync>) {
        let request = move_list::Request { move_limit: MOVE_LIMIT, ..default() };
        *self = Self::Reading(Box::new(Checker::new(input, request)));
    }
}

/// For `--moves`, before there is a window to keep alive.
pub(super) fn read_now(path: &Path, flags: &WindowFlags) -> Result<Game, String> {
    let request = move_list::Request {
        flags: flags.puzzle.clone(),
        names: flags.names.clone(),
        move_limit: MOVE_LIMIT,
    };
    let report = move_list::open(path).and_then(|input| Checker::new(input, request).finish());
    report.map(Game::from).map_err(|error| error.to_string())
}

fn use_clipboard(
    request: On<Request>,
    game: Res<OnScreen>,
    mut clipboard: ResMut<Clipboard>,
    mut loading: ResMut<Loading>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Request::Clipboard(transfer) = *request else { return };
    enter(&mut commands, Page::None);
    let (text, what) = match transfer {
        Transfer::PasteMoves => {
            return *loading = Loading::Fetching(platform::fetch_text(&mut clipboard));
        }
        Transfer::CopyPuzzle => {
            let text = platform::share(game.puzzle());
            (text.clone(), text)
        }
        Transfer::CopyMoves if game.cursor() == 0 => {
            return notice.mention("There are no moves to copy yet");
        }
        Transfer::CopyMoves if game.cursor() > MOVE_LIMIT as u128 => {
            let limit = grouped(MOVE_LIMIT as u128);
            return notice.warn(format!(
                "At most {limit} moves can be copied. `hanoi solve` prints any number."
            ));
        }
        Transfer::CopyMoves => {
            (write_moves(game.puzzle(), game.played_since(0).1), counted(game.cursor(), "move"))
        }
    };
    match clipboard.set_text(text) {
        Ok(()) => notice.mention(format!("Copied {what}")),
        Err(error) => notice.warn(format!("Nothing was copied: {error}.")),
    }
}

fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut loading: ResMut<Loading>,
    mut notice: ResMut<Notice>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        // Reading a pipe or a device could hang the window.
        if path.exists() && !path.is_file() {
            notice.warn(format!("{} is not a file of moves.", path.display()));
            continue;
        }
        match move_list::open(path) {
            Ok(input) => loading.begin(input),
            Err(error) => notice.warn(error.to_string()),
        }
    }
}

fn load_list(
    time: Res<Time<Real>>,
    mut loading: ResMut<Loading>,
    mut notice: ResMut<Notice>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    match &mut *loading {
        Loading::Idle => return,
        Loading::Fetching(read) => match read.poll_result() {
            None => {}
            Some(Ok(text)) => loading.begin(Box::new(Cursor::new(text.into_bytes()))),
            Some(Err(_)) => {
                notice.warn("There is no text on the clipboard, or it cannot be read. Copy a list of moves first.");
                *loading = Loading::Idle;
            }
        },
        Loading::Reading(checker) => match work_for_a_moment(&time, || checker.advance()) {
            None => notice.mention("Reading the list…"),
            Some(result) => {
                notice.clear();
                match result {
                    Ok(report) => commands.trigger(Begin::paused(report.into())),
                    Err(error) => notice.warn(error.to_string()),
                }
                *loading = Loading::Idle;
            }
        },
    }
    wake.settle();
}
