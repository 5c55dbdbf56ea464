//! Keyboards of other countries, and keys that are held.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::{KeyCode::*, *},
};
use hanoi::app::gameplay::Solver;

use crate::player::Player;

impl Player {
    fn with_modifier(
        &mut self,
        modifier: (KeyCode, Key),
        place: KeyCode,
        prints: &str,
    ) -> &mut Self {
        self.key_event(modifier.0, modifier.1.clone(), ButtonState::Pressed, false)
            .hold(place, prints, 0);
        self.key_event(modifier.0, modifier.1, ButtonState::Released, false).look()
    }
}

#[test]
fn a_key_of_another_alphabet_goes_by_its_place() {
    for [n, u, h, z] in [["т", "г", "р", "я"], ["ν", "θ", "η", "ζ"], ["מ", "ו", "י", "ז"]]
    {
        let mut player = Player::new("--plates 3");
        player.hold(KeyN, n, 2).hold(KeyU, u, 0).rests_at("3/2/1");
        player.with_modifier((ControlLeft, Key::Control), KeyZ, z).rests_at("3,2//1");
        player.hold(KeyH, h, 0).sees("Move plate 2 from A to B");
    }
}

#[test]
fn a_latin_letter_means_what_it_prints_wherever_it_is() {
    let mut player = Player::new("--plates 3");
    // On Dvorak, N is at L's place and B is at N's.
    player.hold(KeyL, "n", 0).hold(KeyN, "b", 0).rests_at("3,2//1").does_not_see("Recursion");
}

#[test]
fn on_a_french_keyboard_minus_slows_the_solver_and_the_pegs_need_no_shift() {
    let mut player = Player::new("--watch");
    player.hold(Digit6, "-", 0).does_not_see("no peg");
    assert!(player.get::<Solver>().is_playing());
    assert_eq!(player.get::<Solver>().rate(), 1.0);
    player.hold(Digit1, "&", 0).hold(Digit2, "é", 0).rests_at("4,3,2/1/");
    player.with_modifier((ShiftLeft, Key::Shift), Digit6, "6").sees("There is no peg F");
    player.keys("Esc").hold(Digit6, "-", 1).sees("3 moves at best");
    Player::new("--plates 2 --pegs 6")
        .hold(Digit1, "&", 0)
        .hold(Digit6, "-", 0)
        .rests_at("2/////1");
}

#[test]
fn plus_on_the_first_pegs_key_is_the_peg_unless_it_takes_shift() {
    // Czech has it without Shift, and Swiss with.
    assert_eq!(Player::new("--plates 3").hold(Digit1, "+", 0).held(), Some(1));
    let mut swiss = Player::new("--plates 3");
    swiss.with_modifier((ShiftLeft, Key::Shift), Digit1, "+");
    assert_eq!((swiss.held(), swiss.get::<Solver>().rate()), (None, 4.0));
}

#[test]
fn a_held_key_repeats_a_step_but_not_a_toggle() {
    let mut player = Player::new("--plates 4");
    assert_eq!(player.hold(KeyN, "n", 4).hold(ArrowLeft, "Left", 1).game().cursor(), 3);
    assert_eq!(player.hold(Digit1, "1", 3).held(), Some(3));
    assert!(player.hold(Space, "Space", 3).get::<Solver>().is_playing());
    player.hold(F1, "F1", 3).sees("How to play").hold(Escape, "Esc", 5);
    assert_ne!(player.does_not_see("How to play").title(), "Towers of Hanoi");
}
