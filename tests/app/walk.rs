//! Every request in every mode, in a seeded order and across changes of puzzle, against a model.

use std::collections::BTreeSet;

use hanoi::{
    app::gameplay::{Mode, Open, Profile, Screen},
    game::Game,
    puzzle::Puzzle,
};
use rand_xoshiro::{
    SplitMix64,
    rand_core::{RngCore, SeedableRng},
};

use crate::player::Player;

const MODES: [&str; 4] = ["playing", "watching", "won", "reviewing"];

/// The table in docs/architecture.md: keys, and the mode that they lead to from each of `MODES`.
const TRANSITIONS: [(&str, [&str; 4]); 9] = [
    ("u", ["playing", "watching", "playing", "reviewing"]),
    ("n", ["playing", "watching", "won", "reviewing"]),
    ("h", ["playing", "watching", "won", "reviewing"]),
    ("Home", ["watching", "watching", "watching", "reviewing"]),
    ("Space", ["watching", "watching", "watching", "reviewing"]),
    ("r", ["playing", "playing", "playing", "playing"]),
    ("v", ["playing", "watching", "reviewing", "reviewing"]),
    ("lift", ["playing", "playing", "won", "reviewing"]),
    ("move", ["playing", "playing", "won", "playing"]),
];
/// These leave the game, so the model says only what must survive them.
const EXITS: [&str; 5] = ["Esc", "Enter", "back", "paste", "menu"];

fn mode(player: &Player) -> &'static str {
    match player.game().mode() {
        Mode::Playing => "playing",
        Mode::Watching => "watching",
        Mode::Won { .. } => "won",
        Mode::Reviewing(_) => "reviewing",
    }
}

fn keys_of(step: hanoi::puzzle::Move) -> String {
    format!("{} {}", step.from().index() + 1, step.to().index() + 1)
}

/// Opens a puzzle, wastes two moves, and goes on into the mode.
fn enter(player: &mut Player, puzzle: Puzzle, wanted: &str) {
    player.send_event(Open::Game(Box::new(Game::new(puzzle))));
    player.until(|player| player.game().minimum().is_some()).keys("1 2 2 1");
    match wanted {
        "playing" => {}
        "watching" => _ = player.keys("Right"),
        _ => {
            let way: Vec<_> = player.game().upcoming(99).into_iter().map(keys_of).collect();
            player.keys(&way.join(" ")).keys(if wanted == "won" { "m" } else { "v" });
        }
    }
    assert_eq!(mode(player), wanted);
}

fn make(player: &mut Player, request: &str) {
    let step = player.game().upcoming(1).first().map_or("3 1".to_owned(), |&step| keys_of(step));
    match request {
        "lift" => player.keys(&step[..1]),
        "move" => player.keys(&step),
        "back" => player.back(),
        "paste" => player.paste("A->B\nB->A\n"),
        "menu" => player.click("Menu"),
        keys => player.keys(keys),
    };
}

/// Which of the puzzles have a stored game.
fn stored(player: &Player, puzzles: &[Puzzle]) -> Vec<bool> {
    let games = player.get::<Profile>().games();
    puzzles.iter().map(|&puzzle| games.to_offer(&Game::new(puzzle)).is_some()).collect()
}

#[test]
fn every_request_in_every_mode_does_what_the_table_says_and_loses_nothing() {
    let puzzles =
        ["--plates 3", "--plates 3 --pegs 4", "--plates 2 --rules adjacent", "--plates 4"]
            .map(|flags| *Player::new(flags).game().puzzle());
    let requests = TRANSITIONS.iter().map(|(request, _)| *request).chain(EXITS);
    let mut generator = SplitMix64::seed_from_u64(19);
    let order: BTreeSet<_> = requests
        .flat_map(|request| (0..MODES.len()).map(move |from| (request, from)))
        .map(|(request, from)| (generator.next_u64(), request, from))
        .collect();

    let mut player = Player::new("");
    for (luck, request, from) in order {
        let case = format!("{request} while {}", MODES[from]);
        let puzzle = luck as usize % puzzles.len();
        let mut expected = stored(&player, &puzzles);
        enter(&mut player, puzzles[puzzle], MODES[from]);
        let before = (player.position(), player.game().cursor());
        make(&mut player, request);

        if let Some((_, to)) = TRANSITIONS.iter().find(|(name, _)| *name == request) {
            assert_eq!(mode(&player), to[from], "{case}");
            if from >= 2 && to[from] == MODES[from] {
                assert_eq!((player.position(), player.game().cursor()), before, "{case}");
            }
        }
        let is_in_game = *player.get::<bevy::prelude::State<Screen>>() == Screen::Game;
        if is_in_game && player.game().is_won() {
            player.keys("v").sees("Slip 1").keys("Esc").sees("over the minimum");
        }
        // Only a win frees a puzzle's place, and playing on from a review takes it again.
        expected[puzzle] = from < 2 || from == 3 && ["move", "Enter"].contains(&request);
        assert_eq!(stored(&player, &puzzles), expected, "{case}");
    }
}
