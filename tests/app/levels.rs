//! The levels and the day's puzzle, played.

use bevy::prelude::*;
use hanoi::{
    app::engine::{environment::Environment, wake::Wake},
    levels::Level,
};

use crate::player::Player;

impl Player {
    /// Plays a shortest way by clicking the pegs.
    fn solve_by_hand(&mut self) -> &mut Self {
        for step in self.game().puzzle().solve().moves() {
            for peg in [step.from(), step.to()] {
                let place = self.peg(peg.index());
                self.press(place).release(place);
            }
            self.frame(0.05);
        }
        self.until(|player| player.game().minimum().is_some()).wait(1.0)
    }
}

#[test]
fn every_level_is_won_for_three_stars_and_leads_to_the_next() {
    let mut player = Player::new("--level 1-1");
    for level in Level::all() {
        assert_eq!(player.game().puzzle(), &level.puzzle());
        player.solve_by_hand().control("Stars: 3 of 3");
        player.keys("Enter").look();
    }
    player.sees("108 of 108");
}

#[test]
fn the_card_says_what_the_next_star_needs() {
    let perfect = "1 3 1 2 3 2 1 3 2 1 2 3 1 3";
    for (keys, stars, needs) in [
        (format!("n {}", &perfect[4..]), 0, "use none of the solver's moves"),
        (format!("h {perfect}"), 1, "take at most 8 moves, with no hint or Learn"),
        (format!("1 2 2 1 {perfect}"), 1, "take at most 8 moves"),
        (format!("1 2 u {perfect}"), 2, "take 7 moves, with no undo"),
        (format!("1 2 2 3 {}", &perfect[4..]), 2, "take 7 moves"),
    ] {
        let mut player = Player::new("--level 1-4");
        player
            .keys(&keys)
            .wait(1.0)
            .sees(needs)
            .sees("Next level")
            .control(&format!("Stars: {stars} of 3"));
    }
}

#[test]
fn the_tutorial_teaches_a_line_at_a_time_and_is_no_help() {
    let mut player = Player::new("--level 1-2");
    player.sees("The one rule: a plate never goes on a smaller one");
    player.keys("1 2").sees("Plate 2 cannot go on plate 1");
    player.keys("1 2").sees("Plate 2 is larger than plate 1");
    player.keys("2 3").sees("off the shortest way");
    player.sees("Plate 2 must reach C, so plate 1 goes to B first.").does_not_see("helped");
}

/// The corners of the demonstration's drawing, if there is one.
fn demonstration(player: &mut Player) -> Option<Vec<[f32; 3]>> {
    let world = player.app.world_mut();
    let mut drawings = world.query::<(&Name, &Mesh2d)>();
    let (_, mesh) = drawings.iter(world).find(|(name, _)| name.as_str() == "Demonstration")?;
    let mesh = world.resource::<Assets<Mesh>>().get(&mesh.0)?;
    Some(mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()?.to_vec())
}

#[test]
fn a_chapter_acts_out_its_rule_and_leaves_the_game_alone() {
    let mut player = Player::new("--level 4-1");
    let earlier = demonstration(player.wait(0.8)).unwrap();
    assert_ne!(demonstration(player.wait(0.2)).unwrap(), earlier);
    let at_rest = demonstration(player.wait(12.0)).unwrap();
    assert_eq!(player.get::<Wake>().sleep(), None);
    assert_eq!(demonstration(player.rests_at("2,1//")).unwrap(), at_rest);
    assert_eq!(demonstration(player.keys("1")), None);
    player.keys("2").does_not_see("helped").rests_at("2/1/");
}

#[test]
fn a_review_of_the_first_move_has_no_demonstration_over_it() {
    let mut player = Player::new("--level 1-1");
    player.keys("1 2 2 3").wait(1.0).keys("v").wait(1.0).sees("Slip 1 of 1");
    assert_eq!(demonstration(&mut player), None);
}

#[test]
fn with_reduced_motion_a_chapters_rule_is_shown_still() {
    let mut player = Player::new("--level 5-1");
    player.get_mut::<Environment>().reduced_motion = true;
    let earlier = demonstration(player.look()).unwrap();
    assert_eq!(demonstration(player.wait(1.0)).unwrap(), earlier);
    assert_eq!(player.get::<Wake>().sleep(), None);
}

#[test]
fn a_days_puzzle_shows_its_target_and_the_solver_reaches_it() {
    let mut player = Player::new("--daily 2027-01-01 --speed 60");
    let target = player.game().puzzle().target().to_string();
    player
        .sees("Build this")
        .sees("Puzzle of 2027-01-01")
        .keys("h n Space")
        .wait(1.0)
        .rests_at(&target);
    player.keys("Home r").solve_by_hand().control("Stars");
}

#[test]
fn a_special_rule_is_stated_all_through_any_game() {
    Player::new("--level 4-1").sees("Chapter 4: Neighbours only").sees("never between A and C");
    Player::new("--rules cyclic")
        .keys("1 2")
        .sees("only from A to B")
        .keys("Space")
        .sees("only from A to B");
}

#[test]
fn the_tutorial_hides_the_solver_and_gives_the_level_back_after_it() {
    let mut player = Player::new("--level 1-3 --speed 60");
    player.sees("Largest first · Level 3 of 6").does_not_see("Next").does_not_see("Solve");
    for keys in ["Space", "n n n n", "End", "1 3 Space", "1 3 n n n"] {
        player.keys(keys).wait(1.0).sees("Your turn").keys("Enter").does_not_see("Your turn");
        assert_eq!(
            (player.game().level(), player.game().cursor()),
            (Level::new(1, 3), 0),
            "{keys}"
        );
    }
}

#[test]
fn hint_and_learn_say_that_they_cost_stars_while_they_do() {
    let warnings = |player: &mut Player| player.words().matches("costs stars").count();
    let mut player = Player::new("--level 2-1");
    assert_eq!(warnings(player.sees("Next").sees("Solve")), 2);
    assert_eq!(warnings(player.click("Hint · costs stars")), 0);
    assert_eq!(warnings(player.keys("Esc Enter")), 0, "free play has no stars");
}

#[test]
fn text_that_teaches_is_large() {
    let mut player = Player::new("--plates 3 --rules adjacent");
    assert!(player.type_size("never between A and C") >= 18.0);
    assert!(player.keys("h").type_size("by way of B") >= 18.0);
    let mut player = Player::new("--plates 1");
    player.keys("1 2 2 3").wait(1.0).keys("v");
    assert!(player.type_size("belonged on C").min(player.type_size("way to C is clear")) >= 18.0);
}
