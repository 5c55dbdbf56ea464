//! The other puzzles, through the same controls.

use crate::player::Player;

#[test]
fn the_menu_offers_only_the_combinations_that_exist() {
    let mut player = Player::new("");
    player.click("Variations").click("Adjacent").sees("80 moves at best");
    player.sees("never between A and C").click("Done").slide("Plates", 1.0);
    player.click("Variations").click("6").sees("Best known: 673 moves").sees("no Review");
    player.click("Scrambled").sees("Above 9 plates, a scramble has too many positions");
    player.keys("Esc +").click("Variations").click("Scrambled").keys("Esc");
    player.rests_at("9,8,7,6,5,4,3,2,1/////");
    player.click("Variations").click("Cyclic").rests_at("9,8,7,6,5,4,3,2,1//");
}

#[test]
fn a_refusal_names_the_rule_and_undo_runs_against_it() {
    let mut player = Player::new("--plates 2 --rules cyclic");
    player
        .keys("1 3")
        .sees("The cyclic rule says: only A to B")
        .keys("1 2")
        .rests_at("2/1/")
        .keys("u")
        .rests_at("2,1//");
}

#[test]
fn moving_by_hand_does_not_wait_for_the_largest_table() {
    let mut player = Player::new("--plates 12 --pegs 4 --speed 60");
    player.queue_keys("1 2 Space").frame(0.0);
    assert!(player.game().cursor() >= 1);
    player.until(|player| player.game().minimum() == Some(81)).does_not_see("through");
    player.wait(2.0).rests_at("///12,11,10,9,8,7,6,5,4,3,2,1");
}

#[test]
fn changing_the_puzzle_drops_the_unfinished_table() {
    let mut player = Player::new("");
    player.slide("Plates", 1.0).click("Variations").click("4").click("Scrambled");
    player.click("Scrambled").keys("Esc");
    player.slide("Plates", 0.0).keys("+ +").until(|player| player.game().minimum().is_some());
    player.sees("5 moves at best");
}

#[test]
fn a_scramble_is_played_as_previewed_and_its_card_offers_another() {
    let mut player = Player::new("");
    let preview = player.keys("+ + + +").click("Variations").click("Scrambled").position();
    // A watch ends with no card, so the last move is by hand.
    let last = player.keys("Esc Enter").rests_at(&preview).keys("End Left").game().upcoming(1)[0];
    player.keys(&format!("{} 3", last.from().index() + 1));
    player.wait(1.0).sees("Copy puzzle").click("Another scramble");
    assert!(player.position() != preview && !player.game().is_solved());
}
