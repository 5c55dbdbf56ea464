//! Towers too tall for search: the window plays them, and claims only what is proved.

use crate::player::Player;

/// Seeks to the last move but one, since only a last move by hand brings up the result.
fn finish_by_hand(player: &mut Player) {
    let last = player.keys("End Left").game().upcoming(1)[0];
    player.keys(&format!("{} {}", last.from().index() + 1, last.to().index() + 1)).wait(1.0);
}

#[test]
fn four_pegs_have_a_minimum_but_a_strayed_game_has_only_a_bound_and_no_review() {
    let mut player = Player::new("--plates 15 --pegs 4");
    player.sees("minimum 129").keys("h").does_not_see("At most");
    player.keys("1 2 1 3 1 4 2 1 3 2 h").sees("At most");
    finish_by_hand(&mut player);
    player.sees("over the minimum of 129").does_not_see("Review").keys("v");
    assert!(player.game().reviewing().is_none());
    player.click("One more plate").sees("minimum 161");
}

#[test]
fn five_pegs_have_only_a_best_known_count() {
    let mut player = Player::new("--plates 11 --pegs 5");
    player.sees("best known 39");
    for step in player.game().upcoming(39) {
        player.keys(&format!("{} {}", step.from().index() + 1, step.to().index() + 1));
    }
    player.wait(1.0).sees("That equals the best known.");
    player.does_not_see("minimum").does_not_see("Perfect");
}

#[test]
fn the_solver_finishes_a_strayed_tall_game_one_move_at_a_time() {
    let mut player = Player::new("--plates 12 --pegs 6 --speed 60");
    player.keys("1 6 1 5 6 5 1 6 5 1 Space").wait(2.0);
    player.rests_at("/////12,11,10,9,8,7,6,5,4,3,2,1");
}

#[test]
fn learn_does_not_call_an_estimated_move_best() {
    let mut player = Player::new("--plates 15 --pegs 4");
    player.keys("1 2 1 3 1 4 2 1 3 2 l").sees("Park plates").does_not_see("a best move");
}

#[test]
fn the_tallest_scramble_offers_no_more_plates() {
    let mut player = Player::new("--plates 9 --pegs 6 --scramble 1");
    player.until(|player| player.game().minimum().is_some());
    finish_by_hand(&mut player);
    player.sees("Another scramble").does_not_see("One more plate");
}

#[test]
fn a_tall_list_is_judged_without_a_word_of_wasted_moves() {
    let mut player = Player::new("--plates 11 --pegs 5");
    let solution: String = player.game().upcoming(39).iter().map(|it| format!("{it}\n")).collect();
    let detour = "Move plate 1 from A to B\nMove plate 1 from B to A\n";
    player.paste(&format!("{detour}{solution}")).sees("41 moves; the best known is 39");
    player.keys("n n").does_not_see("wasted").does_not_see("Review");
    player.paste(detour).sees("with at most 39 to go");
}
