//! The Learn panel at work. Its models are tested in `tests/core`.

use bevy::prelude::*;

use crate::player::Player;

#[test]
fn step_opens_calls_between_moves_and_next_goes_a_whole_move() {
    let mut player = Player::new("--plates 2");
    player.keys("l").sees("2 plates  A → C  through B").does_not_see("1 plate  ");
    player.click("Step").keys("s s").sees("1 plate  A → B  through C").sees("clearing the way");
    player.keys("s s s s").sees("0 plates").sees("returning at once").rests_at("2,1//");
    player.keys("s").sees("carrying plate 1").does_not_see("0 plates").rests_at("2/1/");
    player.keys("s s n").sees("carrying plate 2").keys("u").sees("carrying plate 1");
    player.keys("End s s s s s s s").sees("Every call has returned");
}

#[test]
fn a_call_is_outlined_when_pointed_at_and_can_be_finished() {
    let mut player = Player::new("--plates 5");
    let has_marks = |player: &mut Player| {
        player
            .app
            .world_mut()
            .query::<&Name>()
            .iter(player.app.world())
            .any(|name| name.as_str() == "Marks")
    };
    assert!(!has_marks(player.keys("l n")));
    let call = player.control("3 plates").center();
    assert!(has_marks(player.point(call).look()));
    player.click_at(call).click("Finish this call").wait(6.0).rests_at("5,4//3,2,1");
}

#[test]
fn a_deep_stack_folds_and_even_its_outermost_call_finishes() {
    let mut player = Player::new("--plates 64");
    player
        .keys("l n")
        .sees("more calls")
        .sees("1 plate  A → B")
        .click("64 plates")
        .click("Finish this call");
    assert!(player.wait(10.5).game().is_solved());
}

#[test]
fn off_the_ideal_path_the_tabs_say_so_and_recover() {
    let mut player = Player::new("--plates 4");
    player
        .keys("1 3 l")
        .sees("Plate 4 must reach C")
        .sees("so 1 to 3 must be on B")
        .sees("C → B is next");
    player.click("Counter").sees("do not hold from here");
    player.keys("3 2").sees("Ideal move 1 in binary").sees("Bit 2 turns on next");
}

#[test]
fn the_panel_is_help_and_leaves_nothing_behind() {
    let mut player = Player::new("--plates 2");
    let entities = player.entity_count();
    player.keys("l").click("Map").sees("Each point is a position").keys("l").look();
    assert_eq!(player.entity_count(), entities);
    player.keys("1 2 1 3 2 3").wait(1.0).sees("with help");
}

#[test]
fn a_tab_that_does_not_apply_says_so() {
    let mut player = Player::new("--pegs 4");
    player
        .keys("l s")
        .sees("only the classic rules on three pegs")
        .click("Map")
        .sees("Only the positions of three pegs");
    Player::new("--scramble 5")
        .keys("l")
        .sees("must reach")
        .click("Counter")
        .sees("only from a tower");
}
