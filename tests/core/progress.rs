//! What is kept for the player, with one copy of the game and with two.

use std::{
    any::Any,
    collections::HashMap,
    io::{self, ErrorKind},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use hanoi::{
    game::{Action, Bests, Game, Progress, SavedGames},
    puzzle::Puzzle,
    settings::ThemeName,
    storage::{Cause, Store, Subject, Trouble},
};

use crate::timeline::{act, game, play, replay};

/// Files in memory, whose writes can be made to fail.
#[derive(Default)]
pub struct Disk {
    pub files: Mutex<HashMap<String, String>>,
    fault: Mutex<Option<ErrorKind>>,
}

impl Store for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(name).cloned().map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if let Some(fault) = *self.fault.lock().unwrap() {
            return Err(fault.into());
        }
        self.files.lock().unwrap().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let text = self.files.lock().unwrap().remove(name).unwrap();
        self.write(new_name, &text)
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        Ok(self.files.lock().unwrap().contains_key(name))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

pub fn launch(disk: &Arc<Disk>) -> Progress {
    Progress::open(disk.clone())
}

/// Plays so many of the best moves by hand.
pub fn played(mut game: Game, moves: usize) -> Game {
    for step in game.upcoming(moves) {
        game.apply(Action::Play(step)).unwrap();
    }
    game
}

pub fn keep(progress: &mut Progress, game: &Game) {
    progress.note(game);
    progress.flush();
}

/// The plates and cursor of each game, the latest first.
fn listed(progress: &Progress) -> Vec<(u8, u128)> {
    progress.games().iter().map(|game| (game.board().plate_count(), game.cursor())).collect()
}

#[test]
fn each_puzzle_keeps_a_game_up_to_the_latest_twenty() {
    let disk = Arc::default();
    let mut progress = launch(&disk);
    for plates in (3..=22).chain([3, 23]) {
        keep(&mut progress, &played(game(plates), 2));
    }
    let mut watched = game(30);
    act(&mut watched, &[Action::Advance(5)]);
    keep(&mut progress, &watched);

    let progress = launch(&disk);
    assert_eq!(listed(&progress)[..3], [(23, 2), (3, 2), (22, 2)]);
    assert_eq!(listed(&progress).len(), SavedGames::LIMIT);
    let has =
        |plates| progress.games().for_game(&Game::new(Puzzle::classic(plates).unwrap())).is_some();
    assert_eq!([4, 5, 30].map(has), [false, true, false]);
}

#[test]
fn the_old_game_goes_only_when_the_new_one_has_a_move_by_hand() {
    let disk = Arc::default();
    let mut progress = launch(&disk);
    keep(&mut progress, &played(game(5), 15));
    let mut new = game(5);
    new.hint().unwrap();
    keep(&mut progress, &new);
    for action in [Action::Advance(3), Action::Advance(99), Action::Seek(2)] {
        act(&mut new, &[action]);
        keep(&mut progress, &new);
        assert_eq!(progress.to_continue().unwrap().cursor(), 15);
    }
    // The solver has made this very move, and it is by hand all the same.
    keep(&mut progress, &played(new, 1));
    assert_eq!(listed(&launch(&disk)), [(5, 3)]);
}

#[test]
fn continue_offers_nothing_untouched_or_solved() {
    let disk = Arc::default();
    let mut progress = launch(&disk);
    keep(&mut progress, &game(3));
    assert!(progress.to_continue().is_none());

    let mut watched = game(3);
    for (action, offer) in
        [(Action::Advance(2), Some(2)), (Action::Seek(7), None), (Action::Restart, None)]
    {
        act(&mut watched, &[action]);
        keep(&mut progress, &watched);
        assert_eq!(progress.to_continue().map(Game::cursor), offer);
    }
    assert!(disk.files.lock().unwrap().is_empty());

    let mut game = played(game(3), 2);
    act(&mut game, &[Action::Seek(7)]);
    keep(&mut progress, &game);
    assert_eq!(listed(&launch(&disk)), [(3, 2)], "a seek to the end costs no move");

    act(&mut game, &[Action::Seek(2)]);
    let mut game = played(game, 5);
    for action in [Action::Seek(7), Action::Undo, Action::Restart] {
        act(&mut game, &[action]);
        keep(&mut progress, &game);
        assert!(progress.to_continue().is_none() && launch(&disk).to_continue().is_none());
    }
}

#[test]
fn a_stale_copy_takes_no_save_back() {
    let disk = Arc::default();
    let mut stale = launch(&disk);
    let mut moved_in = played(game(5), 3);
    keep(&mut stale, &moved_in);
    let mut only_resumed = launch(&disk);
    let mut resumed = only_resumed.to_continue().unwrap().clone();
    keep(&mut launch(&disk), &played(resumed.clone(), 17));

    for (progress, game) in [(&mut stale, &mut moved_in), (&mut only_resumed, &mut resumed)] {
        for _ in 0..2 {
            game.hint().unwrap();
            game.tick(Duration::from_secs(5));
            act(game, &[Action::Seek(3)]);
            keep(progress, game);
            assert_eq!(listed(&launch(&disk)), [(5, 20)]);
        }
    }
    keep(&mut stale, &played(moved_in, 1));
    assert_eq!(listed(&launch(&disk)), [(5, 20)]);
}

#[test]
fn time_and_help_are_saved_without_a_move() {
    let disk = Arc::default();
    keep(&mut launch(&disk), &played(game(5), 3));
    let mut progress = launch(&disk);
    let mut game = progress.to_continue().unwrap().clone();
    progress.note(&game);
    assert!(!progress.is_flush_due());
    game.tick(Duration::from_secs(5));
    game.note_help();
    keep(&mut progress, &game);
    let game = launch(&disk).to_continue().unwrap().clone();
    assert_eq!((game.clock().as_secs(), game.is_helped()), (5, true));
}

#[test]
fn a_copy_writes_only_the_settings_that_it_changed() {
    let disk = Arc::default();
    let (mut first, mut second) = (launch(&disk), launch(&disk));
    first.change_settings(|settings| {
        (settings.theme, settings.volume) = (Some(ThemeName::Light), 20)
    });
    first.flush();
    second.change_settings(|settings| settings.menu = settings.menu.with_plates(9));
    second.flush();
    let settings = launch(&disk).settings().clone();
    assert_eq!((settings.theme, settings.volume), (Some(ThemeName::Light), 20));
    assert_eq!(settings.menu.plates(), 9);

    first.change_settings(|settings| settings.theme = None);
    first.flush();
    assert_eq!(launch(&disk).settings().theme, None);
}

fn win(progress: &mut Progress, pairs: &str, seconds: u64) -> Option<Bests> {
    let mut game = game(2);
    play(&mut game, &pairs[..2]);
    game.tick(Duration::from_secs(seconds));
    let change = play(&mut game, &pairs[3..]);
    let result = progress.note_win(&game, &change);
    progress.flush();
    result.bests
}

#[test]
fn a_new_record_is_judged_against_what_is_stored_now() {
    let disk = Arc::default();
    let (mut first, mut second) = (launch(&disk), launch(&disk));
    assert_eq!(win(&mut first, "AB AC BC", 9), Some(Bests { moves: true, time: true }));
    assert_eq!(win(&mut second, "AC CB AC BC", 4), Some(Bests { moves: false, time: true }));
    let record = launch(&disk).records().get(crate::wins::classic(2)).unwrap();
    assert_eq!((record.moves, record.time.as_secs()), (3, 4));
}

#[test]
fn moves_by_hand_after_a_list_are_saved_as_helped() {
    let disk = Arc::default();
    let mut progress = launch(&disk);
    let mut game = replay("Move disk 1 from A to B\nMove disk 2 from A to C\n");
    act(&mut game, &[Action::Advance(1)]);
    keep(&mut progress, &game);
    assert_eq!(listed(&launch(&disk)), []);
    play(&mut game, "BA");
    keep(&mut progress, &game);
    let saved = launch(&disk).to_continue().unwrap().clone();
    assert_eq!((saved.cursor(), saved.is_helped()), (2, true));
}

#[test]
fn cannot_save_stands_for_as_long_as_it_is_true() {
    let disk: Arc<Disk> = Arc::default();
    let mut progress = launch(&disk);
    keep(&mut progress, &played(game(5), 1));
    *disk.fault.lock().unwrap() = Some(ErrorKind::StorageFull);
    keep(&mut progress, &played(game(4), 2));
    win(&mut progress, "AB AC BC", 9);
    progress.change_settings(|settings| settings.volume = 5);
    progress.flush();
    progress.reload();
    assert_eq!(progress.cannot_save(), Some(&Trouble::CannotSave(Subject::Games, Cause::Full)));
    assert!(!progress.is_flush_due() && progress.take_troubles().is_empty());
    let state = |progress: &Progress| {
        (listed(progress), progress.records().iter().len(), progress.settings().volume)
    };
    assert_eq!(state(&progress), (vec![(4, 2), (5, 1)], 1, 5));

    *disk.fault.lock().unwrap() = None;
    progress.retry();
    progress.begin_flush().unwrap()();
    assert!(progress.poll() && progress.cannot_save().is_none());
    assert_eq!(state(&launch(&disk)), state(&progress));
}

#[test]
fn a_newer_file_holds_up_no_other() {
    let disk: Arc<Disk> = Arc::default();
    disk.write("game.json", r#"{"format": 4}"#).unwrap();
    let mut progress = launch(&disk);
    assert_eq!(progress.take_troubles(), [Trouble::Newer(Subject::Games)]);
    win(&mut progress, "AB AC BC", 9);
    assert_eq!(progress.cannot_save(), Some(&Trouble::Newer(Subject::Games)));
    assert_eq!(launch(&disk).records().iter().len(), 1);
}

#[test]
fn a_file_ruined_while_the_game_runs_is_written_again_from_memory() {
    let disk: Arc<Disk> = Arc::default();
    let mut progress = launch(&disk);
    keep(&mut progress, &played(game(5), 1));
    disk.write("game.json", "ruined").unwrap();
    keep(&mut progress, &played(game(4), 2));
    assert!(matches!(progress.take_troubles()[..], [Trouble::SetAside { .. }]));
    assert_eq!(listed(&launch(&disk)), [(4, 2), (5, 1)]);
}

#[test]
fn what_is_noted_during_a_flush_goes_with_the_next() {
    fn is_shareable<T: Send + Sync>(progress: T) -> T {
        progress
    }
    let disk = Arc::default();
    let mut progress = is_shareable(launch(&disk));
    let game = played(game(5), 1);
    progress.note(&game);
    let write = progress.begin_flush().unwrap();
    progress.note(&played(game, 1));
    assert!(!progress.poll() && progress.begin_flush().is_none());
    thread::spawn(write).join().unwrap();
    assert!(progress.poll() && progress.is_flush_due());
    assert_eq!((listed(&progress), listed(&launch(&disk))), (vec![(5, 2)], vec![(5, 1)]));

    drop(progress.begin_flush());
    progress.flush();
    assert_eq!(listed(&launch(&disk)), [(5, 2)], "a flush that never ran loses nothing");
}
