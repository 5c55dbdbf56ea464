//! Going to a move by its number.

use accesskit::Role;
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::InputFocus,
    prelude::*,
};
use hanoi::app::engine::platform::{AskForPaste, Pasted};

use super::tap;
use crate::player::Player;

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.app.world_mut().trigger(Pasted(text.into()));
    player.look()
}

#[test]
fn keys_within_one_frame_are_obeyed_in_order() {
    let mut player = Player::new("--plates 10");
    assert_eq!(player.keys("g 1 2 9 Backspace 3 Enter Right").game().cursor(), 124);
    assert_eq!(player.keys("g Enter 7 Enter").game().cursor(), 7, "it opens empty");
    assert_eq!(player.keys("g 2 0 0 0 Enter").sees("The last move is 1,023.").game().cursor(), 7);
    assert_eq!(player.keys("Backspace Enter").game().cursor(), 200);
}

#[test]
fn a_finger_has_digits_on_screen() {
    let mut player = Player::new("--plates 10");
    player.resize(360.0, 640.0, 2.0);
    for name in ["More", "Go to a move", "4", "0", "9", "Erase", "5", "Go"] {
        tap(&mut player, name);
    }
    assert_eq!(player.game().cursor(), 405);
}

#[test]
fn enter_presses_the_button_that_has_the_focus() {
    let mut player = Player::new("--plates 10");
    assert_eq!(player.keys("g 5 Tab Enter Shift+Tab Enter").game().cursor(), 51);
}

#[test]
fn a_pasted_number_may_be_grouped_in_any_languages_way() {
    let mut player = Player::new("--plates 21");
    for text in [
        "1048575",
        " 1,048,575\r\n",
        "1.048.575",
        "1 048 575",
        "1\u{202f}048\u{202f}575",
        "10,48,575",
    ] {
        paste(player.keys("Home g 9"), text).sees("1,048,575\n");
        assert_eq!(player.keys("Enter").game().cursor(), 1_048_575, "{text:?}");
    }
}

#[test]
fn a_paste_that_is_no_number_is_refused_and_what_was_typed_stays() {
    let mut player = Player::new("--plates 21");
    for text in ["", "1.5", "-4", "12 13", "A -> C", &"9".repeat(50)] {
        paste(player.keys("Home g 9"), text).sees("not the number of a move");
        assert_eq!(player.keys("Enter").game().cursor(), 9, "{text:?}");
    }
}

#[test]
fn ctrl_v_and_the_button_ask_for_the_clipboard() {
    let mut player = Player::new("--plates 10");
    player.app.add_observer(|_: On<AskForPaste>, mut commands: Commands| {
        commands.trigger(Pasted("77".into()))
    });
    assert_eq!(player.keys("g Ctrl+v Enter").game().cursor(), 77);
    assert_eq!(player.keys("Home g").click("Paste a number").click("Go").game().cursor(), 77);
}

#[test]
fn a_screen_reader_lands_on_a_text_field_and_is_given_its_value() {
    let mut player = Player::new("--plates 12");
    player.get::<AccessibilityRequested>().set(true);
    let field = player.keys("g 1 2 3 4").get::<InputFocus>().get().unwrap();
    let node = player.app.world().get::<AccessibilityNode>(field).unwrap();
    assert_eq!(
        (node.role(), node.label(), node.value()),
        (Role::TextInput, Some("Move number"), Some("1,234"))
    );
}
