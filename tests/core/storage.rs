//! Nothing that is stored is ever lost.
//!
//! The files under the `format-` folders are what releases wrote. They are never edited:
//! every later release must open them whole.

use std::{fs, path::Path, thread, time::Duration};

use hanoi::{
    game::{Action, Backup, Bests, Category, Record, Records, SavedGames},
    puzzle::{Board, Peg, Puzzle, Rules},
    settings::{Choice, InterfaceSize, Settings, ThemeName, WindowPlace},
    storage::{self, Cause, Document, FORMAT, Folder, SIZE_LIMIT, Subject, Trouble},
};
use serde_json::Value;
use tempfile::tempdir;

use crate::timeline::{game, play};
use crate::wins;

pub fn folder(path: &Path) -> Folder {
    Folder::new(Some(path.to_owned()))
}

/// What is stored, or the first trouble in loading it.
fn load<D: Document>(dir: &Path) -> Result<Option<D>, Trouble> {
    let mut troubles = Vec::new();
    let document = storage::load(&folder(dir), &mut troubles);
    troubles.pop().map_or(Ok(document), Err)
}

fn update<D: Document>(dir: &Path, edit: impl FnOnce(&mut D)) -> Result<D, Trouble> {
    let mut troubles = Vec::new();
    let document = storage::update(&folder(dir), &D::default(), &mut troubles, edit)?;
    troubles.pop().map_or(Ok(document), Err)
}

/// Saves a game of so many plates, one move in.
fn save_game(dir: &Path, plates: u8) -> Result<SavedGames, Trouble> {
    let mut game = game(plates);
    play(&mut game, "AC");
    update(dir, |games: &mut SavedGames| games.put(&game))
}

fn fixture_text<D: Document>(name: &str) -> String {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/core");
    fs::read_to_string(fixtures.join(name).join(D::FILE)).unwrap()
}

/// Loads a fixture and saves it. Gives what then loads, and the text that was written.
fn resaved<D: Document>(name: &str) -> (D, String) {
    let dir = tempdir().unwrap();
    let file = dir.path().join(D::FILE);
    fs::write(&file, fixture_text::<D>(name)).unwrap();
    let first: D = load(dir.path()).unwrap().unwrap();
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        fixture_text::<D>(name),
        "loading writes nothing"
    );
    update(dir.path(), |_: &mut D| {}).unwrap();
    let second: D = load(dir.path()).unwrap().unwrap();
    assert_eq!(serde_json::to_value(first).unwrap(), serde_json::to_value(&second).unwrap());
    (second, fs::read_to_string(file).unwrap())
}

/// Whether every value of `old` stands in `new` at the same place. A later format may add fields.
fn holds_all(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(name, old)| {
            name == "format" || new.get(name).is_some_and(|new| holds_all(new, old))
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all(new, old))
        }
        _ => new == old,
    }
}

#[track_caller]
fn assert_holds_all<D: Document>(text: &str, fixture: &str) {
    let [new, old] = [text, &fixture_text::<D>(fixture)].map(|text| text.parse::<Value>().unwrap());
    assert_eq!(new["format"], FORMAT);
    assert!(holds_all(&new, &old), "{text} lacks part of {fixture}");
}

/// Migrates a file of format 1, and checks that it has all that its namesake in format 2 has.
fn migrated<D: Document>(name: &str) -> D {
    let (document, text) = resaved(&format!("format-1/{name}"));
    assert_holds_all::<D>(&text, &format!("format-2/{name}"));
    document
}

fn record(moves: u128, seconds: u64) -> Record {
    Record { moves, time: Duration::from_secs(seconds) }
}

#[test]
fn format_1_opens_whole() {
    let game = migrated::<SavedGames>("classic").latest().unwrap().clone();
    assert_eq!((game.board().to_string(), game.cursor()), ("4,1/3/2".to_owned(), 5));
    assert_eq!((game.clock().as_millis(), game.is_helped(), game.can_redo()), (12345, true, true));

    let restarted = migrated::<SavedGames>("four-pegs").latest().unwrap().clone();
    assert_eq!(
        (restarted.length(), restarted.is_helped(), restarted.clock_runs()),
        (2, false, false)
    );

    let records: Records = migrated("classic");
    assert_eq!(records.get(wins::classic(5)), Some(record(33, 41)));
    assert_eq!(records.iter().len(), 2);

    let settings: Settings = migrated("classic");
    assert_eq!((settings.volume, settings.theme), (35, Some(ThemeName::HighContrast)));
    assert_eq!((settings.reduced_motion, settings.show_clock), (Some(true), true));
    assert_eq!(
        (settings.interface_size, settings.menu.rules()),
        (InterfaceSize::Large, Rules::Adjacent)
    );
}

/// Loads a file of format 2, and checks that saving it again leaves nothing out.
fn second<D: Document>(name: &str) -> D {
    let name = format!("format-2/{name}");
    let (document, text) = resaved(&name);
    assert_holds_all::<D>(&text, &name);
    document
}

#[test]
fn format_2_opens_whole() {
    let games: SavedGames = second("targets");
    let [day, list, tie] = games.iter().collect::<Vec<_>>()[..] else { panic!("{games:?}") };
    assert_eq!(day.challenge(), "2026-12-25".parse().ok());
    assert_eq!((day.cursor(), day.has_undone(), day.help().advice), (1, true, true));
    assert_eq!((list.cursor(), list.help().moves, list.clock().as_millis()), (2, true, 900));
    // Two ways are shortest here, and a count of the solver's moves must go on meaning this one.
    assert_eq!((tie.board().to_string(), tie.remaining()), ("/1/2".to_owned(), Some(1)));

    let records: Records = second("targets");
    let stars =
        ["1-1", "6-6", "2026-12-25"].map(|name| records.stars(name.parse().unwrap()).count());
    assert_eq!(stars, [3, 1, 2]);

    let settings: Settings = second("targets");
    assert_eq!((settings.theme, settings.reduced_motion), (None, Some(false)));
    assert_eq!((settings.language.as_deref(), settings.show_clock), (Some("pt-BR"), false));
    let place = WindowPlace { width: 1000, height: 600, maximised: true, fullscreen: false };
    assert_eq!(settings.window, Some(place));

    for name in ["classic", "four-pegs"] {
        assert_eq!(second::<SavedGames>(name).iter().len(), 1);
    }
}

/// Loads a file of format 3, and checks that saving it again leaves nothing out.
fn third<D: Document>() -> D {
    let (document, text) = resaved("format-3/played");
    assert_holds_all::<D>(&text, "format-3/played");
    document
}

#[test]
fn format_3_opens_whole() {
    let stored = Backup { records: third(), wins: third(), games: third() };
    let copy = Backup::read(&include_bytes!("format-3/played/copy.json")[..]).unwrap();
    for Backup { records, wins, games } in [stored, copy] {
        let games = games.all().map(|game| (game.cursor(), game.category().is_one_key));
        assert_eq!(games.collect::<Vec<_>>(), [(4, false), (1, true), (3, false)]);

        let plain = wins::classic(2);
        let best = |category| records.get(category).unwrap().time.as_millis();
        assert_eq!([plain, Category { is_one_key: true, ..plain }].map(best), [578, 275]);
        assert_eq!(records.day("2026-12-25".parse().unwrap()).unwrap().time.as_millis(), 2354);

        let last = wins.of(plain)[1];
        assert_eq!(last.date.to_string(), "2026-12-29 05:27:51.410 UTC");
        assert_eq!((last.moves, last.time.as_millis()), (4, 910));
    }
    assert!(third::<Settings>().one_key);
}

#[test]
fn a_records_minimum_is_the_solvers() {
    for (pegs, most) in [(3, 8), (4, 7), (5, 6), (6, 5)] {
        for (plates, goal) in (1..=most).flat_map(|plates| [(plates, Peg::A), (plates, Peg::C)]) {
            let puzzle =
                Puzzle::new(Board::tower(plates, pegs).unwrap(), goal, Rules::Classic).unwrap();
            assert_eq!(Records::minimum(&puzzle), Some(puzzle.solve().len()));
        }
    }
    for (plates, pegs, moves) in [(12, 4, 81), (10, 5, 31), (9, 6, 25)] {
        let puzzle = Puzzle::new(Board::tower(plates, pegs).unwrap(), Peg::C, Rules::Classic);
        assert_eq!(Records::minimum(&puzzle.unwrap()), Some(moves));
    }
}

#[test]
fn half_of_64_plates_saves_in_a_few_hundred_bytes() {
    let dir = tempdir().unwrap();
    let mut game = game(64);
    play(&mut game, "AC");
    for _ in 0..1024 {
        game.apply(Action::Advance(1 << 53)).unwrap();
    }
    let games = update(dir.path(), |games: &mut SavedGames| games.put(&game)).unwrap();
    assert_eq!(games.iter().len(), 1);
    assert!(fs::metadata(dir.path().join(SavedGames::FILE)).unwrap().len() < 800);
    let games: SavedGames = load(dir.path()).unwrap().unwrap();
    let loaded = games.latest().unwrap();
    assert_eq!((loaded.cursor(), loaded.board()), ((1 << 63) + 1, game.board()));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let good = fixture_text::<SavedGames>("format-1/classic");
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
        fs::write(dir.path().join(SavedGames::FILE), text).unwrap();
        assert!(
            matches!(load::<SavedGames>(dir.path()), Err(Trouble::SetAside { .. })),
            "{text:.400}"
        );
        save_game(dir.path(), 3).unwrap();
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
    fs::write(dir.path().join(Settings::FILE), r#"{"format": 1, "volu"#).unwrap();
    assert!(matches!(update(dir.path(), |_: &mut Settings| {}), Err(Trouble::SetAside { .. })));
    assert!(dir.path().join("settings.json.damaged-1").exists());
    assert_eq!(load(dir.path()).unwrap(), Some(Settings::default()));
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let dir = tempdir().unwrap();
    let text = r#"{"format": 2, "volume": 150, "theme": "light", "window": 7, "muted": true}"#;
    fs::write(dir.path().join(Settings::FILE), text).unwrap();
    let kept_as = "settings.json.damaged-1".to_owned();
    assert_eq!(
        load::<Settings>(dir.path()),
        Err(Trouble::Repaired { what: Subject::Settings, kept_as: kept_as.clone() })
    );
    assert_eq!(fs::read_to_string(dir.path().join(kept_as)).unwrap(), text);
    let rest = Settings { theme: Some(ThemeName::Light), muted: true, ..Settings::default() };
    assert_eq!(load(dir.path()), Ok(Some(rest)));
}

#[test]
fn format_1_never_chose_full_motion() {
    let dir = tempdir().unwrap();
    for (format, chosen) in [(1, None), (2, Some(false))] {
        let text = format!(r#"{{"format": {format}, "reduced_motion": false}}"#);
        fs::write(dir.path().join(Settings::FILE), text).unwrap();
        assert_eq!(load::<Settings>(dir.path()).unwrap().unwrap().reduced_motion, chosen);
    }
}

#[test]
fn one_damaged_game_or_record_costs_no_other() {
    let dir = tempdir().unwrap();
    for plates in 3..=5 {
        save_game(dir.path(), plates).unwrap();
    }
    let file = dir.path().join(SavedGames::FILE);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("\"4,3,2,1//", "\"4,3,2,1/"))
        .unwrap();
    assert!(matches!(load::<SavedGames>(dir.path()), Err(Trouble::Repaired { .. })));
    let games: SavedGames = load(dir.path()).unwrap().unwrap();
    assert!(games.iter().map(|game| game.minimum().unwrap()).eq([31, 7]));

    let records = fixture_text::<Records>("format-1/classic").replace("cyclic", "round");
    fs::write(dir.path().join(Records::FILE), records).unwrap();
    assert!(matches!(load::<Records>(dir.path()), Err(Trouble::Repaired { .. })));
    assert_eq!(load::<Records>(dir.path()).unwrap().unwrap().iter().len(), 1);
}

#[test]
fn a_file_in_the_folders_place_is_told_in_a_players_words() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("saves");
    fs::write(&file, "").unwrap();
    let trouble = save_game(&file, 3).unwrap_err();
    assert_eq!(trouble, Trouble::CannotSave(Subject::Games, Cause::FolderUnusable));
    assert_eq!(
        trouble.to_string(),
        "The game cannot save: the game's folder cannot be used. You can play on."
    );
}

#[test]
fn the_menu_deals_no_plain_tower_where_it_can_help_it() {
    let is_tower = |puzzle: Puzzle| {
        puzzle.start().to_string().split('/').filter(|peg| !peg.is_empty()).count() == 1
    };
    for plates in 1..=4 {
        let tower = Puzzle::classic(plates).unwrap();
        let choice = Choice::from(&tower.scrambled(0));
        for seed in (0..300).chain([u64::MAX]) {
            let (dealt, own) = (choice.puzzle(seed), tower.scrambled(seed));
            assert_eq!(is_tower(dealt), plates == 1);
            assert_eq!(dealt == own, plates == 1 || !is_tower(own));
        }
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let dir = tempdir().unwrap();
    let newer = r#"{"format": 4, "anything": []}"#;
    fs::write(dir.path().join(SavedGames::FILE), newer).unwrap();
    assert!(matches!(load::<SavedGames>(dir.path()), Err(Trouble::Newer(_))));
    assert!(matches!(save_game(dir.path(), 3), Err(Trouble::Newer(_))));
    assert_eq!(fs::read_to_string(dir.path().join(SavedGames::FILE)).unwrap(), newer);
}

/// Runs itself again with a file size limit of 0, under which writes fail as on a full disk.
#[cfg(unix)]
#[test]
fn the_last_good_file_survives_a_full_disk() {
    use std::{env, process::Command};

    if let Some(dir) = env::var_os("HANOI_TEST_FULL_DISK") {
        assert!(matches!(save_game(dir.as_ref(), 9), Err(Trouble::CannotSave(..))));
        return;
    }
    let dir = tempdir().unwrap();
    save_game(dir.path(), 3).unwrap();
    let limited = Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" survives_a_full_disk"#])
        .arg(env::current_exe().unwrap())
        .env("HANOI_TEST_FULL_DISK", dir.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&limited.stdout).contains("1 passed"), "{limited:?}");
    assert_eq!(
        load::<SavedGames>(dir.path()).unwrap().unwrap().latest().unwrap().minimum(),
        Some(7)
    );
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 2, "only the game and the lock");
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let dir = tempdir().unwrap();
    thread::scope(|scope| {
        for copy in 0..2 {
            let dir = dir.path();
            scope.spawn(move || {
                for plates in (1..=24).filter(|plates| plates % 2 == copy) {
                    let puzzle = Puzzle::classic(plates).unwrap();
                    let result = record(1 << plates, 60);
                    update(dir, |records: &mut Records| {
                        _ = records.offer(wins::plain(puzzle), result)
                    })
                    .unwrap();
                }
            });
        }
    });
    assert_eq!(load::<Records>(dir.path()).unwrap().unwrap().iter().len(), 24);
}

#[test]
fn moves_and_time_are_separate_records_and_only_towers_have_them() {
    let puzzle = Puzzle::classic(8).unwrap();
    let mut records = Records::default();
    assert_eq!(
        records.offer(wins::plain(puzzle), record(300, 200)),
        Bests { moves: true, time: true }
    );
    assert_eq!(
        records.offer(wins::plain(puzzle), record(255, 250)),
        Bests { moves: true, time: false }
    );
    assert_eq!(records.get(wins::plain(puzzle)), Some(record(255, 200)));
    assert_eq!(records.offer(wins::plain(puzzle.scrambled(1)), record(1, 1)), Bests::default());
    let pattern = "8,6,4,2//7,5,3,1".parse().unwrap();
    for target in [pattern, "7,5,3,1//8,6,4,2".parse().unwrap()] {
        let other = Puzzle::between(puzzle.start(), target, Rules::Classic).unwrap();
        assert_eq!(
            (records.offer(wins::plain(other), record(1, 1)), records.get(wins::plain(other))),
            (Bests::default(), None)
        );
    }
    assert_eq!(records.iter().len(), 1);
}
