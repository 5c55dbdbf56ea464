//! The editor at work. Its model is tested in `tests/core`.

use bevy::{input::touch::TouchPhase, prelude::*};
use hanoi::app::engine::platform::CopyText;

use crate::{access::listener, player::Player};

impl Player {
    /// The middle of a plate in the window.
    fn plate(&mut self, number: usize) -> Vec2 {
        let centre = self.plates()[number - 1].center();
        centre.with_y(self.window().height() - centre.y)
    }
}

#[test]
fn any_plate_is_dragged_to_any_peg_and_finds_its_place() {
    let mut player = Player::new("");
    player.click("Set up your own").sees("15 moves at best").keys("1 2").rests_at("4,3,2/1/");
    let (plate, peg) = (player.plate(3), player.peg(1));
    assert_eq!(player.press(plate).look().held(), Some(3));
    let plates = player.wait(1.0).plates();
    assert!((plates[1].min.y - plates[3].max.y).abs() < 0.01, "plate 2 closes the gap");
    player.release(peg).rests_at("4,2/3,1/").sees("11 moves at best");
    let (plate, peg) = (player.plate(4), player.peg(2));
    player.touch(1, TouchPhase::Started, plate).look().touch(1, TouchPhase::Ended, peg);
    player.rests_at("2/3,1/4");
}

#[test]
fn it_plays_the_start_and_target_that_were_set_and_back_returns_to_them() {
    let mut player = Player::new("");
    player.keys("e - 1 2").click("Target").rests_at("//3,2,1").keys("3 1").click("Cyclic");
    let puzzle = *player.keys("Enter").rests_at("3,2/1/").game().puzzle();
    assert_eq!(format!("{} {}", puzzle.target(), puzzle.rules()), "1//3,2 cyclic");
    player.back().sees("Your own puzzle").rests_at("3,2/1/").click("Target").rests_at("1//3,2");
    assert!(player.click("Watch it solve").wait(2.0).game().cursor() > 0);
    player.click("Editor").keys("Esc").sees("Levels");
}

#[test]
fn it_says_why_a_puzzle_cannot_be_played() {
    let mut player = Player::new("");
    player.keys("e - - - 1 3 Enter").sees("solved already").click("Play").sees("Your own puzzle");
    let mut player = Player::new("--plates 13 --pegs 4");
    player.click("More").click("Edit this position").sees("97 moves at best");
    player.keys("1 2 Enter").sees("4 pegs take at most 12 plates");
    player.click("Fewer pegs").does_not_see("at most").keys("Enter").sees("Undo");
}

#[test]
fn a_games_position_is_edited_and_its_link_copied() {
    #[derive(Resource)]
    struct Copied(String);

    let mut player = Player::new("--plates 3");
    player.app.add_observer(|copy: On<CopyText>, mut commands: Commands| {
        commands.insert_resource(Copied(copy.text.clone()));
    });
    player.keys("1 3 1 2").click("More").click("Edit this position").rests_at("3/2/1");
    player.click("Target").keys("3 1").click("Copy link");
    assert!(player.get::<Copied>().0.ends_with("--start 3/2/1 --target 1//3,2"));
    player.click("Menu").click("Continue").rests_at("3/2/1");
}

#[test]
fn a_screen_reader_hears_each_edit_and_what_it_comes_to() {
    let mut player = listener("");
    assert!(player.keys("e -").hears().contains("Start: Peg A: 3, 2, 1; Peg B: empty"));
    assert_eq!(player.keys("1").hears(), "Lifted plate 1");
    assert_eq!(player.keys("3").hears(), "Plate 1 is on peg C. 6 moves at best");
    assert!(player.click("Target").hears().contains("Target: Peg A: empty"));
}
