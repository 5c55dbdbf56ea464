//! Move lists in and out of the window: from a file or the clipboard, and onto the clipboard.

use std::io::{Cursor, Read};

use bevy::prelude::*;

use crate::{
    app::{
        engine::{
            Phase,
            long_work::work_for_a_moment,
            notice::Notice,
            platform::{self, AskForPaste, CopyText, IS_BROWSER, Pasted},
            wake::Wake,
        },
        gameplay::{CurrentGame, Open, Page, Screen, Show, screen::is_at},
        input::{Bind, Binding, Chord, WindowInput},
    },
    language::Phrase,
    move_list::{self, Checker, write_moves},
    options::{arguments_for, arguments_for_challenge},
    say,
};

/// The longest list that the window takes or gives. Twenty plates just fit.
pub const MOVE_LIMIT: usize = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_observer(copy_moves)
        .add_observer(copy_puzzle)
        .add_observer(take_paste);
    app.add_systems(
        Update,
        (open_dropped_file, read_list).chain().in_set(Phase::Input).after(WindowInput),
    );
    app.bind(
        Binding::new([Chord::command('c')], CopyMoves).when(is_at(Screen::Game)).help("key-copy"),
    );
    // A page hears of a paste by itself, and needs no permission that way.
    let can_ask = |page: &State<Page>| *page == Page::None && !IS_BROWSER;
    app.bind(Binding::new([Chord::command('v')], AskForPaste).when(can_ask).help("key-paste"));
}

#[derive(Event, Debug, Clone, Copy)]
pub struct CopyMoves;

#[derive(Event, Debug, Clone, Copy)]
pub struct CopyPuzzle;

/// A list on its way in. The game on screen stays as it is until the whole list is read.
#[derive(Resource, Default)]
struct Reading(Option<Box<Checker>>);

impl Reading {
    fn begin(&mut self, input: Box<dyn Read + Send + Sync>) {
        let request = move_list::Request { move_limit: MOVE_LIMIT, ..default() };
        self.0 = Some(Box::new(Checker::new(input, request)));
    }
}

fn copy_moves(_: On<CopyMoves>, game: Res<CurrentGame>, mut commands: Commands) {
    commands.trigger(Show(Page::None));
    match game.cursor() {
        0 => commands.trigger(Notice::Mention(say!("copy-nothing"))),
        moves if moves > MOVE_LIMIT as u128 => {
            commands.trigger(Notice::Warning(say!("copy-too-many", n = MOVE_LIMIT)))
        }
        moves => {
            let text = write_moves(game.puzzle(), game.played_since(0).1);
            commands.trigger(CopyText { text, done: say!("copied-moves", n = moves) });
        }
    }
}

fn copy_puzzle(_: On<CopyPuzzle>, game: Res<CurrentGame>, mut commands: Commands) {
    commands.trigger(Show(Page::None));
    let text = platform::share(
        &game.challenge().map_or_else(|| arguments_for(game.puzzle()), arguments_for_challenge),
    );
    commands.trigger(CopyText { done: say!("copied-text", text = text.clone()), text });
}

fn take_paste(pasted: On<Pasted>, page: Res<State<Page>>, mut reading: ResMut<Reading>) {
    // That page's field takes it.
    if *page != Page::GoTo {
        reading.begin(Box::new(Cursor::new(pasted.0.clone())));
    }
}

fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut reading: ResMut<Reading>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        // Reading a pipe or a device could hang the window.
        match path.is_file().then(|| move_list::open(path)) {
            Some(Ok(input)) => reading.begin(input),
            _ => commands.trigger(Notice::Warning(say!(
                "list-unopenable",
                name = path.display().to_string()
            ))),
        }
    }
}

fn read_list(
    time: Res<Time<Real>>,
    mut reading: ResMut<Reading>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let Some(checker) = &mut reading.0 else { return };
    wake.settle();
    let Some(result) = work_for_a_moment(&time, || checker.advance()) else {
        return commands.trigger(Notice::Mention(say!("list-reading")));
    };
    reading.0 = None;
    commands.trigger(Notice::Withdrawn);
    commands.trigger(Show(Page::None));
    match result {
        Ok(report) => commands.trigger(Open::Game(Box::new(report.into()))),
        Err(error) => commands.trigger(Notice::Warning(Phrase::bare(error.to_string()))),
    }
}
