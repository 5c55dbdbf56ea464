//! Playing by ear: only keys go in, and only what a browser would speak comes out.

use bevy::{a11y::AccessibilityRequested, prelude::*};
use hanoi::app::engine::notice::Announcement;

use crate::{modes::SLOPPY, player::Player};

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn blind_player() -> Player {
    let mut player = Player::new("");
    player.get::<AccessibilityRequested>().set(true);
    player.app.init_resource::<Heard>();
    player.app.add_observer(|said: On<Announcement>, mut heard: ResMut<Heard>| {
        heard.0.push(said.0.clone());
    });
    player
}

impl Player {
    /// All that has been said since the last time.
    fn listen(&mut self) -> String {
        std::mem::take(&mut self.get_mut::<Heard>().0).join("\n")
    }

    #[track_caller]
    fn tab_to(&mut self, name: &str) -> String {
        let mut stops = (0..40).map(|_| self.keys("Tab").listen());
        stops
            .find(|said| said.starts_with(name))
            .unwrap_or_else(|| panic!("Tab never reaches {name}"))
    }
}

/// The peg that each plate is on, from 1, out of "Now: Peg A: 3, 1; Peg B: empty; Peg C: 2".
fn pegs_heard(speech: &str) -> Vec<usize> {
    let position = speech.split("Now: ").nth(1).unwrap().split(['.', '\n']).next().unwrap();
    let stacks = (1..).zip(position.split("; "));
    let mut plates: Vec<(usize, usize)> = stacks
        .flat_map(|(peg, stack)| {
            stack.split([' ', ',']).filter_map(move |word| Some((word.parse().ok()?, peg)))
        })
        .collect();
    plates.sort_unstable();
    plates.into_iter().map(|(_, peg)| peg).collect()
}

/// The textbook's first move toward having all of these plates on `goal`.
fn next_move(pegs: &[usize], goal: usize) -> Option<(usize, usize)> {
    let (&largest, rest) = pegs.split_last()?;
    if largest == goal {
        return next_move(rest, goal);
    }
    next_move(rest, 6 - largest - goal).or(Some((largest, goal)))
}

#[test]
fn a_scrambled_puzzle_is_won_from_the_spoken_text_alone() {
    let mut player = blind_player();
    player.tab_to("Variations");
    player.keys("Enter").tab_to("Scrambled, off");
    assert!(player.keys("Enter").listen().contains("Scrambled, on"));
    player.keys("Esc").tab_to("Play");
    let mut speech = player.keys("Enter").listen();
    let goal = speech.split("Bring every plate to ").nth(1).unwrap().as_bytes()[0] - b'A' + 1;
    assert!(pegs_heard(&speech).iter().any(|&peg| peg != 1), "{speech}");
    let mut last_move = String::new();
    while let Some((from, to)) = next_move(&pegs_heard(&speech), goal.into()) {
        last_move = player.keys(&format!("{from} {to}")).listen();
        assert!(last_move.contains(" from "), "{last_move}");
        speech = player.keys("p").listen();
    }
    assert!(last_move.contains("Perfect"), "{last_move}");
}

#[test]
fn a_target_a_verdict_and_a_review_are_spoken() {
    let mut player = blind_player();
    let pattern = player.paste("--start 2//1 --target 1//2").listen();
    assert!(
        pattern.contains("Now: Peg A: 2; Peg B: empty; Peg C: 1. Build this: Peg A: 1;"),
        "{pattern}"
    );
    player.keys("Esc 3 Enter");
    assert!(player.keys(SLOPPY).listen().contains("2 over the minimum of 7"));
    assert!(player.keys("v").listen().contains("Plate 1 went to B, and belonged on C"));
    assert!(player.paste("A->B\nA->B\n").listen().contains("The list breaks a rule at move 2"));
}

#[test]
fn controls_speak_their_values_and_the_focus_returns_to_what_opened_a_page() {
    let mut player = blind_player();
    player.tab_to("Settings");
    let volume = player.keys("Enter").tab_to("Volume, ");
    let quieter = player.keys("Left").listen();
    assert!(quieter.starts_with("Volume, ") && quieter.ends_with('%') && quieter != volume);
    player.tab_to("Mute, off");
    assert_eq!(player.keys("Space").listen(), "Mute, on");
    let language = player.tab_to("Language");
    assert_eq!(player.keys("Enter").listen(), "Language");
    assert!(player.keys("Esc").listen().ends_with(&language));
    assert_eq!(player.keys("Esc").listen(), "Settings");
}
