//! Lists of moves in the window.

use std::fs;

use bevy::prelude::*;
use hanoi::{
    move_list::{Checker, Request, write_moves},
    puzzle::Puzzle,
};
use tempfile::NamedTempFile;

use crate::player::Player;

fn list(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

fn drop_on(player: &mut Player, file: &NamedTempFile) {
    let dropped =
        FileDragAndDrop::DroppedFile { window: player.window, path_buf: file.path().into() };
    player.app.world_mut().write_message(dropped);
}

impl Player {
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.world_mut().trigger(hanoi::app::engine::platform::Pasted(text.into()));
        self.look().until(|player| !player.words().contains("Reading the list"))
    }
}

#[test]
fn a_list_is_followed_to_its_illegal_move_and_can_be_solved_from_there() {
    let file = list("A->B\nB->C\nA->B\nA->B\n");
    let mut player = Player::new(&format!("--plates 3 --moves {}", file.path().display()));
    player.rests_at("3,2,1//").keys("n").sees("· wasted").keys("n").does_not_see("· wasted");
    player.keys("Space").wait(1.0).sees("Move 4, from A to B on line 4").sees("Plate 3 is larger than plate 2");
    assert_eq!(player.position(), "3/2/1");
    player
        .click("Solve from here")
        .wait(3.0)
        .rests_at("//3,2,1")
        .click("Back to the list")
        .rests_at("3/2/1");
}

#[test]
fn a_replay_never_replaces_the_saved_game() {
    let mut player = Player::new("--plates 3");
    let file = list("A->B\n");
    drop_on(player.keys("1 3"), &file);
    player
        .until(|player| player.game().is_replay())
        .keys("n Esc Esc")
        .click("Continue")
        .rests_at("3,2//1");
}

#[test]
fn an_unreadable_list_gets_the_terminals_message_and_changes_nothing() {
    let text = "Move disk 1 from A to C\nMove disk 2 from A to\n";
    let message = Checker::new(Box::new(text.as_bytes()), Request::default())
        .finish()
        .err()
        .unwrap()
        .to_string();
    let mut player = Player::new("--plates 3");
    let file = list(text);
    drop_on(player.keys("1 2"), &file);
    player.until(|player| player.words().contains(&message)).rests_at("3,2/1/");
}

#[test]
fn a_million_moves_load_while_the_game_goes_on() {
    let puzzle = Puzzle::classic(20).unwrap();
    let file = list(&write_moves(&puzzle, puzzle.solve().moves()));
    let mut player = Player::new("--plates 3");
    drop_on(&mut player, &file);
    assert_eq!(player.queue_keys("1 2").frame(0.0).position(), "3,2/1/");
    player.until(|player| player.game().is_replay()).keys("End");
    assert_eq!(player.title(), "Towers of Hanoi - 20 plates, 1,048,575 moves, solved");
}
