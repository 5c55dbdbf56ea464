//! Coming back to a game: what is kept, and what happens when the disk fails.

use std::{
    any::Any,
    fs, io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use hanoi::{
    app::{gameplay::Preferences, gameplay::Profile},
    settings::ThemeName,
    storage::{Folder, Store},
};
use tempfile::TempDir;

use crate::player::Player;

/// A real folder that can be made read-only, even for root.
struct Disk {
    dir: TempDir,
    folder: Folder,
    is_read_only: AtomicBool,
}

impl Disk {
    fn new() -> Arc<Self> {
        let dir = TempDir::new().unwrap();
        Arc::new(Self {
            folder: Folder::new(Some(dir.path().into())),
            dir,
            is_read_only: false.into(),
        })
    }

    fn start(self: &Arc<Self>, flags: &str) -> Player {
        Player::with_store(flags, self.clone())
    }

    fn writable(&self) -> io::Result<&Folder> {
        if self.is_read_only.load(Ordering::Relaxed) {
            Err(io::ErrorKind::ReadOnlyFilesystem.into())
        } else {
            Ok(&self.folder)
        }
    }
}

impl Store for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(name)
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        self.folder.exists(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.writable()?.write(name, text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.writable()?.rename(name, new_name)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.writable()?.lock()
    }
}

impl Player {
    /// Lets under a second of the game's time pass, with a disk that keeps up.
    fn pause_for_the_disk(&mut self) -> &mut Self {
        for _ in 0..3 {
            self.until(|player| !player.get::<Profile>().is_flushing()).frame(0.31);
        }
        self.until(|player| !player.get::<Profile>().is_flushing())
    }
}

#[test]
fn a_killed_game_resumes_with_its_history_and_clock() {
    let disk = Disk::new();
    let mut killed = disk.start("--plates 5");
    killed.keys("1 3 1 2").wait(3.0).keys("3 2 u").pause_for_the_disk();
    std::mem::forget(killed);
    let mut player = disk.start("--continue");
    player
        .sees("0:03")
        .rests_at("5,4,3/2/1")
        .keys("Ctrl+y")
        .rests_at("5,4,3/2,1/")
        .keys("u u u")
        .rests_at("5,4,3,2,1//");
}

#[test]
fn quitting_saves_at_once() {
    let disk = Disk::new();
    disk.start("--plates 3").keys("1 3").wait(2.0).queue_keys("1 2 Ctrl+q").frame(0.0);
    disk.start("").click("Continue · 3 plates, move 2").sees("0:02").rests_at("3/2/1");
}

#[test]
fn a_clock_that_runs_on_alone_is_saved() {
    for leaving in ["Ctrl+q", "Esc"] {
        let disk = Disk::new();
        let mut player = disk.start("--plates 3");
        player.keys("1 3").wait(3.0).until(|player| !player.get::<Profile>().is_flushing());
        player.keys(leaving).until(|player| !player.get::<Profile>().is_flushing());
        disk.start("--continue").sees("0:03").rests_at("3,2//1");
    }
}

#[test]
fn a_copy_left_open_does_not_undo_another_copys_moves() {
    let disk = Disk::new();
    let mut left_open = disk.start("--plates 3");
    left_open.keys("1 3").pause_for_the_disk();
    disk.start("--continue").keys("1 2 3 2 Ctrl+q");
    left_open.wait(6.0).focus(false).look().focus(true).keys("Esc").click("Continue");
    left_open.pause_for_the_disk().keys("Ctrl+q");
    disk.start("--continue").rests_at("3/2,1/");
}

#[test]
fn neither_watching_nor_a_slip_replaces_the_saved_game() {
    let disk = Disk::new();
    let mut player = disk.start("--plates 3");
    player
        .keys("1 3 1 2 Esc")
        .click("Watch it solve")
        .wait(2.0)
        .keys("Esc Enter Esc")
        .click("Continue")
        .rests_at("3/2/1");
    player.keys("r").pause_for_the_disk();
    disk.start("--continue").keys("Ctrl+y Ctrl+y").rests_at("3/2/1");
}

#[test]
fn a_slip_onto_end_and_solve_loses_nothing() {
    let disk = Disk::new();
    disk.start("--plates 3")
        .keys("1 2 1 3 End Space")
        .wait(2.0)
        .sees("The puzzle is solved")
        .pause_for_the_disk();
    disk.start("").click("Continue").keys("Home Right Right").rests_at("3/1/2");
}

#[test]
fn a_won_game_is_not_offered_and_its_record_shows_everywhere() {
    let disk = Disk::new();
    let mut player = disk.start("");
    player
        .keys("- - Enter 1 3 3 2")
        .wait(4.0)
        .keys("1 3 2 3")
        .wait(1.0)
        .sees("New record: fewest moves and best time");
    player.click("Again").keys("1 2").wait(9.0).keys("1 3 2 3").wait(1.0).sees(
        "New record: fewest moves · 1 move fewer · 5.0\u{a0}s off your best time of 4.0\u{a0}s",
    );
    player.pause_for_the_disk();

    let mut player = disk.start("--continue");
    assert_eq!(
        (player.title().to_owned(), player.find_control("Continue")),
        ("Towers of Hanoi".to_owned(), None)
    );
    player.sees("Your best time: 4.").click("Progress").sees("2 plates\n");
}

#[test]
fn settings_and_the_menus_choices_are_remembered_but_flags_ignore_them() {
    let disk = Disk::new();
    let mut player = disk.start("");
    player
        .keys("+ m")
        .click("Variations")
        .click("Cyclic")
        .keys("Esc")
        .click("Settings")
        .click("Light")
        .click("Reduced motion")
        .pause_for_the_disk();

    let mut player = disk.start("");
    let settings = player.get::<Preferences>();
    assert_eq!(
        (settings.theme, settings.muted, settings.reduced_motion),
        (Some(ThemeName::Light), true, Some(true))
    );
    let before = player.sees("163 moves at best").keys("Enter").plates();
    assert_eq!(
        player.keys("1 2").plates()[0].center().y,
        before[4].center().y,
        "with reduced motion it is there at once"
    );
    assert_eq!(disk.start("--speed 3").game().minimum(), Some(15));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_game_starts_and_says_so() {
    let disk = Disk::new();
    fs::write(disk.dir.path().join("game.json"), "{").unwrap();
    fs::write(disk.dir.path().join("settings.json"), r#"{"format": 9}"#).unwrap();
    disk.start("--continue")
        .sees("kept as game.json.damaged-1")
        .sees("settings is from a newer version")
        .keys("+")
        .pause_for_the_disk();
    assert_eq!(
        fs::read_to_string(disk.dir.path().join("settings.json")).unwrap(),
        r#"{"format": 9}"#
    );
}

#[test]
fn on_a_read_only_disk_the_game_plays_on_says_so_once_and_keeps_the_last_file() {
    let disk = Disk::new();
    let mut player = disk.start("--plates 3");
    player.keys("1 3").pause_for_the_disk();
    disk.is_read_only.store(true, Ordering::Relaxed);
    player.keys("1 2").pause_for_the_disk().sees("cannot save").click("Dismiss");
    player.keys("3 2").pause_for_the_disk().does_not_see("cannot save").rests_at("3/2,1/");
    disk.start("--continue").rests_at("3,2//1");

    disk.is_read_only.store(false, Ordering::Relaxed);
    player.keys("m").pause_for_the_disk();
    disk.start("--continue").rests_at("3/2,1/");
}

#[test]
fn a_game_that_was_left_at_its_start_resumes_at_its_last_move() {
    let disk = Disk::new();
    disk.start("--plates 3").keys("1 3 1 2 Home").pause_for_the_disk();
    disk.start("--plates 3").click("Resume at move 2").rests_at("3/2/1");
}

#[test]
fn an_app_that_is_dropped_between_frames_saves_its_last_move() {
    let disk = Disk::new();
    disk.start("--plates 3").keys("1 3").queue_keys("1 2").frame(0.0);
    disk.start("--continue").rests_at("3/2/1");
}

#[test]
fn each_puzzle_keeps_its_game_until_a_new_one_has_a_move_by_hand() {
    let disk = Disk::new();
    disk.start("--plates 3").keys("1 3 1 2");
    disk.start("--plates 5").keys("1 3");
    disk.start("--continue").rests_at("5,4,3,2//1");
    disk.start("--plates 3").rests_at("3,2,1//").keys("h n Space").wait(1.0);
    disk.start("--plates 3").click("Resume at move 2").rests_at("3/2/1");
    disk.start("--plates 3").keys("1 2").sees("Resume at move 2");
    disk.start("--plates 3").sees("Resume at move 1");
    disk.start("--plates 5").sees("Resume at move 1");
}

#[test]
fn a_stale_copy_writes_only_what_was_changed_in_it() {
    let disk = Disk::new();
    let mut stale = disk.start("--plates 3");
    stale.keys("1 3").pause_for_the_disk();
    disk.start("--continue").keys("1 2 3 2 m");
    stale.keys("h l l").pause_for_the_disk().keys("Esc +").pause_for_the_disk();
    let mut player = disk.start("");
    assert!(player.sees("31 moves at best").get::<Preferences>().muted);
    player.click("Continue").rests_at("3/2,1/");
}

#[test]
fn a_new_record_is_judged_against_what_is_stored_now() {
    let disk = Disk::new();
    let mut stale = disk.start("--plates 1");
    disk.start("--plates 1").keys("1 3");
    stale.keys("1 2").wait(2.0).keys("2 3").wait(1.0).does_not_see("New record");
    stale.sees("Your fewest moves: 1 · 2.0\u{a0}s off your best time of 0.0\u{a0}s");
}

#[test]
fn moves_by_hand_after_a_list_are_the_players_game() {
    let disk = Disk::new();
    let mut player = disk.start("--plates 3");
    player.paste("A->C\nA->B\n").keys("End 3 2").sees("helped").keys("r").pause_for_the_disk();
    disk.start("--continue").rests_at("3/2,1/").sees("helped");
}

#[test]
fn the_warning_that_it_cannot_save_stays_while_it_is_true_and_no_longer() {
    let disk = Disk::new();
    disk.is_read_only.store(true, Ordering::Relaxed);
    let mut player = disk.start("--plates 3");
    player.keys("1 3").pause_for_the_disk().sees("cannot save").does_not_see("os error");
    player.paste("A->C\n").wait(3.0).sees("cannot save");
    disk.is_read_only.store(false, Ordering::Relaxed);
    player.wait(5.5).pause_for_the_disk().does_not_see("cannot save");
    disk.start("--continue").rests_at("3,2//1");
}

#[test]
fn stars_are_kept_and_merged_between_two_copies() {
    let disk = Disk::new();
    let (mut one, mut other) = (disk.start("--level 1-1"), disk.start("--level 1-2"));
    one.keys("1 3").pause_for_the_disk();
    other.keys("h 1 2 1 3 2 3").pause_for_the_disk();
    disk.start("--level 1-1").keys("h 1 3");
    disk.start("").click("Levels").sees("4 of 108");
}

#[test]
fn a_newer_versions_file_is_told_of_once_and_keeps_nobody_awake() {
    let disk = Disk::new();
    fs::write(disk.dir.path().join("settings.json"), r#"{"format": 9}"#).unwrap();
    let mut player = disk.start("");
    player.keys("+ Enter").pause_for_the_disk().wait(1.0);
    assert_eq!(player.words().matches("newer version").count(), 1);
    assert_eq!(player.get::<hanoi::app::engine::wake::Wake>().sleep(), None);
}

/// The keys of the first so many best moves at five plates.
fn best_moves(range: std::ops::Range<usize>) -> String {
    let moves = hanoi::puzzle::Puzzle::classic(5).unwrap().solve();
    let keys =
        moves.moves().map(|step| format!("{} {}", step.from().index() + 1, step.to().index() + 1));
    keys.take(range.end).skip(range.start).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_stale_view_takes_up_the_newer_game_and_never_overwrites_it() {
    let returns: [fn(Player, &Arc<Disk>) -> Player; 3] = [
        |mut stale, _| {
            stale.focus(false).look().focus(true).look();
            stale
        },
        |stale, disk| stale.reloaded(disk.start("")),
        |mut unaware, _| {
            unaware.keys(&best_moves(4..5)).get_mut::<Profile>().flush();
            unaware.look();
            unaware
        },
    ];
    for come_back in returns {
        let disk = Disk::new();
        let mut first = disk.start("--plates 5");
        first.keys(&best_moves(0..4)).get_mut::<Profile>().flush();
        disk.start("--continue").keys(&best_moves(4..14));
        let mut first = come_back(first, &disk);
        first.sees("is now at move 14").keys(&best_moves(14..15));
        drop(first);
        assert_eq!(disk.start("--continue").game().cursor(), 15);
    }
}

#[test]
fn a_replaced_game_can_be_had_back_until_the_new_one_is_longer() {
    let replacements: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.keys("Esc 5 Enter 1 2"),
        |player| player.keys("r 1 2"),
        |player| player.paste("A->C\n").keys("n 1 2"),
    ];
    for replace in replacements {
        let disk = Disk::new();
        replace(disk.start("--plates 5").keys(&best_moves(0..4)));
        let mut player = disk.start("--continue");
        assert_eq!(player.click("Resume at move 4").game().cursor(), 4);
        replace(&mut player).keys("2 1 1 2 2 1").sees("Resume at").keys("1 2");
        player.does_not_see("Resume at");
    }
}

#[test]
fn enter_presses_a_highlighted_resume() {
    let mut player = Player::new("--plates 5");
    assert_eq!(player.keys(&best_moves(0..4)).keys("Esc 5 Enter Enter").game().cursor(), 4);
}
