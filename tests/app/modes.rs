//! Where two features meet: each mode with each request, and one game with the next.

use bevy::{prelude::*, window::WindowOccluded};
use hanoi::{
    app::gameplay::{Mode, Open, Snapshot, Solver, Triumph},
    game::Stars,
};

use crate::player::Player;

/// A win at three plates with two slips.
pub const SLOPPY: &str = "1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 2 2 3";
pub const PERFECT: &str = "1 3 1 2 3 2 1 3 2 1 2 3 1 3";

impl Player {
    /// What a browser's tab does: the game goes through text, and opens in a new program.
    pub fn reloaded(&self, mut fresh: Self) -> Self {
        let text = serde_json::to_string(&Snapshot::from(self.game())).unwrap();
        fresh.send_event(Open::Snapshot(serde_json::from_str(&text).unwrap()));
        fresh
    }

    fn stars(&self) -> Option<u8> {
        self.game().summary().unwrap().result.stars.map(Stars::count)
    }
}

#[test]
fn a_review_ends_with_its_game_though_the_next_has_no_table_yet() {
    let mut player = Player::new("--plates 3 --pegs 4");
    player.keys("1 2 2 3 1 2 1 4 2 4 3 4 v").until(|player| player.game().reviewing().is_some());
    player.click("Menu").sees("Watch it solve").does_not_see("Slip");
}

#[test]
fn a_review_outlasts_whatever_means_nothing_in_it() {
    let mut player = Player::new("--plates 3");
    let empty_peg = player.keys(SLOPPY).keys("v").peg(2);
    player.click_at(empty_peg).sees("Peg C is empty").keys("h End Home Space n u 1 1 1 9 Esc");
    player.wait(1.0).sees("Slip 1 of 2").keys("Esc").sees("9 moves in").sees("with no help");
}

#[test]
fn the_result_review_and_the_way_onward_stay_in_reach_while_the_board_is_won() {
    for way_out in ["Esc", "Esc u Ctrl+y", "Home End Esc", "v Esc Esc"] {
        let mut player = Player::new("--plates 3");
        player.keys(SLOPPY).keys(way_out).keys("v").sees("Slip 1").keys("Esc").sees("9 moves in");
        player.click("Close").does_not_see("9 moves in").click("Result").sees("9 moves in");
        player.keys("Esc Enter").rests_at("4,3,2,1//");
    }
}

#[test]
fn a_reload_keeps_a_win_also_from_its_review() {
    for then in ["1", "v"] {
        let mut player = Player::new("--level 1-4");
        player.keys(SLOPPY).keys(then);
        let mut player = player.reloaded(Player::new(""));
        assert_eq!(player.sees("9 moves in").sees("with no help").stars(), Some(1));
    }
}

#[test]
fn a_reload_keeps_a_lists_verdict() {
    let mut player = Player::new("--plates 3");
    player.paste("A->B\nB->C\nA->B\nA->B\n").keys("n");
    let mut player = player.reloaded(Player::new(""));
    player.rests_at("3,2/1/").keys("Home").sees("breaks a rule at move 4");
}

#[test]
fn a_double_click_never_presses_what_appears_under_it() {
    let cases = [
        ("--level 1-4", SLOPPY, ["Next level", "Again", "Close", "Review", "Levels"].as_slice()),
        ("--plates 3", SLOPPY, &["One more plate"]),
        ("--plates 3", &format!("{SLOPPY} v"), &["Try from here", "Done"]),
    ];
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        for (flags, keys, names) in cases {
            for name in names {
                let after_clicks = |clicks| {
                    let mut player = Player::new(flags);
                    let point = player.resize(width, height, 1.0).keys(keys).control(name).center();
                    (0..clicks).for_each(|_| _ = player.click_at(point).wait(0.15));
                    (player.position(), player.held(), player.words())
                };
                assert_eq!(after_clicks(3), after_clicks(1), "{name} at {width}");
            }
        }
    }
}

#[test]
fn a_control_that_stays_takes_every_click_and_a_new_one_soon_does() {
    let mut player = Player::new("--plates 3");
    let next = player.control("Next").center();
    player.click_at(next).click_at(next).rests_at("3/2/1");

    let mut player = Player::new("--plates 1");
    let more = player.keys("1 3").control("One more plate").center();
    player.point(more).keys("Enter").wait(1.0).keys("1 2 1 3 2 3").click_at(more).rests_at("//2,1");
    player.click_at(more).rests_at("3,2,1//");
}

#[test]
fn another_puzzle_plays_at_the_usual_speed() {
    let mut player = Player::new("--plates 20 --speed 5000 --watch");
    assert_eq!(player.keys("r").get::<Solver>().rate(), 5000.0);
    assert_eq!(player.keys("Esc 3").click("Watch it solve").get::<Solver>().rate(), 2.0);
}

#[test]
fn learn_left_open_does_not_help_the_next_level() {
    let mut player = Player::new("--level 1-1");
    assert!(!player.keys("l 1 3 Enter").does_not_see("helped").game().is_helped());
}

#[test]
fn a_list_is_judged_again_on_its_own_text() {
    let mut player = Player::new("");
    player.paste("A->B\nA->C\nB->C\n").keys("n Esc").paste("A->C\n").keys("Esc");
    player.click("Continue").click("More plates").until(|it| it.position() == "3,2,1//");
    assert_eq!(player.game().length(), 3);
}

#[test]
fn nothing_said_of_one_list_stays_over_the_next() {
    let mut player = Player::new("--plates 1");
    player.paste("A->C\n").sees("The list solves it");
    player.paste("no moves here").sees("No moves were found").does_not_see("The list solves it");
    player.click("Menu").does_not_see("No moves were found");
}

#[test]
fn a_list_pasted_in_a_level_stays_in_the_level() {
    let mut player = Player::new("--level 1-4");
    assert_eq!(player.paste("A->C\n").game().level(), "1-4".parse().ok());
}

#[test]
fn help_in_a_pasted_copy_counts_for_the_game_that_was_copied() {
    let mut player = Player::new("--plates 3");
    player.keys("1 3").paste("A->C\n").keys("h Esc").click("Continue");
    player.keys(&PERFECT[4..]).sees("with help");
}

#[test]
fn help_outlasts_restart_until_the_game_is_won() {
    let mut player = Player::new("--level 1-4");
    assert_eq!(player.keys("h 1 3 r").keys(PERFECT).stars(), Some(1));
    assert_eq!(player.keys("r").keys(PERFECT).stars(), Some(3));
}

#[test]
fn only_the_first_win_earns_stars() {
    for again in ["u u 1 3", "v Right Enter 1 3"] {
        let mut player = Player::new("--level 1-4");
        player.keys(SLOPPY).keys(again).sees("Only a game's first win").does_not_see("hint");
        assert_eq!(player.stars(), None);
        assert!(player.find_control("Three · Stars: 1 of 3").is_some());
    }
}

#[test]
fn each_triumph_is_for_its_own_kind_of_win() {
    let triumph = |player: &mut Player| player.game().triumph().unwrap();
    let mut player = Player::new("--plates 3");
    assert_eq!(triumph(player.keys(SLOPPY).sees("Solved!")), Triumph::Plain);
    assert_eq!(triumph(player.keys("r").keys(PERFECT).sees("New record!")), Triumph::Record);
    assert_eq!(triumph(player.keys("r").keys(PERFECT).sees("Perfect!")), Triumph::Perfect);

    let mut player = Player::new("--level 1-4");
    assert_eq!(player.keys("1 2 u").keys(PERFECT).does_not_see("Perfect!").stars(), Some(2));

    let win_by_hand = |player: &mut Player| {
        player.until(|player| player.game().minimum().is_some());
        for step in player.game().upcoming(99) {
            player.queue_keys(&format!("{} {}", step.from().index() + 1, step.to().index() + 1));
        }
        triumph(player.look())
    };
    let mut player = Player::new("--level 1-1");
    for _ in 0..5 {
        assert!(win_by_hand(&mut player) < Triumph::Chapter);
        player.keys("Enter");
    }
    assert_eq!(win_by_hand(&mut player), Triumph::Chapter);
    player.sees("Chapter 1 complete").sees("Next: Out of order");
    let mut player = Player::new("--level 6-6");
    assert_eq!(win_by_hand(&mut player), Triumph::Finale);
    player.sees("The last level").does_not_see("complete");
}

#[test]
fn the_solver_waits_while_the_window_is_hidden() {
    let occlude = |player: &mut Player, occluded| {
        player.send(WindowOccluded { window: player.window, occluded });
    };
    for hears_of_it_in_time in [true, false] {
        let mut player = Player::new("--plates 5 --watch");
        let before = player.wait(2.0).game().cursor();
        occlude(&mut player, true);
        if hears_of_it_in_time {
            player.look().wait(30.0);
        }
        occlude(&mut player, false);
        assert_eq!(player.frame(60.0).game().cursor(), before);
        assert_eq!(player.wait(1.0).game().cursor(), before + 2);
    }
}

#[test]
fn a_hint_asked_for_before_the_table_is_built_comes_with_it() {
    let mut player = Player::new("--plates 3");
    let game = hanoi::game::Game::for_challenge("6-6".parse().unwrap());
    player.app.world_mut().trigger(Open::Game(Box::new(game)));
    player.keys("h").until(|player| player.game().minimum().is_some()).sees("Move plate 1");
}

#[test]
fn a_review_counts_the_moves_of_the_win() {
    let mut player = Player::new("--plates 2");
    player.keys("1 3 3 2 1 3 End 3 1 u u 2 3").sees("4 moves in").keys("v").sees("4 moves ·");
}

#[test]
fn a_covered_plate_that_a_list_names_is_shown_trapped_and_no_other_is_lifted() {
    let mut player = Player::new("--plates 3");
    player.paste("Move disk 1 from A to C\nMove disk 3 from A to B\n").keys("g 2 Enter");
    assert_eq!(player.game().trapped().map(|plate| plate.number()), Some(3));
    player.sees("not plate 3").rests_at("3,2//1");
}

#[test]
fn space_at_the_end_of_a_faulty_list_replays_it() {
    for list in ["A->C\nA->B\n", "A->C\nA->B\nA->B\n"] {
        let mut player = Player::new("--plates 3");
        player.paste(list).keys("End Space");
        assert_eq!((player.game().cursor(), player.get::<Solver>().is_playing()), (0, true));
    }
}

#[test]
fn back_closes_the_innermost_thing_and_a_level_returns_to_the_levels() {
    let mut player = Player::new("");
    player.send_event(Open::Levels).click("Three").keys(SLOPPY).keys("l v");
    player.click("More").click("Settings").click("Language").sees("Deutsch");
    player.back().sees("Volume").back().does_not_see("Volume").sees("Slip 1");
    assert_eq!(*player.back().game().mode(), Mode::Won { shows_card: true });
    assert!(player.find_control("Learn panel").is_some());
    assert!(player.back().sees("9 moves in").find_control("Learn panel").is_none());
    player.back().sees("Out of order").click("Halfway").click("Levels").sees("Out of order");
    player.back().sees("Watch it solve");
}
