//! Playing by hand.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    ui_widgets::ScrollbarThumb,
};

use crate::player::{FRAME, Player};

#[test]
fn a_plate_moves_by_drag_by_clicks_by_touch_and_by_keys() {
    let mut player = Player::new("--plates 3");
    let [a, b, c] = [0, 1, 2].map(|peg| player.peg(peg));
    player
        .press(a)
        .look()
        .point(c.with_y(150.0))
        .look()
        .sees("Drop plate 1 on peg C")
        .release(c)
        .rests_at("3,2//1");
    player.click_at(a.with_y(140.0)).click_at(b).rests_at("3/2/1");
    player
        .touch(7, TouchPhase::Started, c)
        .touch(7, TouchPhase::Moved, b)
        .touch(7, TouchPhase::Ended, b)
        .rests_at("3/2,1/");
    for (finger, peg) in [(8, a), (9, c)] {
        player.touch(finger, TouchPhase::Started, peg).touch(finger, TouchPhase::Ended, peg);
    }
    player.rests_at("/2,1/3").keys("2 1 2 3 1 3").rests_at("//3,2,1");
    assert_eq!(player.title(), "Towers of Hanoi - 3 plates, 7 moves, solved");
}

#[test]
fn only_the_primary_button_does_anything() {
    let mut player = Player::new("--plates 3");
    for place in [player.peg(0), player.control("Next").center()] {
        player
            .point(place)
            .button(MouseButton::Right, ButtonState::Pressed)
            .button(MouseButton::Right, ButtonState::Released);
        player.rests_at("3,2,1//");
    }
}

#[test]
fn an_illegal_move_shakes_returns_and_is_not_counted() {
    let mut player = Player::new("--start 4,1/3/2");
    player.keys("2").wait(0.5).keys("3").sees("Plate 3 is larger than plate 2");
    let track: Vec<f32> = (0..70).map(|_| player.frame(FRAME).plates()[2].center().x).collect();
    let turns = track.windows(3).filter(|x| (x[1] - x[0]) * (x[2] - x[1]) < 0.0).count();
    assert!(turns >= 4, "{track:?}");
    player.rests_at("4,1/3/2").keys("1 1 2 Esc").rests_at("4,1/3/2");
    assert_eq!(player.title(), "Towers of Hanoi - 4 plates, 0 moves");
}

#[test]
fn a_plate_rises_clear_and_never_passes_through_anything() {
    let mut player = Player::new("--plates 5 --watch --speed 3");
    let start = player.plates()[0].center();
    let mut highest = start.y;
    for _ in 0..800 {
        player.frame(FRAME).assert_nothing_collides();
        highest = highest.max(player.plates()[0].center().y);
    }
    assert!(highest > start.y + 100.0 && player.game().is_solved());
}

#[test]
fn undo_redo_and_restart_walk_the_history() {
    let mut player = Player::new("--plates 3");
    player.keys("1 3 1 2").click("Undo").keys("Ctrl+z").rests_at("3,2,1//");
    player.click("Redo").keys("Ctrl+Shift+z Ctrl+y").rests_at("3/2/1");
    player.click("Restart").rests_at("3,2,1//").keys("Ctrl+y").rests_at("3,2//1");
}

#[test]
fn the_clock_starts_at_the_first_move_and_stops_in_the_menu_and_out_of_focus() {
    let mut player = Player::new("--plates 3");
    // The first frame after a rest brings the whole rest as its time.
    player.queue_keys("1 3").frame(100.0).wait(2.0).sees("0:02");
    player.focus(false).look().wait(3.0).focus(true).frame(50.0).look().sees("0:02");
    player.keys("Esc").wait(3.0).click("Continue").wait(1.0).sees("0:03").rests_at("3,2//1");
}

#[test]
fn the_clock_leaves_out_pages_and_sleep_and_can_be_hidden() {
    let mut player = Player::new("--plates 3");
    player.keys("1 3").wait(2.0).keys("F1").wait(5.0).keys("Esc").sees("0:02");
    player.frame(600.0).look().sees("0:03");
    player.click("More").click("Settings").click("Show the clock").keys("Esc").does_not_see("0:0");
}

#[test]
fn a_passing_refusal_goes_with_the_next_input() {
    let mut player = Player::new("--plates 3");
    player.keys("l u").sees("There is nothing to undo").keys("s").does_not_see("nothing to undo");
}

#[test]
fn the_timeline_and_the_speed_come_with_watching() {
    let mut player = Player::new("--plates 3");
    let has_timeline =
        |player: &mut Player| ["Timeline", "Speed"].map(|name| player.find_control(name).is_some());
    assert_eq!(has_timeline(player.keys("1 3")), [false; 2]);
    assert_eq!(has_timeline(player.keys("Space").keys("Space")), [true; 2]);
    assert_eq!(has_timeline(player.keys("3")), [false; 2]);
}

#[test]
fn a_hint_is_the_best_move_from_here_and_the_card_says_that_there_was_help() {
    let mut player = Player::new("--plates 2");
    player
        .keys("1 3 h")
        .sees("Move plate 1 from C to B")
        .sees("Plate 2 must reach C, so plate 1 goes to B first.")
        .sees("helped");
    player
        .keys("3 2 1 3 2 3")
        .wait(1.0)
        .sees("4 moves in 0.0\u{a0}s")
        .sees("1 over the minimum of 3, with help")
        .sees("sets no record");
    player.click("One more plate").rests_at("3,2,1//").does_not_see("Again");
}

#[test]
fn the_card_offers_again_and_can_be_dismissed_and_a_seek_brings_none() {
    let mut player = Player::new("--plates 1");
    player
        .keys("1 3")
        .wait(1.0)
        .sees("Perfect!")
        .keys("u 1 3")
        .wait(1.0)
        .sees("first win counts")
        .click("Again")
        .rests_at("1//");
    player.keys("End").wait(1.0).does_not_see("Again");
    player
        .keys("Left 1 3")
        .wait(1.0)
        .sees("Again")
        .keys("Esc")
        .does_not_see("Again")
        .rests_at("//1");
}

#[test]
fn the_keyboard_alone_reaches_a_control_which_keeps_its_keys_until_esc() {
    let mut player = Player::new("");
    player.keys("Tab Tab Enter Space Tab Right").sees("127 moves at best").keys("Esc Enter");
    player.keys("Home").keys("Tab Tab Tab Tab Tab Home").sees("0.25 moves / s").keys("Esc End");
    assert!(player.game().is_solved());
}

#[test]
fn the_focus_stays_on_its_control_when_the_screen_is_built_anew() {
    let mut player = Player::new("");
    player.keys("Tab Tab").resize(360.0, 640.0, 1.0).keys("Enter");
    assert_eq!(player.sees("31 moves at best").title(), "Towers of Hanoi");
}

#[test]
fn a_click_leaves_no_focus_and_a_page_blocks_the_game() {
    let mut player = Player::new("--plates 3");
    player.click("Next").keys("Space Space").rests_at("3,2//1");
    // The pegs have plates, one under the page and one beside it.
    let [a, c] = [0, 2].map(|peg| player.peg(peg));
    player.keys("F1 1 2 n").sees("How to play").click_at(a.with_x(420.0));
    assert_eq!(player.sees("How to play").held(), None);
    assert_eq!(player.click_at(c.with_x(1240.0)).held(), None);
    player.rests_at("3,2//1").does_not_see("How to play");
    assert_eq!(
        player.click_at(a.with_x(420.0)).keys("Esc").click_at(c.with_x(1240.0)).held(),
        Some(1)
    );
}

#[test]
fn a_scrollbar_can_be_dragged() {
    let mut player = Player::new("");
    player.resize(640.0, 360.0, 1.0).keys("F1").look();
    let world = player.app.world_mut();
    let mut thumbs =
        world.query_filtered::<(&UiGlobalTransform, &InheritedVisibility), With<ScrollbarThumb>>();
    let thumb =
        thumbs.iter(world).filter(|(_, is_shown)| is_shown.get()).last().unwrap().0.translation;
    let top_of_keys = |player: &mut Player| {
        player
            .nodes::<Text>(|text| text)
            .into_iter()
            .find(|(words, _)| words == "Undo")
            .unwrap()
            .1
            .min
            .y
    };
    let before = top_of_keys(&mut player);
    player
        .point(thumb)
        .look()
        .press(thumb)
        .look()
        .point(thumb + Vec2::Y * 30.0)
        .look()
        .release(thumb + Vec2::Y * 30.0)
        .look();
    assert!(top_of_keys(&mut player) < before - 30.0);
}
