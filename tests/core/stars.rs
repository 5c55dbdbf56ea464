//! Stars, and the games of levels, days and targets.

use std::sync::Arc;

use hanoi::{
    game::{Action, Game, Needs, Progress, Stars, WinResult},
    levels::{Challenge, Level},
    puzzle::{Move, Planner, Puzzle, Rules},
    storage::{Store, Trouble},
};

use crate::{
    progress::{Disk, keep, launch, played},
    timeline::{act, game, play},
};

fn day() -> Challenge {
    "2026-12-25".parse().unwrap()
}

/// Plays the best move and takes it back by hand, which adds two moves each time.
fn dawdle(game: &mut Game, times: u128) {
    let step = game.upcoming(1)[0];
    let back = Move::new(step.plate(), step.to(), step.from());
    for _ in 0..times {
        act(game, &[Action::Play(step), Action::Play(back)]);
    }
}

/// Wins the day's puzzle by hand, after an opening.
fn win(progress: &mut Progress, opening: impl FnOnce(&mut Game)) -> WinResult {
    let mut game = Game::for_challenge(day());
    opening(&mut game);
    let changes = game.upcoming(99).into_iter().map(|step| game.apply(Action::Play(step)).unwrap());
    let change = changes.collect::<Vec<_>>().pop().unwrap();
    let result = progress.note_win(&game, &change);
    progress.flush();
    result
}

fn stars_after(opening: impl FnOnce(&mut Game)) -> u8 {
    win(&mut launch(&Arc::default()), opening).stars.unwrap().count()
}

#[test]
fn each_star_has_its_rule() {
    let first = Action::Play(Game::for_challenge(day()).upcoming(1)[0]);
    for (opening, stars) in [
        (&[][..], 3),
        (&[first, Action::Restart], 3),
        (&[Action::Advance(2), Action::Restart], 0),
        (&[first, Action::Undo], 2),
        (&[first, Action::Seek(0)], 2),
        (&[first, Action::Restart, Action::Redo], 2),
        (&[first, Action::TryFrom(0)], 1),
        (&[Action::Forward, Action::Undo], 0),
        (&[Action::Advance(1)], 0),
    ] {
        assert_eq!(stars_after(|game| act(game, opening)), stars, "{opening:?}");
    }
    assert_eq!(stars_after(|game| _ = game.hint()), 1);
    let allowed = day().minimum() / 4 / 2;
    for (times, stars) in [(1, 2), (allowed, 2), (allowed + 1, 1)] {
        assert_eq!(stars_after(|game| dawdle(game, times)), stars);
    }
}

#[test]
fn the_card_can_say_what_the_next_star_needs() {
    let needs = |count| Stars::try_from(count).unwrap().next_needs(15);
    assert_eq!(needs(0), Some(Needs { no_advice: false, no_undo: false, most_moves: None }));
    assert_eq!(needs(1), Some(Needs { no_advice: true, no_undo: false, most_moves: Some(18) }));
    assert_eq!(needs(2), Some(Needs { no_advice: true, no_undo: true, most_moves: Some(15) }));
    assert_eq!(needs(3), None);
}

#[test]
fn every_level_resumes_and_gives_three_stars() {
    let disk = Arc::default();
    for challenge in Level::all().map(Challenge::Level) {
        let planner = Planner::new(&challenge.puzzle());
        let mut game = Game::for_challenge(challenge);
        game.set_planner(planner.clone());
        let stored = serde_json::to_value(played(game, 1)).unwrap();
        let mut game: Game = serde_json::from_value(stored).unwrap();
        game.set_planner(planner);
        let game = played(game, 99);
        assert_eq!(game.stars(), Some(Stars::ALL), "{challenge}");
        keep(&mut launch(&disk), &game);
    }
    assert!(launch(&disk).to_continue().is_none());
    assert_eq!(played(game(3), 7).stars(), None);
}

#[test]
fn stars_are_never_lost_and_merge_between_copies() {
    let disk: Arc<Disk> = Arc::default();
    let (mut first, mut second) = (launch(&disk), launch(&disk));
    win(&mut first, |game| act(game, &[Action::Advance(1)]));
    assert!(!launch(&disk).records().is_done(day()));
    assert_eq!(win(&mut first, |_| {}).stars, Some(Stars::ALL));
    assert!(win(&mut second, |game| dawdle(game, 1)).stars < Some(Stars::ALL));
    assert_eq!(launch(&disk).records().stars(day()), Stars::ALL);

    let damaged = r#"{"format": 2, "records": [], "stars": {"1-1": 4, "1-2": 2, "9-9": 1}}"#;
    disk.write("records.json", damaged).unwrap();
    let mut third = launch(&disk);
    assert!(matches!(third.take_troubles()[..], [Trouble::Repaired { .. }]));
    win(&mut third, |_| {});
    let records = launch(&disk).records().clone();
    let stars = ["1-1", "1-2", "2026-12-25"].map(|name| records.stars(name.parse().unwrap()));
    assert_eq!(stars.map(Stars::count), [0, 2, 3]);
}

#[test]
fn a_day_its_plain_puzzle_and_another_target_each_keep_a_game() {
    let disk = Arc::default();
    let puzzle = day().puzzle();
    let tower = Puzzle::new(puzzle.start(), puzzle.goal(), Rules::Classic).unwrap();
    let new_games = [Game::for_challenge(day()), Game::new(puzzle), Game::new(tower)];
    for (moves, game) in (1..).zip(&new_games) {
        keep(&mut launch(&disk), &played(game.afresh(), moves));
    }
    let progress = launch(&disk);
    for (moves, game) in (1..).zip(&new_games) {
        let saved = progress.games().for_game(game).unwrap();
        assert_eq!((saved.puzzle(), saved.challenge()), (game.puzzle(), game.challenge()));
        assert_eq!(saved.cursor(), moves);
    }
}

#[test]
fn a_game_of_a_redesigned_level_opens_as_a_plain_puzzle() {
    let mut old = game(9);
    play(&mut old, "AB");
    let text = serde_json::to_string(&old).unwrap().replacen('{', r#"{"challenge": "1-1","#, 1);
    let game: Game = serde_json::from_str(&text).unwrap();
    assert_eq!((game.challenge(), game.cursor()), (None, 1));
}
