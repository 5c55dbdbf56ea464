//! Other keyboard layouts. Keys are pressed by their X keycodes, as fingers would press them.

use std::{thread, time::Duration};

use crate::desktop::{Desktop, Running, until};

// Each is named for what it prints on a US keyboard.
const ONE: u8 = 10;
const THREE: u8 = 12;
const SIX: u8 = 15;
const W: u8 = 25;
const U: u8 = 30;
const CTRL: u8 = 37;
const Z: u8 = 52;
const N: u8 = 57;

fn open_with_layout(layout: &str, line: &str) -> (Desktop, Running) {
    let desktop = Desktop::new();
    // xdotool's keyboard takes a layout only once it has sent a key.
    desktop.run("xdotool key Shift_L");
    desktop.run(&format!("setxkbmap {layout}"));
    assert!(desktop.run("setxkbmap -query").contains(&format!(" {layout}")));
    let game = desktop.open(line);
    (desktop, game)
}

fn moves(desktop: &Desktop) -> Option<u32> {
    desktop.title().split(", ").nth(1)?.split(' ').next()?.parse().ok()
}

#[track_caller]
fn press(desktop: &Desktop, keys: String, moves_after: u32) {
    desktop.run(&format!("xdotool key {keys}"));
    until(&format!("move {moves_after}"), || moves(desktop) == Some(moves_after));
}

#[test]
fn on_a_russian_layout_letters_go_by_their_place_held_or_not() {
    let (desktop, game) = open_with_layout("ru", "hanoi --plates 6");
    press(&desktop, format!("{N} {N} {N}"), 3);
    press(&desktop, format!("{U}"), 2);
    press(&desktop, format!("{CTRL}+{Z}"), 1);
    desktop.run(&format!("xdotool keydown {N}"));
    until("a held key to repeat", || moves(&desktop) > Some(5));
    desktop.run(&format!("xdotool keyup {N}"));
    desktop.quit(game);
}

#[test]
fn on_a_french_layout_pegs_need_no_shift_and_letters_go_by_their_label() {
    let (desktop, _game) = open_with_layout("fr", "hanoi --plates 6");
    press(&desktop, format!("{ONE} {THREE}"), 1);
    press(&desktop, format!("{CTRL}+{W}"), 0);
}

#[test]
fn on_a_french_layout_minus_slows_the_solver_and_does_not_stop_it() {
    let (desktop, _game) = open_with_layout("fr", "hanoi --plates 20 --watch --speed 64");
    let played = || moves(&desktop).unwrap();
    until("the solver", || moves(&desktop) > Some(0));
    desktop.run(&format!("xdotool key --repeat 5 {SIX}"));
    // A busy machine only delays this: at the old speed no two seconds have so few moves.
    until("a few moves in two seconds", || {
        let before = played();
        thread::sleep(Duration::from_secs(2));
        (1..40).contains(&(played() - before))
    });
}
