//! Progress: the calendar, the plot, copies, and the list of unfinished games.

use std::time::Duration;

use bevy::prelude::*;
use chrono::TimeDelta;
use hanoi::{
    app::{
        engine::{
            platform::{AskForFile, FileChosen, Pasted, SaveFile, ShareText},
            wake::Wake,
        },
        screens::today::WallClock,
    },
    levels::{Challenge, Day},
};

use super::{go_to_the_menu, solve_by_hand, tap};
use crate::player::Player;

/// The text of the latest file or result that the game handed to the platform.
#[derive(Resource, Default)]
struct Handed(String);

impl Player {
    /// Sets the wall clock to so many minutes after that day begins.
    pub fn at_time(&mut self, date: &str, minutes: i64) -> &mut Self {
        let now = date.parse::<Day>().unwrap().start().unwrap() + TimeDelta::minutes(minutes);
        self.app.insert_resource(WallClock(Box::new(move || now)));
        self.look()
    }

    fn handed(&self) -> &str {
        &self.get::<Handed>().0
    }

    /// Presses Bring in a copy, and picks a file with this text.
    fn bring_in(&mut self, text: &str) -> &mut Self {
        let file = FileChosen(Some(text.into()));
        let pick = move |_: On<AskForFile>, mut commands: Commands| commands.trigger(file.clone());
        let picker = self.app.world_mut().add_observer(pick).id();
        self.click("Bring in a copy").app.world_mut().despawn(picker);
        self
    }

    fn day(&self) -> Option<String> {
        self.game().challenge().and_then(Challenge::day).map(|day| day.to_string())
    }
}

fn player_on(date: &str) -> Player {
    let mut player = Player::new("");
    (player.app.init_resource::<Handed>())
        .add_observer(|file: On<SaveFile>, mut it: ResMut<Handed>| it.0.clone_from(&file.text))
        .add_observer(|share: On<ShareText>, mut it: ResMut<Handed>| {
            it.0.clone_from(&share.0.text)
        });
    player.at_time(date, 17 * 60);
    player
}

/// Wins two plates from the menu, in a little over so many seconds.
fn win_two_plates(player: &mut Player, seconds: f32) -> &mut Player {
    go_to_the_menu(player.keys("0 2 Enter 1 2").wait(seconds).frame(0.02).keys("1 3 2 3"))
}

#[test]
fn the_menu_sleeps_until_midnight_and_then_has_the_next_puzzle() {
    let mut player = player_on("2026-12-25");
    go_to_the_menu(solve_by_hand(player.click("Today's puzzle"))).at_time("2026-12-25", 1438);
    assert!(player.wait(3.0).find_control("Today's puzzle, done").is_some());
    player.until(|player| player.get::<Wake>().sleep() == Some(Duration::from_secs(120)));
    assert!(player.at_time("2026-12-26", 0).find_control("Today's puzzle, done").is_none());
    assert_eq!(player.click("Today's puzzle").day().unwrap(), "2026-12-26");
}

#[test]
fn the_calendar_opens_a_past_day_by_touch_and_counts_the_days_running() {
    let mut player = player_on("2027-01-01");
    go_to_the_menu(solve_by_hand(player.resize(360.0, 640.0, 1.0).click("Today's puzzle")));
    tap(&mut player, "Progress");
    player.sees("January 2027").sees("★★★ 37 moves, the minimum, in 0.0\u{a0}s");
    player.sees("the next one comes in 7 hours").does_not_see("running");
    tap(&mut player, "Puzzle of 2027-01-02");
    player.sees("37 moves");
    for name in ["Previous month", "Puzzle of 2026-12-31 · 0 stars", "Play"] {
        tap(&mut player, name);
    }
    assert_eq!(player.day().unwrap(), "2026-12-31");
    solve_by_hand(&mut player).wait(1.0).keys("Enter").sees("2 days running");
    player.at_time("2027-01-03", 0).does_not_see("running").sees("best run 2");
}

#[test]
fn the_arrows_choose_a_day_up_to_today_and_enter_plays_it() {
    let mut player = player_on("2027-01-05");
    player
        .click("Progress")
        .keys("Right Down Up Left")
        .sees("December 2026")
        .sees("Not solved yet");
    assert_eq!(player.keys("Enter").day().unwrap(), "2026-12-28");
}

#[test]
fn a_shared_result_has_its_date_and_no_move() {
    let mut player = player_on("2026-12-25");
    solve_by_hand(player.click("Today's puzzle").keys("2 1 1 2").wait(4.0).frame(0.12));
    assert_eq!(
        go_to_the_menu(&mut player).click("Progress").click("Share result").handed(),
        "Towers of Hanoi · Puzzle of 2026-12-25\n\
         ★★ 28 moves (minimum 26) in 4.1\u{a0}s\n\
         --daily 2026-12-25"
    );
}

#[test]
fn each_puzzle_has_its_wins_its_best_and_the_mean_of_the_last_five() {
    let mut player = player_on("2026-12-25");
    player.click("Progress").sees("None yet.").keys("Esc");
    for seconds in [3.0, 0.5, 1.0, 1.5, 1.0, 2.0] {
        win_two_plates(&mut player, seconds);
    }
    go_to_the_menu(player.keys("0 1 Enter 1 2 2 3"))
        .click("Progress")
        .sees("best 0.0\u{a0}s · 1 win\n");
    player.sees("1 plate\n1\n2 of 1\n").sees("2 plates\n6\n★\u{a0}3\n0.5\u{a0}s\n");
    player.click("2 plates").sees("best 0.5\u{a0}s · last five 1.2\u{a0}s · 6 wins");
}

#[test]
fn a_copy_takes_progress_to_another_device_once() {
    let mut laptop = player_on("2026-12-25");
    go_to_the_menu(win_two_plates(&mut laptop, 1.0).keys("5 Enter 1 3"));
    let copy = laptop.click("Progress").click("Save a copy").handed().to_owned();

    let mut phone = player_on("2026-12-25");
    phone.resize(360.0, 640.0, 1.0).click("Progress");
    phone
        .bring_in(&copy[..99])
        .sees("That copy is damaged. Nothing was changed.")
        .sees("None yet.");
    phone
        .bring_in(&copy)
        .sees("Better results: 1. Past wins: 1. Unfinished games: 1.")
        .sees("1 win");
    phone.bring_in(&copy).sees("That copy has nothing to add.").sees("1 win");
    phone.send_event(Pasted("A->B".into())).sees("That file is not a copy of your progress.");
    phone.click("Menu").click("Continue · 5 plates, move 1").rests_at("5,4,3,2//1");
}

#[test]
fn every_unfinished_game_is_named_in_full_and_can_be_reached() {
    let mut player = Player::new("--plates 5 --pegs 4 --scramble 7");
    let step = player.until(|player| player.game().minimum().is_some()).game().upcoming(1)[0];
    player.keys(&format!("{} {}", step.from().index() + 1, step.to().index() + 1));
    let scramble = player.position();
    go_to_the_menu(&mut player).sees("Continue · 5 plates, 4 pegs, scrambled, move 1");
    go_to_the_menu(player.keys("3 Enter 1 3 1 2 r")).click("Continue · 3 plates, move 2");
    go_to_the_menu(player.rests_at("3/2/1")).click("Unfinished games");
    player.click("5 plates, 4 pegs, scrambled · Move 1").rests_at(&scramble);
}

#[test]
fn a_result_says_how_far_it_is_from_the_record() {
    let mut player = Player::new("");
    win_two_plates(&mut player, 3.0).keys("Enter").sees("0:00 · best 3.0\u{a0}s");
    player
        .keys("1 2")
        .wait(1.5)
        .frame(0.02)
        .keys("1 3 2 3")
        .wait(1.0)
        .sees("3 moves in 1.5\u{a0}s");
    player.sees("New record: best time · 1.5\u{a0}s faster").click("Again");
    player.keys("1 2").wait(2.0).frame(0.02).keys("1 3 2 3").wait(1.0);
    player.sees("0.5\u{a0}s off your best time of 1.5\u{a0}s").does_not_see("New record");
}

#[test]
fn one_key_moves_are_optional_and_their_results_are_kept_apart() {
    let mut player = Player::new("");
    win_two_plates(&mut player, 3.0).keys("Enter 7").rests_at("2,1//");
    go_to_the_menu(&mut player).click("Settings").click("One-key moves").keys("Esc Enter");
    player
        .sees("Press 7 for A and B")
        .does_not_see("best 3")
        .keys("9")
        .sees("Peg B is empty")
        .keys("7 7 7 8")
        .rests_at("/1/2");
    player.keys("2 3").wait(1.0).sees("one-key").sees("New record: fewest moves and best time");
    go_to_the_menu(&mut player).click("Progress").sees("2 plates, one-key\n1\n5 of 3\n");
    player.sees("2 plates\n1\n★\u{a0}3\n3.0\u{a0}s");
}

#[test]
fn a_finished_day_shows_its_result_and_yesterdays_game_is_offered() {
    let mut player = player_on("2026-12-25");
    go_to_the_menu(player.click("Today's puzzle").keys("2 1")).at_time("2026-12-26", 0);
    assert_eq!(player.click("Today's puzzle").day().unwrap(), "2026-12-26");
    assert_eq!(player.click("Finish yesterday's puzzle").game().cursor(), 1);
    solve_by_hand(&mut player).wait(2.0).click("Share result");
    assert!(player.handed().ends_with("--daily 2026-12-25"), "{}", player.handed());
    player.click("Progress").keys("Left Enter").sees("moves").sees("★★").control("Share result");
}
