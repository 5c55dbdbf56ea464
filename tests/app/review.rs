//! Going through a won game's wasted moves.

use bevy::prelude::*;

use crate::player::Player;

/// Three plates, with the first move and the eighth wasted.
const TWO_SLIPS: &str = "1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 2 2 3";

fn marks(player: &mut Player) -> usize {
    player.nodes::<Name>(Name::as_str).iter().filter(|(name, _)| name == "Wasted move").count()
}

#[test]
fn review_steps_from_slip_to_slip_and_returns_to_the_card() {
    let mut player = Player::new("--plates 3");
    player.keys(TWO_SLIPS).wait(1.0).click("Review").rests_at("3,2,1//");
    player.sees("Slip 1 of 2, at move 1").sees("Plate 1 went to B, and belonged on C.");
    player.sees("To clear plate 3's way, plate 2 must reach B, so plate 1 goes to C first.");
    assert_eq!(marks(player.sees("9 moves · minimum 7").does_not_see("helped")), 2);
    player
        .click("Next slip")
        .sees("Slip 2 of 2, at move 8")
        .rests_at("1//3,2")
        .keys("Right")
        .sees("Slip 2");
    player.keys("Left").sees("Slip 1").slide("Timeline", 0.9).sees("Slip 2");
    player.click("Done").sees("New record").rests_at("//3,2,1");
    assert_eq!(player.keys("Esc").does_not_see("Watch again").find_control("Speed"), None);
}

#[test]
fn a_perfect_game_has_nothing_to_review() {
    Player::new("--plates 2").keys("1 2 1 3 2 3").wait(1.0).sees("Perfect!").does_not_see("Review");
}

#[test]
fn trying_from_a_slip_is_a_helped_attempt() {
    for by_button in [true, false] {
        let mut player = Player::new("--plates 3");
        player.keys(TWO_SLIPS).wait(1.0).click("Review").keys("Right");
        if by_button {
            player.click("Try from here");
        }
        player
            .keys("1 3")
            .wait(1.0)
            .sees("8 moves in")
            .sees("with help")
            .sees("first win counts")
            .does_not_see("Slip");
    }
}

#[test]
fn either_of_two_shortest_ways_is_no_slip() {
    for keys in ["1 2 3 1 2 3", "3 2 1 3 2 1"] {
        Player::new("--start 2//1 --target 1//2").keys(keys).wait(1.0).sees("Perfect!");
    }
}

#[test]
fn every_kind_of_puzzle_can_be_reviewed() {
    for (flags, keys) in [
        ("--plates 1 --rules adjacent", "1 2 2 1 1 2 2 3"),
        ("--plates 1 --pegs 5", "1 2 2 5"),
        ("--start 2,1// --target 2/1/", "1 3 3 2"),
    ] {
        let mut player = Player::new(flags);
        player.until(|player| player.game().minimum().is_some());
        player.keys(keys).wait(1.0).click("Review").sees("Slip 1 of 1");
    }
}

#[test]
fn a_list_of_a_hundred_thousand_wasted_moves_has_the_same_review() {
    let mut player = Player::new("--plates 3");
    player.paste(&"A->B\nB->A\n".repeat(50_000)).click("Review").sees("Slip 1 of 100,000");
    assert!((150..=201).contains(&marks(&mut player)));
    player.slide("Timeline", 1.1).sees("Slip 100,000 of");
}
