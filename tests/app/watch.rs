//! Auto-play, its speed, and the timeline.

use hanoi::app::{board::Layout, gameplay::Solver, theme::slider::Fraction};

use bevy::{input::touch::TouchPhase, prelude::*};

use crate::player::{FRAME, Player};

#[test]
fn watching_holds_on_the_start_and_names_each_move() {
    let mut player = Player::new("");
    assert_eq!(player.click("Watch it solve").wait(0.6).game().cursor(), 0);
    player.wait(0.5).sees("Plate 1 from A to B · spare C").sees("7 seconds left");
    player.click("Pause").rests_at("4,3,2/1/");
}

#[test]
fn next_and_solve_take_the_shortest_way_from_wherever_the_player_is() {
    let mut player = Player::new("--plates 3 --speed 20");
    player.keys("1 2 1 3 n").rests_at("3,1//2").keys("Space").wait(1.0).rests_at("//3,2,1");
    assert_eq!(player.game().cursor(), 9);
}

#[test]
fn the_rate_holds_by_the_real_clock_at_any_frame_rate() {
    for (speed, frames) in [(0.25, 8), (7.0, 3), (7.0, 500), (60.0, 37), (5000.0, 90)] {
        let mut player = Player::new(&format!("--plates 20 --speed {speed}"));
        player.focus(false).keys("Space");
        (0..frames).for_each(|_| _ = player.frame(10.0 / frames as f32));
        let played = player.game().cursor() as f64;
        assert!(
            (played - 1.0 - speed * 10.0).abs() <= 1.0,
            "{played} moves at {speed} in {frames} frames"
        );
    }
}

#[test]
fn any_positive_speed_is_obeyed() {
    Player::new("--plates 64 --watch --speed 1e308").wait(1.5).frame(1000.0).sees("Solved in");
    let mut crawling = Player::new("--plates 64 --watch --speed 1e-320");
    assert_eq!(crawling.wait(3.0).game().cursor(), 1);
}

#[test]
fn top_speed_plays_64_plates_in_five_seconds_and_leaves_nothing_behind() {
    let mut player = Player::new("--plates 64");
    player.keys("Home").sees("292 billion years").slide("Speed", 1.0).keys("Space").wait(0.5);
    let entities = player.entity_count();
    assert!(!player.wait(4.3).point(Vec2::ZERO).look().game().is_solved());
    assert_eq!(player.entity_count(), entities);
    player.wait(0.3);
    assert_eq!(
        player.title(),
        "Towers of Hanoi - 64 plates, 18,446,744,073,709,551,615 moves, solved"
    );
    assert_eq!(player.keys("Esc Enter").get::<Solver>().rate(), 2.0);
}

#[test]
fn the_timelines_ends_are_exact_and_g_goes_to_any_move() {
    let mut player = Player::new("--plates 64");
    assert_eq!(player.keys("Home").slide("Timeline", 1.0).game().cursor(), u64::MAX.into());
    assert_eq!(player.slide("Timeline", 0.0).game().cursor(), 0);
    assert_eq!(
        player.keys("g 9 2 2 3 3 7 2 0 3 6 8 5 4 7 7 5 8 0 8 Enter").game().cursor(),
        1 << 63
    );
    player.sees("Plate 64 from A to C");
    player.keys(&format!("g {}Enter", "9 ".repeat(50))).sees("past the end");
    assert_eq!(player.keys("Esc Right").frame(FRAME).game().cursor(), (1 << 63) + 1);
}

#[test]
fn flags_set_the_start_and_the_goal() {
    Player::new("--start 4,1/3/2 --goal B --watch --speed 60").wait(1.5).rests_at("/4,3,2,1/");
}

#[test]
fn only_the_classic_solver_has_a_spare() {
    Player::new("--plates 3").keys("1 3").does_not_see("Plate 1 from").does_not_see("spare");
    Player::new("--rules adjacent").keys("n").sees("Plate 1 from A to B").does_not_see("spare");
}

#[test]
fn a_slow_speed_is_written_in_plain_figures() {
    Player::new("--watch --speed 0.001").sees("0.001 moves / s");
}

#[test]
fn a_watch_ends_quietly_and_can_be_watched_again() {
    let mut player = Player::new("--plates 2 --watch");
    player.wait(4.0).sees("Solved in 3 moves").does_not_see("help").click("Watch again");
    assert_eq!(player.position(), "2,1//");
    player.wait(3.0).rests_at("//2,1");
}

fn opacity_of(player: &mut Player, words: &str) -> f32 {
    let mut texts = player.app.world_mut().query::<(&Text, &TextColor)>();
    texts.iter(player.app.world()).find(|(text, _)| text.0 == words).unwrap().1.alpha()
}

#[test]
fn the_controls_fade_during_a_watch_and_any_input_brings_them_back() {
    let mut player = Player::new("--plates 8 --watch");
    assert_eq!(opacity_of(player.wait(2.9), "Pause"), 1.0);
    assert_eq!(opacity_of(player.wait(0.6), "Pause"), 0.0);
    assert_eq!(opacity_of(player.point(Vec2::splat(300.0)).look(), "Pause"), 1.0);
    assert_eq!(opacity_of(player.wait(4.0).keys("x"), "Menu"), 1.0);

    let (peg, sky) = (player.peg(0), Vec2::new(640.0, 80.0));
    player.touch(1, TouchPhase::Started, sky).touch(1, TouchPhase::Ended, sky).wait(4.0);
    player.touch(2, TouchPhase::Started, peg).touch(2, TouchPhase::Ended, peg).look();
    assert_eq!(opacity_of(&mut player, "Pause"), 1.0, "the tap must not take over");
}

#[test]
fn a_watch_that_is_skipped_to_its_end_can_be_watched_again() {
    let mut player = Player::new("--plates 3 --watch");
    assert_eq!(player.keys("End").click("Watch again").sees("Pause").position(), "3,2,1//");
}

#[test]
fn the_board_takes_the_room_of_faded_controls_under_a_large_count() {
    let mut player = Player::new("--plates 4 --watch --speed 1");
    let before = *player.get::<Layout>();
    let number = player.wait(4.5).game().cursor();
    assert!(player.type_size(&format!("Move {number} of 15")) >= 40.0);
    let faded = *player.get::<Layout>();
    assert!(faded.stage.height() > before.stage.height() + 100.0 && faded.pitch > before.pitch);
    assert_eq!(*player.point(Vec2::splat(300.0)).look().get::<Layout>(), before);
}

#[test]
fn a_watch_shows_neither_help_nor_a_clock_until_the_player_takes_over() {
    let mut player = Player::new("--plates 4");
    player.keys("1 2 h").sees("helped").sees("0:00");
    player.keys("Space").wait(0.2).does_not_see("helped").does_not_see("0:00");
    player.keys("1").sees("helped").sees("0:00");
}

#[test]
fn the_slider_spans_the_range_and_half_of_it_is_watchable() {
    use hanoi::app::gameplay::speed::{DEFAULT, SpeedRange};
    use hanoi::{game::Game, puzzle::Puzzle};

    for (plates, fastest) in [(1, 60.0), (8, 60.0), (10, 204.6), (64, u64::MAX as f64 / 5.0)] {
        let range = SpeedRange::of(&Game::new(Puzzle::classic(plates).unwrap()));
        assert_eq!((range.at(0.0), range.at(1.0)), (0.25, fastest));
        assert!(range.at(0.5) <= 20.0);
        assert_eq!(range.at(range.fraction(DEFAULT)), DEFAULT);
        assert_eq!((range.faster(2.0), range.slower(2.0)), (4.0, 1.0));
        assert_eq!((range.faster(fastest), range.slower(0.25)), (fastest, 0.25));
    }
}

#[test]
fn a_watch_rests_on_its_start_while_the_table_is_built_and_not_again_after_it() {
    let mut player = Player::new("--plates 12 --pegs 4 --watch");
    player.frame(1.0).until(|player| player.game().minimum().is_some());
    assert_eq!(player.frame(0.0).game().cursor(), 1);
}

/// The move that the title names, against the one that the game is at.
fn lag(player: &Player) -> u128 {
    let shown: u128 = player.title().split(' ').nth_back(1).unwrap().parse().unwrap();
    player.game().cursor() - shown
}

#[test]
fn words_follow_every_move_that_can_be_read_and_a_race_ten_times_a_second() {
    for (speed, most_behind, changes) in [(20, 0, 20), (120, 12, 10)] {
        let mut player = Player::new(&format!("--plates 9 --speed {speed}"));
        player.keys("Space").wait(0.5);
        let mut seen = vec![player.words()];
        for _ in 0..60 {
            seen.push(player.frame(FRAME).words());
            assert!(lag(&player) <= most_behind, "{} behind at {speed}", lag(&player));
        }
        seen.dedup();
        assert!((seen.len() - 1).abs_diff(changes) <= 1, "{} changes at {speed}", seen.len() - 1);
    }
}

#[test]
fn a_race_shows_where_it_stopped_at_once() {
    for frames in 30..37 {
        let mut player = Player::new("--plates 9 --speed 120");
        player.keys("Space");
        (0..frames).for_each(|_| _ = player.frame(FRAME));
        let number = player.queue_keys("Space").frame(FRAME).game().cursor();
        assert_eq!(lag(player.sees(&format!("Move {number} ·"))), 0);
    }
    for plates in 4..8 {
        let mut player = Player::new(&format!("--plates {plates} --speed 120"));
        player.keys("Space");
        while !player.frame(FRAME).game().is_solved() {}
        player.sees(&format!("Solved in {} moves", (1 << plates) - 1));
    }
}

#[test]
fn input_is_answered_between_the_beats_of_a_race() {
    let mut player = Player::new("--plates 20 --speed 120");
    player.keys("Space").wait(0.5).frame(FRAME).does_not_see("Recursion");
    player.keys("l").sees("Recursion").keys("Esc").does_not_see("Recursion");
    assert!(player.keys("+").get::<Solver>().is_playing());
    let rate = player.get::<Solver>().rate();
    player.sees(&format!("{rate} moves / s"));
}

#[test]
fn the_timelines_thumb_glides_through_a_race() {
    let mut player = Player::new("--plates 9 --speed 120");
    player.keys("Space").wait(0.5);
    let mut sliders = player.app.world_mut().query::<(&AccessibleLabel, &Fraction)>();
    for _ in 0..12 {
        let played = player.frame(FRAME).game().cursor() as f32 / 511.0;
        let timeline = sliders.iter(player.app.world()).find(|(name, _)| name.0 == "Timeline");
        assert!((timeline.unwrap().1.0 - played).abs() < 0.001);
    }
}
