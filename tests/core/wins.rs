//! The history of wins, each day's result, and the room that they take.

use std::{sync::Arc, time::Duration};

use chrono::DateTime;
use hanoi::{
    game::{
        Action, Backup, Category, DayResult, Game, PastWin, Progress, Record, Stars, Streak, Wins,
    },
    levels::{Challenge, Day},
    puzzle::Puzzle,
    storage::Trouble,
};

use crate::{
    progress::{Disk, keep, launch, played},
    timeline::game,
};

pub fn classic(plates: u8) -> Category {
    plain(Puzzle::classic(plates).unwrap())
}

pub fn plain(puzzle: Puzzle) -> Category {
    Category { puzzle, is_one_key: false }
}

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// Wins by hand in the fewest moves, taking so many milliseconds.
pub fn win(progress: &mut Progress, game: Game, milliseconds: u64) {
    let all_but_one = usize::try_from(game.remaining().unwrap() - 1).unwrap();
    let mut game = played(game, all_but_one);
    game.tick(Duration::from_millis(milliseconds));
    let change = game.apply(Action::Play(game.upcoming(1)[0])).unwrap();
    progress.note_win(&game, &change);
    progress.flush();
}

pub fn times(progress: &Progress, category: Category) -> Vec<u128> {
    progress.wins().of(category).iter().map(|win| win.time.as_millis()).collect()
}

#[test]
fn every_unhelped_win_of_a_tower_is_kept_by_either_copy() {
    let disk = Arc::default();
    let (mut first, mut second) = (launch(&disk), launch(&disk));
    win(&mut first, game(3), 9_100);
    win(&mut first, game(3), 9_100);
    win(&mut second, game(3), 7_250);
    let mut helped = game(3);
    helped.hint().unwrap();
    win(&mut first, helped, 1);
    let scramble = Puzzle::classic(5).unwrap().scrambled(1);
    win(&mut first, Game::new(scramble), 1);

    let progress = launch(&disk);
    let mut kept = times(&progress, classic(3));
    kept.sort_unstable();
    assert_eq!(kept, [7_250, 9_100, 9_100]);
    assert_eq!(progress.wins().latest(), Some(classic(3)));
    assert!(progress.wins().of(plain(scramble)).is_empty());
}

#[test]
fn the_latest_thousand_are_kept_and_the_last_five_have_a_mean() {
    let mut wins = Wins::default();
    for second in 1..=1002 {
        let result = Record { moves: 7, time: Duration::from_secs(second) };
        wins.add(classic(3), result, DateTime::from_timestamp(second as i64, 0).unwrap());
        let mean = PastWin::mean_of_last_five(&wins.of(classic(3)));
        assert_eq!(mean, (second >= 5).then(|| Duration::from_secs(second - 2)));
    }
    let kept = wins.of(classic(3));
    assert_eq!((kept.len(), kept[0].time.as_secs()), (1000, 3));
}

#[test]
fn one_damaged_win_costs_no_other() {
    let disk: Arc<Disk> = Arc::default();
    let history = r#"{"format": 3, "history": [{"wins": "1000 7 4000,2000 seven 5000,3000 9 6000",
        "puzzle": {"start": "3,2,1//", "goal": "C", "rules": "classic"}}]}"#;
    disk.files.lock().unwrap().insert("history.json".into(), history.into());
    let mut progress = launch(&disk);
    assert!(matches!(progress.take_troubles()[..], [Trouble::Repaired { .. }]));
    assert_eq!(times(&progress, classic(3)), [4000, 6000]);
}

#[test]
fn a_day_keeps_its_best_win() {
    let (disk, christmas) = (Arc::default(), day("2026-12-25"));
    let daily = || Game::for_challenge(Challenge::Daily(christmas));
    let mut helped = daily();
    helped.hint().unwrap();
    for (game, time, best) in [
        (helped.clone(), 5, (1, 5)),
        (daily(), 90, (3, 90)),
        (daily(), 60, (3, 60)),
        (helped, 1, (3, 60)),
    ] {
        win(&mut launch(&disk), game, time);
        let result = launch(&disk).records().day(christmas).unwrap();
        assert_eq!((result.stars.count(), result.time.as_millis()), best);
        assert_eq!(result.moves, 26);
    }
}

#[test]
fn a_run_of_days_stands_until_a_whole_day_is_missed() {
    let mut records = Backup::default().records;
    for date in ["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31", "2027-01-01", "2030-01-01"]
    {
        records.offer_stars(Challenge::Daily(day(date)), Stars::ALL);
    }
    for (today, current) in
        [("2026-12-31", 1), ("2027-01-01", 2), ("2027-01-02", 2), ("2027-01-03", 0)]
    {
        assert_eq!(records.streak(day(today)), Streak { current, best: 3 }, "{today}");
    }
}

#[test]
fn ten_years_and_fifty_histories_fit_in_a_browser_and_a_move_leaves_them_alone() {
    let history = (1..=50).map(|plates| {
        let wins = (0..1000).map(|index| format!("{} 4095 754321", 1_800_000_000_000u64 + index));
        let mut list = serde_json::to_value(classic(plates)).unwrap();
        list["wins"] = wins.collect::<Vec<_>>().join(",").into();
        list
    });
    let file = serde_json::json!({
        "kind": "towers-of-hanoi progress", "format": 3, "records": [], "games": [],
        "history": history.collect::<Vec<_>>(),
    });
    let mut backup = Backup::read(file.to_string().as_bytes()).unwrap();
    let time = Duration::from_millis(123_456);
    for index in 0..3653 {
        let result = DayResult { stars: Stars::ALL, moves: 40, time, is_one_key: true };
        backup.records.offer_day(day("2027-01-01").plus_days(index), result);
    }
    let disk: Arc<Disk> = Arc::default();
    let mut progress = launch(&disk);
    let imported = progress.import(backup);
    progress.flush();
    assert_eq!((imported.results, imported.wins), (3653, 50_000));

    // Safari allows 5 MB, and may count two bytes for a character.
    let characters: usize = disk.files.lock().unwrap().values().map(String::len).sum();
    assert!((1_000_000..2_000_000).contains(&characters), "{characters}");

    // To read a ruined file would set it aside, and to write it would mend it.
    disk.files.lock().unwrap().values_mut().for_each(String::clear);
    keep(&mut progress, &played(game(5), 1));
    let files = disk.files.lock().unwrap();
    let written: Vec<_> =
        files.iter().filter(|(_, text)| !text.is_empty()).map(|it| it.0).collect();
    assert_eq!((files.len(), written), (3, vec![&"game.json".to_owned()]));
}

#[test]
fn one_key_marks_its_attempt_through_a_save_and_until_restart() {
    let (disk, mut game) = (Arc::default(), game(3));
    game.apply(Action::OneKey(game.upcoming(1)[0])).unwrap();
    keep(&mut launch(&disk), &game);
    let mut resumed = launch(&disk).to_continue().unwrap().clone();
    win(&mut launch(&disk), resumed.clone(), 1_000);
    resumed.apply(Action::Restart).unwrap();
    win(&mut launch(&disk), resumed, 2_000);
    let (progress, one_key) = (launch(&disk), Category { is_one_key: true, ..classic(3) });
    assert_eq!([one_key, classic(3)].map(|it| times(&progress, it)), [[1_000], [2_000]]);
    assert_eq!(progress.records().get(classic(3)).unwrap().time.as_secs(), 2);
}
