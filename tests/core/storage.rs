//! Nothing that is stored is ever lost.
//!
//! The files under `format-1/` are what the first release wrote. They are never edited:
//! every later release must open them whole.

use std::{fs, path::Path, thread, time::Duration};

use hanoi::{
    game::{Action, Bests, Game, Record, Records},
    puzzle::{Puzzle, Rules},
    settings::{InterfaceSize, Settings, ThemeName},
    storage::{Document, Folder, SIZE_LIMIT, Trouble, load, save},
};
use tempfile::tempdir;

use crate::timeline::{game, play};

fn folder(path: &Path) -> Folder {
    Folder::new(Some(path.to_owned()))
}

fn fixture_text<D: Document>(name: &str) -> String {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/core/format-1");
    fs::read_to_string(fixtures.join(name).join(D::FILE)).unwrap()
}

/// Loads a fixture, and checks that saving it again leaves nothing out.
fn fixture<D: Document + Clone>(name: &str) -> D {
    let dir = tempdir().unwrap();
    let file = dir.path().join(D::FILE);
    fs::write(&file, fixture_text::<D>(name)).unwrap();
    let document: D = load(&folder(dir.path())).unwrap().unwrap();
    fs::remove_file(&file).unwrap();
    save(&folder(dir.path()), document.clone()).unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), fixture_text::<D>(name));
    document
}

fn record(moves: u128, seconds: u64) -> Record {
    Record { moves, time: Duration::from_secs(seconds) }
}

#[test]
fn format_1_opens_whole() {
    let game: Game = fixture("classic");
    assert_eq!((game.board().to_string(), game.cursor()), ("4,1/3/2".to_owned(), 5));
    assert_eq!((game.clock().as_millis(), game.is_helped(), game.can_redo()), (12345, true, true));

    let restarted: Game = fixture("four-pegs");
    assert_eq!(
        (restarted.length(), restarted.is_helped(), restarted.clock_runs()),
        (2, false, false)
    );

    let records: Records = fixture("classic");
    assert_eq!(records.get(&Puzzle::classic(5).unwrap()), Some(record(33, 41)));
    assert_eq!(records.iter().len(), 2);

    let settings: Settings = fixture("classic");
    assert_eq!((settings.volume, settings.theme), (35, ThemeName::HighContrast));
    assert_eq!(
        (settings.interface_size, settings.menu.rules()),
        (InterfaceSize::Large, Rules::Adjacent)
    );
}

#[test]
fn half_of_64_plates_saves_in_a_few_hundred_bytes() {
    let dir = tempdir().unwrap();
    let mut game = game(64);
    play(&mut game, "AC");
    for _ in 0..1024 {
        game.apply(Action::Advance(1 << 53)).unwrap();
    }
    save(&folder(dir.path()), game.clone()).unwrap();
    assert!(fs::metadata(dir.path().join(Game::FILE)).unwrap().len() < 600);
    let loaded: Game = load(&folder(dir.path())).unwrap().unwrap();
    assert_eq!((loaded.cursor(), loaded.board()), ((1 << 63) + 1, game.board()));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let good = fixture_text::<Game>("classic");
    let damaged = [
        String::new(),
        good[..good.len() / 2].to_owned(),
        good.replace("AB AC", "AB AB"),
        good.replace("AB AC", "AB é"),
        good.replace("\"3\"", &format!("\"{}\"", u128::MAX)),
        good.replace("\"5\"", "\"7\""),
        good.replace("\"format\": 1", "\"format\": 0"),
        good + &" ".repeat(SIZE_LIMIT),
    ];
    let dir = tempdir().unwrap();
    for text in &damaged {
        fs::write(dir.path().join(Game::FILE), text).unwrap();
        assert!(
            matches!(load::<Game>(&folder(dir.path())), Err(Trouble::SetAside { .. })),
            "{text:.400}"
        );
        save(&folder(dir.path()), game(3)).unwrap();
    }
    for (number, text) in (1..).zip(&damaged) {
        assert!(
            fs::read_to_string(dir.path().join(format!("game.json.damaged-{number}"))).unwrap()
                == *text
        );
    }
}

#[test]
fn a_file_damaged_while_the_game_runs_is_set_aside_too() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join(Settings::FILE), r#"{"format": 1, "volume": 101}"#).unwrap();
    assert!(matches!(
        save(&folder(dir.path()), Settings::default()),
        Err(Trouble::SetAside { .. })
    ));
    assert!(dir.path().join("settings.json.damaged-1").exists());
    assert_eq!(load(&folder(dir.path())).unwrap(), Some(Settings::default()));
}

#[test]
fn a_newer_file_is_left_untouched() {
    let dir = tempdir().unwrap();
    let newer = r#"{"format": 2, "anything": []}"#;
    fs::write(dir.path().join(Game::FILE), newer).unwrap();
    assert!(matches!(load::<Game>(&folder(dir.path())), Err(Trouble::Newer(_))));
    assert!(matches!(save(&folder(dir.path()), game(3)), Err(Trouble::Newer(_))));
    assert_eq!(fs::read_to_string(dir.path().join(Game::FILE)).unwrap(), newer);
}

/// Runs itself again with a file size limit of 0, under which writes fail as on a full disk.
#[cfg(unix)]
#[test]
fn the_last_good_file_survives_a_full_disk() {
    use std::{env, process::Command};

    if let Some(dir) = env::var_os("HANOI_TEST_FULL_DISK") {
        assert!(matches!(save(&folder(dir.as_ref()), game(9)), Err(Trouble::CannotSave(_))));
        return;
    }
    let dir = tempdir().unwrap();
    save(&folder(dir.path()), game(3)).unwrap();
    let limited = Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" survives_a_full_disk"#])
        .arg(env::current_exe().unwrap())
        .env("HANOI_TEST_FULL_DISK", dir.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&limited.stdout).contains("1 passed"), "{limited:?}");
    assert_eq!(load::<Game>(&folder(dir.path())).unwrap().unwrap().minimum(), Some(7));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 2, "only the game and the lock");
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let dir = tempdir().unwrap();
    thread::scope(|scope| {
        for copy in 0..2 {
            let store = folder(dir.path());
            scope.spawn(move || {
                for plates in (1..=24).filter(|plates| plates % 2 == copy) {
                    let mut records = Records::default();
                    records.offer(&Puzzle::classic(plates).unwrap(), record(1 << plates, 60));
                    save(&store, records).unwrap();
                }
            });
        }
    });
    assert_eq!(load::<Records>(&folder(dir.path())).unwrap().unwrap().iter().len(), 24);
}

#[test]
fn moves_and_time_are_separate_records_and_only_towers_have_them() {
    let puzzle = Puzzle::classic(8).unwrap();
    let mut records = Records::default();
    assert_eq!(records.offer(&puzzle, record(300, 200)), Bests { moves: true, time: true });
    assert_eq!(records.offer(&puzzle, record(255, 250)), Bests { moves: true, time: false });
    assert_eq!(records.get(&puzzle), Some(record(255, 200)));
    assert_eq!(records.offer(&puzzle.scrambled(1), record(1, 1)), Bests::default());
    assert_eq!(records.iter().len(), 1);
}
