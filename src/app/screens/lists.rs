//! Move lists in and out of the window: from a file or the clipboard, and onto the clipboard.

use std::{fs::File, io};

use crate::app::engine::long_work::work_for_a_moment;
use crate::app::engine::platform::{self, AskForPaste, CopyText, FileChosen, Pasted};
use crate::app::input::prelude::*;
use crate::app::{gameplay::NoteRefusedList, input::WindowInput};
use crate::game::{ListText, MOVE_LIMIT};
use crate::move_list::{Checker, ListError, ListErrorKind, Origin, Request, write_moves};
use crate::options::{arguments_for, arguments_for_challenge, flags_from_shared};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IncomingList>()
        .add_observer(copy_moves)
        .add_observer(copy_puzzle)
        .add_observer(take_paste)
        .add_observer(judge_again)
        .add_observer(stop_reading);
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

/// Replays the list on screen on this puzzle.
#[derive(Event, Debug, Clone, Copy)]
pub(super) struct JudgeOn {
    pub(super) puzzle: Puzzle,
    pub(super) is_recount: bool,
}

/// A list on its way in. The game on screen stays as it is until the whole list is read.
#[derive(Resource, Default)]
struct IncomingList(Option<(Checker, ListText)>);

impl IncomingList {
    fn begin(&mut self, text: ListText) {
        self.0 = Some((text.checker(), text));
    }
}

/// A list is judged against the game that is open. The menu's preview is not one.
fn request(game: &CurrentGame, screen: &State<Screen>) -> Request {
    let is_guess = game.list().is_some_and(|replay| replay.report.origin == Origin::Inferred);
    Request {
        open_puzzle: (*screen == Screen::Game && !is_guess).then(|| *game.puzzle()),
        ..default()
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
    let puzzle = game.draft().and_then(|draft| draft.puzzle().ok()).unwrap_or(*game.puzzle());
    let text = platform::share(
        &game.challenge().map_or_else(|| arguments_for(&puzzle), arguments_for_challenge),
    );
    commands.trigger(CopyText { done: say!("copied-text", text = text.clone()), text });
}

fn take_paste(
    pasted: On<Pasted>,
    (game, screen, page): (Res<CurrentGame>, Res<State<Screen>>, Res<State<Page>>),
    mut incoming: ResMut<IncomingList>,
    mut commands: Commands,
) {
    // That page's field takes it.
    if *page == Page::GoTo {
        return;
    }
    // There, what is pasted or dropped is taken for a copy of the player's progress.
    if *screen == Screen::Progress {
        return commands.trigger(FileChosen(Some(pasted.0.clone())));
    }
    if let Some(game) = shared_puzzle(&pasted.0) {
        return commands.trigger(Open::Game(Box::new(game)));
    }
    match ListText::read(pasted.0.as_slice(), request(&game, &screen)) {
        Ok(text) => incoming.begin(text),
        Err(_) => refuse(&mut commands, say!("list-too-much-text")),
    }
}

/// What Copy puzzle gave somebody.
fn shared_puzzle(pasted: &[u8]) -> Option<Game> {
    const LONGEST: usize = 2048;
    let flags = flags_from_shared(str::from_utf8(pasted).ok().filter(|it| it.len() < LONGEST)?)?;
    let game = flags.challenge().map(Game::for_challenge).or(flags.puzzle().ok().map(Game::new));
    game.filter(|game| !game.is_solved())
}

fn judge_again(on: On<JudgeOn>, game: Res<CurrentGame>, mut incoming: ResMut<IncomingList>) {
    if let Some(text) = game.list().map(|list| &list.text) {
        incoming.begin(if on.is_recount { text.recounted(on.puzzle) } else { text.on(on.puzzle) });
    }
}

/// A long list must not open over a game that the player has gone to meanwhile.
fn stop_reading(outcome: On<Outcome>, mut incoming: ResMut<IncomingList>) {
    if matches!(outcome.event, Happening::Opened) {
        incoming.0 = None;
    }
}

fn refuse(commands: &mut Commands, why: Phrase) {
    commands.trigger(NoteRefusedList);
    commands.trigger(Notice::Warning(why));
}

fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    (game, screen): (Res<CurrentGame>, Res<State<Screen>>),
    mut incoming: ResMut<IncomingList>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        // Reading a pipe or a device could hang the window.
        let file =
            if path.is_file() { File::open(path) } else { Err(io::ErrorKind::InvalidInput.into()) };
        if *screen == Screen::Progress {
            commands.trigger(FileChosen::read(file));
            continue;
        }
        match file.and_then(|file| ListText::read(file, request(&game, &screen))) {
            Ok(text) => incoming.begin(text),
            Err(_) => {
                refuse(&mut commands, say!("list-unopenable", name = path.display().to_string()))
            }
        }
    }
}

fn read_list(
    (time, game): (Res<Time<Real>>, Res<CurrentGame>),
    mut incoming: ResMut<IncomingList>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let Some((mut checker, text)) = incoming.0.take() else { return };
    wake.settle();
    let Some(result) = work_for_a_moment(&time, || checker.advance()) else {
        incoming.0 = Some((checker, text));
        return commands.trigger(Notice::Mention(say!("list-reading")));
    };
    commands.trigger(Notice::Withdrawn);
    commands.trigger(Show(Page::None));
    match result {
        Ok(report) => {
            commands.trigger(Open::Game(Box::new(Game::replay(report, text, game.challenge()))));
        }
        Err(error) => refuse(&mut commands, in_words(&error)),
    }
}

fn in_words(error: &ListError) -> Phrase {
    let cause = match error.kind() {
        ListErrorKind::Unreadable => say!("list-unreadable"),
        ListErrorKind::BadPuzzle => say!("list-bad-puzzle"),
        ListErrorKind::TooManyMoves(limit) => say!("list-too-many-moves", n = limit),
        ListErrorKind::TooMuchText => say!("list-too-much-text"),
        ListErrorKind::NoMoves => say!("list-no-moves"),
        ListErrorKind::BrokenMove => say!("list-broken-move"),
        ListErrorKind::UnsetValue => say!("list-unset-value"),
        ListErrorKind::OtherOrder => say!("list-other-order"),
        ListErrorKind::UnknownPeg => say!("list-unknown-peg"),
        ListErrorKind::NoSuchPlate => say!("list-no-such-plate"),
        ListErrorKind::BadBoard => say!("list-bad-board"),
    };
    Phrase::sentences([
        cause,
        error.line().map(|line| say!("list-see-line", line = line)).unwrap_or_default(),
    ])
}
