//! Whatever the player does, the board stays legal and its entities agree with it.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use hanoi::app::{gameplay::Page, gameplay::Screen, gameplay::Solver};
use hanoi::{app::gameplay::Adjust, settings::ThemeName};
use rand_xoshiro::{
    SplitMix64,
    rand_core::{RngCore, SeedableRng},
};

use crate::{
    layout::tour,
    player::{FRAME, Player},
};

const SIZES: [(f32, f32); 4] = [(1280.0, 720.0), (900.0, 600.0), (360.0, 640.0), (640.0, 360.0)];

#[test]
fn changing_the_plate_count_with_a_plate_in_hand() {
    let mut player = Player::new("--plates 4");
    player.keys("1").wait(0.1).click("Menu").keys("- - Enter").rests_at("2,1//");
    let peg = player.peg(0);
    player.press(peg).look().keys("Esc Esc + Enter").release(peg).rests_at("3,2,1//");
}

#[test]
fn changing_the_plate_count_with_a_plate_in_flight() {
    Player::new("--start 5/4,3,2,1/").keys("1 3").wait(0.1).keys("Esc - - Enter").rests_at("2,1//");
}

#[test]
fn restart_during_solve() {
    Player::new("--watch").wait(2.6).keys("r").rests_at("4,3,2,1//");
}

#[test]
fn solve_a_second_time_after_a_win() {
    let mut player = Player::new("--plates 2 --watch");
    player.wait(3.0).sees("Solved in").keys("Space").does_not_see("Solved in");
    assert_eq!(player.position(), "2,1//");
    player.wait(2.0).rests_at("//2,1").sees("Solved in 3 moves");
}

#[test]
fn grabbing_a_plate_while_another_flies_back() {
    let mut player = Player::new("--start 3,2//1");
    let [b, c] = [1, 2].map(|peg| player.peg(peg));
    player.keys("1 3").wait(0.2).press(c);
    (0..20).for_each(|_| player.frame(FRAME).assert_nothing_collides());
    player.release(b).rests_at("3,2/1/");
}

#[test]
fn grabbing_a_plate_during_auto_play_takes_over() {
    let mut player = Player::new("--watch");
    let [b, c] = [1, 2].map(|peg| player.peg(peg));
    player.wait(1.0).press(b).wait(2.0);
    assert!(!player.get::<Solver>().is_playing());
    player.release(c).rests_at("4,3,2//1");
}

#[test]
fn a_second_finger_is_ignored_during_a_drag() {
    let mut player = Player::new("--plates 3");
    let [a, b, c] = [0, 1, 2].map(|peg| player.peg(peg));
    player
        .touch(1, TouchPhase::Started, a)
        .touch(1, TouchPhase::Moved, a + 30.0)
        .look()
        .touch(2, TouchPhase::Started, b)
        .touch(2, TouchPhase::Ended, b)
        .look();
    assert_eq!(player.held(), Some(1));
    player.touch(1, TouchPhase::Moved, c).touch(1, TouchPhase::Ended, c).rests_at("3,2//1");
}

#[test]
fn focus_lost_in_mid_drag() {
    let mut player = Player::new("--plates 3");
    let [a, c] = [0, 2].map(|peg| player.peg(peg));
    player.press(a).point(c).wait(0.3).focus(false).rests_at("3,2,1//");
    player.focus(true).release(c).rests_at("3,2,1//");
}

#[test]
fn a_touch_cancelled_in_mid_drag() {
    let mut player = Player::new("--plates 3");
    let [a, c] = [0, 2].map(|peg| player.peg(peg));
    player.touch(1, TouchPhase::Started, a).touch(1, TouchPhase::Moved, c).wait(0.3);
    player.touch(1, TouchPhase::Canceled, c).rests_at("3,2,1//");
}

#[test]
fn a_release_outside_the_window() {
    let mut player = Player::new("--plates 3");
    let [a, c] = [0, 2].map(|peg| player.peg(peg));
    for outside in [c.with_x(1400.0), c.with_y(-30.0), c.with_y(900.0)] {
        player.press(a).wait(0.3).release(outside).rests_at("3,2,1//");
    }
}

#[test]
fn ten_keys_in_one_frame_are_obeyed_in_order() {
    let mut player = Player::new("");
    player.queue_keys("- Enter 1 3 1 2 u n 3 2").frame(FRAME);
    assert_eq!(player.title(), "Towers of Hanoi - 3 plates, 3 moves");
    player.rests_at("3/2,1/");
}

#[test]
fn a_click_takes_its_turn_among_a_frames_keys() {
    let mut player = Player::new("--plates 3");
    let next = player.control("Next").center();
    player.queue_keys("1 2").press(next).release(next).queue_keys("1 2").rests_at("3/2/1");
}

#[test]
fn solve_still_finishes_after_thousands_of_random_inputs() {
    let keys: Vec<_> =
        "1 2 3 1 2 3 1 2 3 4 v n Space h Left Right Ctrl+y Home End r + - l s m F1 Esc g Enter"
            .split(' ')
            .collect();
    for seed in 0..3 {
        let mut generator = SplitMix64::seed_from_u64(seed);
        let mut below = |bound: usize| generator.next_u64() as usize % bound;
        let mut player = Player::new("--plates 5");
        for _ in 0..2000 {
            let size = player.window().size();
            let point = size * (Vec2::new(below(110) as f32, below(110) as f32) - 5.0) / 100.0;
            let phases =
                [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
            match below(40) {
                0..=19 => player.queue_keys(keys[below(keys.len())]),
                20..=24 => player.press(point).release(point),
                25..=27 => player.press(point),
                28..=30 => player.point(point),
                31..=32 => player.button(MouseButton::Left, ButtonState::Released),
                33..=37 => player.touch(below(2) as u64, phases[below(4)], point),
                38 => player.focus(below(2) == 0),
                _ => {
                    // As when a corner is dragged, nothing has time to settle between two sizes.
                    for _ in 0..=below(4) {
                        let (width, height) = SIZES[below(SIZES.len())];
                        player.queue_resize(width, height, 1.0).frame(FRAME);
                    }
                    &mut player
                }
            };
            if below(3) > 0 {
                player.frame([0.0, FRAME, 0.1][below(3)]).assert_nothing_collides();
            }
        }

        player.focus(false).focus(true).look();
        while *player.get::<State<Screen>>() != Screen::Menu
            || *player.get::<State<Page>>() != Page::None
        {
            player.keys("Esc");
        }
        player.resize(1280.0, 720.0, 1.0).app.world_mut().trigger(Adjust::language(None));
        player.look();
        if player.find_control("Continue").is_some() {
            player.click("Continue")
        } else {
            player.keys("Enter")
        };
        player.until(|player| player.game().minimum().is_some());
        let position = player.position();
        player.rests_at(&position).keys("Space").slide("Speed", 1.0).wait(6.0);
        assert!(player.game().is_solved(), "seed {seed}");
        let position = player.position();
        player.rests_at(&position);
    }
}

#[test]
fn every_place_survives_a_new_size_scale_and_theme_in_each_frame() {
    let themes = [ThemeName::Light, ThemeName::HighContrast, ThemeName::Dark];
    tour(Player::new, |player, place| {
        let before = (player.position(), player.words());
        for frame in 0..12 {
            let ((width, height), theme) = (SIZES[frame % 4], Some(themes[frame % 3]));
            player.app.world_mut().trigger(Adjust::by(move |settings| settings.theme = theme));
            player.queue_resize(width, height, [1.0, 2.0, 1.25][frame % 3]).frame(0.0);
        }
        player.resize(1280.0, 720.0, 1.0);
        let lines = |words: &str| {
            words.lines().map(String::from).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(
            (player.position(), lines(&player.words())),
            (before.0, lines(&before.1)),
            "at {place}"
        );
    });
}

#[test]
fn a_pinch_plays_no_move_even_with_a_plate_in_hand() {
    for keys in ["F1 Esc", "1"] {
        for first_to_move in [1, 2] {
            let mut player = Player::new("--plates 3");
            let [a, b, c] = [0, 1, 2].map(|peg| player.peg(peg));
            let first = if keys == "1" { b } else { a };
            player
                .keys(keys)
                .touch(1, TouchPhase::Started, first)
                .touch(2, TouchPhase::Started, c)
                .look();
            for finger in [first_to_move, 3 - first_to_move] {
                player.touch(finger, TouchPhase::Moved, b + 40.0).look();
            }
            player
                .touch(1, TouchPhase::Ended, b)
                .touch(2, TouchPhase::Ended, b)
                .rests_at("3,2,1//");
        }
    }
}

#[test]
fn two_thumbs_make_a_move_whichever_lifts_first() {
    for order in [[1, 2], [2, 1]] {
        let mut player = Player::new("--start 3/2,1/");
        let places = [Vec2::ZERO, player.peg(1), player.peg(2)];
        player
            .touch(1, TouchPhase::Started, places[1])
            .look()
            .touch(2, TouchPhase::Started, places[2])
            .look();
        order.into_iter().for_each(|thumb| {
            _ = player.touch(thumb, TouchPhase::Ended, places[thumb as usize]).look()
        });
        player.rests_at("3/2/1");
    }
}
