//! The menu, and the screen and the pages that it leads to.

mod go_to;
mod levels;
mod pages;
mod progress;

use std::time::Duration;

use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    prelude::*,
    window::WindowMode,
};
use hanoi::{
    app::{
        board::Layout,
        engine::{environment::Environment, wake::Wake},
    },
    levels::{Challenge, Day, Level},
};

use crate::player::Player;

/// A window of each form.
const WINDOWS: [(f32, f32); 4] = [(1280.0, 720.0), (1000.0, 600.0), (640.0, 360.0), (360.0, 640.0)];

fn plates(player: &Player) -> u8 {
    player.game().board().plate_count()
}

/// The name of the control that has the focus.
fn focused(player: &Player) -> &str {
    let entity = player.get::<InputFocus>().get().expect("nothing has the focus");
    &player.app.world().get::<AccessibleLabel>(entity).unwrap().0
}

fn tap(player: &mut Player, name: &str) {
    let place = player.scroll_to(name).control(name).center();
    player.touch(0, TouchPhase::Started, place).touch(0, TouchPhase::Ended, place).look();
}

/// Plays the puzzle on the board by keys, in the fewest moves.
fn solve_by_hand(player: &mut Player) -> &mut Player {
    let moves = player.game().upcoming(100).into_iter();
    let pegs = moves.flat_map(|step| [step.from(), step.to()]);
    let keys: Vec<_> = pegs.map(|peg| (peg.index() + 1).to_string()).collect();
    player.keys(&keys.join(" "))
}

fn go_to_the_menu(player: &mut Player) -> &mut Player {
    player.wait(1.0).click("Menu")
}

fn turn_wheel(player: &mut Player, unit: MouseScrollUnit, y: f32) -> u8 {
    let window = player.window;
    plates(player.send(MouseWheel { unit, x: 0.0, y, window, phase: TouchPhase::Moved }).look())
}

#[test]
fn the_menu_sets_the_plates_by_buttons_keys_and_slider() {
    let mut player = Player::new("");
    assert_eq!(player.title(), "Towers of Hanoi");
    player.sees("15 moves at best").click("More plates").keys("+ + -");
    player.sees("63 moves at best").rests_at("6,5,4,3,2,1//");
    assert_eq!(plates(player.keys("= Up Right")), 9);
    assert_eq!(plates(player.keys("_ Down Left").click("Fewer plates")), 5);
    assert!(plates(player.slide("Plates", 0.6)) <= 12);
    player.slide("Plates", 1.2).keys("+").sees("18,446,744,073,709,551,615 moves at best");
    player.slide("Plates", -0.2).keys("- Enter");
    assert_eq!(player.title(), "Towers of Hanoi - 1 plate, 0 moves");
}

#[test]
fn two_quick_digits_make_one_plate_count() {
    let mut player = Player::new("");
    for (typed, count) in [("7", 7), ("1 2", 12), ("0", 12), ("0 5", 5), ("9 9", 64), ("1 0 3", 3)]
    {
        assert_eq!(plates(player.wait(1.2).keys(typed)), count, "after {typed}");
    }
    assert_eq!(plates(player.wait(1.2).keys("2").wait(0.5).keys("0")), 20);
    assert_eq!(player.keys("1 1 Enter").title(), "Towers of Hanoi - 11 plates, 0 moves");
}

#[test]
fn the_minus_of_a_french_keyboard_is_not_a_six() {
    let mut player = Player::new("");
    player.hold(KeyCode::Digit6, "-", 0).look();
    assert_eq!(plates(&player), 3);
}

#[test]
fn the_wheel_sets_the_plates_over_the_count_and_the_preview() {
    use MouseScrollUnit::{Line, Pixel};
    let mut player = Player::new("");
    let slider = player.control("Plates").center();
    assert_eq!(turn_wheel(player.point(slider).look(), Line, 2.0), 6);
    let peg = player.peg(1);
    assert_eq!(turn_wheel(player.point(peg).look(), Line, -1.0), 5);
    assert_eq!([60.0, 60.0, 360.0].map(|pixels| turn_wheel(&mut player, Pixel, pixels)), [5, 6, 7]);
    assert_eq!(turn_wheel(player.keys("F1"), Line, 1.0), 7, "a page is in the way");
}

#[test]
fn holding_a_key_or_a_button_runs_the_count_up() {
    let mut player = Player::new("");
    player.hold(KeyCode::NumpadAdd, "+", 2).look();
    assert_eq!(plates(&player), 7);

    let more = player.control("More plates").center();
    assert_eq!(plates(player.press(more).wait(0.3)), 8);
    assert_eq!(plates(player.wait(7.0).release(more).wait(1.0)), 64);
    let until_midnight = Some(Duration::from_secs(24 * 3600));
    player.at_time("2026-12-25", 0);
    player.until(|player| player.frame(0.1).get::<Wake>().sleep() == until_midnight);
}

#[test]
fn the_buttons_stay_under_the_finger_whatever_the_count() {
    let mut player = Player::new("--plates 3");
    go_to_the_menu(solve_by_hand(&mut player));
    for (width, height) in WINDOWS {
        player.resize(width, height, 1.0);
        let places =
            ["0 1", "0 3", "2 0", "6 4"].map(|typed| player.keys(typed).control("More plates"));
        assert_eq!(places, [places[0]; 4], "at {width}x{height}");
    }
}

#[test]
fn tab_reaches_the_count_play_and_watch_first() {
    let mut player = Player::new("");
    for (width, height) in WINDOWS {
        player.resize(width, height, 1.0);
        let order = [(); 5].map(|()| focused(player.keys("Tab")).to_owned());
        assert_eq!(order, ["Fewer plates", "More plates", "Plates", "Play", "Watch it solve"]);
        player.keys("Esc");
    }
}

#[test]
fn the_variations_fold_behind_a_control_that_shows_them() {
    let mut player = Player::new("");
    player
        .does_not_see("Cyclic")
        .click("Variations")
        .click("Cyclic")
        .click("Scrambled")
        .click("Done");
    player.does_not_see("Adjacent").sees("Cyclic, 3 pegs, scrambled");
    assert_ne!(player.position(), "4,3,2,1//");
}

#[test]
fn the_variations_leave_the_pegs_on_view_and_their_options_stay_put() {
    for (width, height) in WINDOWS {
        let mut player = Player::new("");
        player.resize(width, height, 1.0).click("Variations");
        let first = player.control("Adjacent");
        for option in ["Scrambled", "Cyclic", "6"] {
            assert_eq!(player.click(option).control("Adjacent"), first, "at {width}x{height}");
        }
        let page = player.control("Variations");
        assert!((0..6).all(|peg| !page.contains(player.peg(peg))), "at {width}x{height}");
    }
}

#[test]
fn the_two_bests_are_shown_apart() {
    let mut player = Player::new("");
    player.keys("2 Enter 1 2").wait(4.0).keys("1 3 2 3");
    go_to_the_menu(&mut player).keys("Enter 1 3").wait(1.0).keys("3 2 1 3 2 3");
    go_to_the_menu(&mut player).sees("Your fewest moves: 3\nYour best time: 1.0\u{a0}s");
    player.keys("+").does_not_see("Your");
}

#[test]
fn the_menu_names_the_next_level_whether_or_not_there_is_a_game_to_continue() {
    let mut player = Player::new("");
    assert!(player.find_control("Continue").is_none());
    go_to_the_menu(player.keys("3 Enter 1 3 1 2")).sees("Continue · 3 plates, move 2");
    assert_eq!(player.click("Start the tutorial").game().level(), Some(Level::FIRST));
    go_to_the_menu(player.keys("1 3")).does_not_see("Start the tutorial");
    assert_eq!(player.click("Next: 1-2 · The one rule").game().level(), Level::new(1, 2));
    go_to_the_menu(&mut player).click("Continue · 3 plates, move 2").rests_at("3/2/1");
}

#[test]
fn a_player_who_skips_the_tutorial_is_not_sent_back_to_it() {
    go_to_the_menu(solve_by_hand(&mut Player::new("--level 2-1"))).sees("Next: 2-2");
}

#[test]
fn the_menu_shows_when_todays_puzzle_is_done() {
    let mut player = Player::new("");
    assert!(player.find_control("Today's puzzle, done").is_none());
    assert_eq!(
        player.click("Today's puzzle").game().challenge(),
        Some(Challenge::Daily(Day::today()))
    );
    go_to_the_menu(solve_by_hand(&mut player));
    assert!(player.find_control("Today's puzzle, done").is_some());
    player.sees("★ 0");
}

#[test]
fn full_screen_has_a_key_and_a_button_where_there_is_one() {
    let mut player = Player::new("");
    assert!(matches!(player.keys("F11").window().mode, WindowMode::BorderlessFullscreen(_)));
    assert_eq!(player.click("Full screen").window().mode, WindowMode::Windowed);
    player.get_mut::<Environment>().can_fill_screen = false;
    assert!(player.look().find_control("Full screen").is_none());
}

#[test]
fn the_preview_has_room_and_every_way_in_is_on_view() {
    let mut player = Player::new("");
    for (width, height) in WINDOWS {
        let window = Rect::new(0.0, 0.0, width, height);
        assert!(player.resize(width, height, 1.0).get::<Layout>().stage.height() >= 150.0);
        for name in
            ["Fewer plates", "Play", "Levels", "Today's puzzle", "Start the", "Progress", "Help"]
        {
            assert_eq!(window.union(player.control(name)), window, "{name} at {width}x{height}");
        }
    }
    player.keys("Enter 1 2 Esc").sees("Continue");
    for (width, height) in [(1280.0, 720.0), (640.0, 360.0), (360.0, 640.0)] {
        player.resize(width, height, 1.0);
        let lowest = ["Start the", "Levels"].map(|name| player.control(name).max.y);
        assert!(lowest.iter().all(|&edge| edge < height - 12.0), "at {width}x{height}");
    }
}
