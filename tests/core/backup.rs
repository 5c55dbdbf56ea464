//! Taking progress to another device.

use std::sync::Arc;

use hanoi::{
    game::{Backup, BackupError, Game, Imported, Progress},
    levels::Challenge,
    storage::SIZE_LIMIT,
};

use crate::{
    progress::{Disk, keep, launch, played},
    timeline::game,
    wins::{classic, day, times, win},
};

fn exported(disk: &Arc<Disk>) -> String {
    launch(disk).export().to_text().unwrap()
}

fn import(disk: &Arc<Disk>, text: &str) -> Imported {
    let mut progress = launch(disk);
    let imported = progress.import(Backup::read(text.as_bytes()).unwrap());
    progress.flush();
    imported
}

fn plates(progress: &Progress) -> Vec<u8> {
    progress.games().iter().map(|game| game.board().plate_count()).collect()
}

fn laptop() -> Arc<Disk> {
    let disk = Arc::default();
    let mut progress = launch(&disk);
    win(&mut progress, game(3), 9_000);
    win(&mut progress, game(4), 20_000);
    win(&mut progress, Game::for_challenge(Challenge::Daily(day("2026-12-25"))), 48_100);
    keep(&mut progress, &played(game(6), 3));
    disk
}

#[test]
fn an_empty_device_gets_everything() {
    let (copy, phone) = (exported(&laptop()), Arc::default());
    assert_eq!(
        import(&phone, &copy),
        Imported { results: 3, wins: 2, games: 1, games_left_out: 0 }
    );
    assert_eq!(exported(&phone), copy);
}

#[test]
fn importing_keeps_the_better_of_each_and_a_second_time_changes_nothing() {
    let (copy, phone) = (exported(&laptop()), Arc::default());
    win(&mut launch(&phone), game(3), 5_000);
    win(&mut launch(&phone), game(4), 30_000);
    keep(&mut launch(&phone), &played(game(7), 2));
    assert_eq!(
        import(&phone, &copy),
        Imported { results: 2, wins: 2, games: 1, games_left_out: 0 }
    );

    let progress = launch(&phone);
    let best = |plates| progress.records().get(classic(plates)).unwrap().time.as_secs();
    assert_eq!(([3, 4].map(best), plates(&progress)), ([5, 20], vec![7, 6]));
    assert_eq!(times(&progress, classic(3)).len(), 2);

    let files = phone.files.lock().unwrap().clone();
    assert_eq!(import(&phone, &copy), Imported::default());
    assert_eq!(import(&phone, &exported(&phone)), Imported::default());
    assert_eq!(*phone.files.lock().unwrap(), files);
}

#[test]
fn an_imported_game_pushes_out_none_of_the_devices_own() {
    let phone = Arc::default();
    (10..30).for_each(|plates| keep(&mut launch(&phone), &played(game(plates), 1)));
    let imported = import(&phone, &exported(&laptop()));
    assert_eq!((imported.games, imported.games_left_out), (0, 1));
    assert!(plates(&launch(&phone)).into_iter().eq((10..30).rev()));
}

#[test]
fn a_file_that_cannot_be_used_is_refused_whole_with_its_cause() {
    let copy = exported(&laptop());
    let changed = |from: &str, to: &str| {
        assert!(copy.contains(from), "{from}");
        copy.replace(from, to)
    };
    for (text, error) in [
        (String::new(), BackupError::Foreign),
        ("A B\nA C\n".to_owned(), BackupError::Foreign),
        (r#"{"format": 3, "records": []}"#.to_owned(), BackupError::Foreign),
        (changed("\"format\": 3", "\"format\": 4"), BackupError::Newer),
        (copy[..copy.len() / 2].to_owned(), BackupError::Damaged),
        (changed("AB AC", "AB AB"), BackupError::Damaged),
        (changed(" 7 9000", " 7"), BackupError::Damaged),
        (changed("\"fewest_moves\": \"7\"", "\"fewest_moves\": \"6\""), BackupError::Damaged),
        (copy.clone() + &" ".repeat(SIZE_LIMIT), BackupError::TooLarge),
    ] {
        assert_eq!(Backup::read(text.as_bytes()).err(), Some(error), "{text:.900}");
    }
}

#[test]
fn a_copy_that_an_editor_has_saved_again_reads_the_same() {
    let copy = exported(&laptop());
    let marked = format!("\u{feff}{}", copy.replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &wide] {
        assert_eq!(Backup::read(bytes).unwrap().to_text().unwrap(), copy);
    }
}

#[test]
fn a_game_goes_on_from_wherever_it_got_furthest_and_another_attempt_is_kept_too() {
    let (laptop, phone) = (laptop(), Arc::default());
    let cursors = |disk| launch(disk).games().all().map(Game::cursor).collect::<Vec<_>>();
    let early = exported(&laptop);
    import(&phone, &early);
    let resumed = launch(&phone).to_continue().unwrap().clone();
    keep(&mut launch(&phone), &played(resumed, 4));
    assert_eq!((import(&phone, &early).games, cursors(&phone)), (0, vec![7]));
    assert_eq!((import(&laptop, &exported(&phone)).games, cursors(&laptop)), (1, vec![7]));

    let tablet = Arc::default();
    keep(&mut launch(&tablet), &played(game(6), 2));
    for added in [1, 0] {
        assert_eq!(
            (import(&tablet, &exported(&phone)).games, cursors(&tablet)),
            (added, vec![2, 7])
        );
    }
}
