//! The win, and its card.

use bevy::prelude::*;
use hanoi::app::{board::Layout, engine::notice::Notice};
use hanoi::say;

use crate::player::Player;

#[test]
fn a_won_board_takes_no_more_moves_until_undo() {
    let mut player = Player::new("--plates 2");
    let [a, c] = [0, 2].map(|peg| player.peg(peg));
    player.keys("1 2 1 3 2 3").click_at(c).click_at(a).rests_at("//2,1").sees("Perfect!");
    player.keys("Esc 3 1").sees("Undo or Restart to play on").rests_at("//2,1");
    player.keys("u 2 1").rests_at("1//2");
}

#[test]
fn enter_presses_the_main_button_and_the_menu_follows_it() {
    let mut player = Player::new("--plates 1");
    player
        .keys("1 3")
        .wait(1.0)
        .keys("Enter")
        .rests_at("2,1//")
        .keys("Esc")
        .sees("3 moves at best");
}

#[test]
fn the_card_covers_neither_the_board_nor_learn_and_no_notice_covers_it_or_the_counts() {
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0), (640.0, 360.0)] {
        let mut player = Player::new("--plates 2");
        player.resize(width, height, 1.0).keys("l 1 2 1 3 2 3").wait(1.0);
        player.app.world_mut().trigger(Notice::Warning(say!("cannot-save")));
        let card = player.look().control("Result");
        let notice = player
            .nodes::<Name>(Name::as_str)
            .into_iter()
            .find(|(name, _)| name == "Notice")
            .unwrap()
            .1;
        let counts = player
            .nodes::<Text>(|text| text)
            .into_iter()
            .find(|(words, _)| words.starts_with("3 moves in"))
            .unwrap()
            .1;
        assert!(height - player.get::<Layout>().stage.min.y <= card.min.y);
        for (one, other) in
            [(card, player.control("Learn panel")), (card, notice), (counts, notice)]
        {
            assert!(one.intersect(other).is_empty(), "{one:?} and {other:?} at {width}");
        }
    }
}

#[test]
fn the_solvers_next_move_is_marked_as_help_and_a_watch_is_not() {
    Player::new("--plates 3").does_not_see("helped").keys("n").sees("helped");
    Player::new("--plates 3").keys("Space").wait(1.0).does_not_see("helped");
}
