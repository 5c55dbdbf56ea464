//! The Levels screen.

use bevy::{input::touch::TouchPhase, prelude::*};
use hanoi::{
    app::{board::Picture, engine::wake::Wake},
    levels::{Challenge, Level},
};

use super::{WINDOWS, focused, go_to_the_menu, solve_by_hand, tap};
use crate::player::Player;

fn level(name: &str) -> Option<Challenge> {
    name.parse().ok()
}

fn is_on_view(player: &mut Player, name: &str) -> bool {
    let below_the_bar = player.control("Menu").max.y;
    let view = Rect::new(0.0, below_the_bar, player.window().width(), player.window().height());
    view.union(player.control(name)) == view
}

#[test]
fn stars_are_counted_and_named_and_the_next_level_is_marked() {
    let mut player = Player::new("");
    player.click("Levels · 0 stars").sees("0 of 108").click("One plate · 0 stars · up next");
    player.keys("1 2 2 3").wait(1.0).click("Levels");
    go_to_the_menu(&mut player).click("Levels · 1 star").click("Largest first");
    solve_by_hand(&mut player).wait(1.0).click("Levels");
    go_to_the_menu(&mut player).sees("★ 4").click("Levels").sees("4 of 108");
    for name in
        ["One plate · 1 star", "The one rule · 0 stars · up next", "Largest first · 3 stars"]
    {
        assert!(player.find_control(name).is_some(), "{name}");
    }
    assert_eq!(player.keys("Enter").game().challenge(), level("1-2"));
}

#[test]
fn the_first_level_without_stars_is_scrolled_into_view() {
    let mut player = Player::new("");
    for _ in 0..24 {
        player.click("Levels").keys("Enter");
        solve_by_hand(&mut player).keys("Esc Esc Esc");
    }
    for (width, height) in WINDOWS {
        player.resize(width, height, 1.0).click("Levels").wait(0.2);
        assert!(is_on_view(&mut player, "Full circle · 0 stars · up next"), "at {width}x{height}");
        player.until(|player| player.frame(0.1).get::<Wake>().sleep().is_none());
        player.keys("Esc");
    }
}

#[test]
fn levels_opens_at_the_chapter_being_played_and_marks_a_half_played_level() {
    for (width, height) in WINDOWS {
        let mut player = Player::new("--level 3-3");
        player.resize(width, height, 1.0).keys("1 2 Esc").click("Levels").wait(0.2);
        assert!(is_on_view(&mut player, "Odd and even · 0 stars · half played"));
        assert!(!is_on_view(&mut player, "Scatter"), "at {width}x{height}");
        assert_eq!(player.words().matches("half played").count(), 1);
    }
}

#[test]
fn the_arrows_follow_the_grid_of_each_form() {
    for ((width, height), below) in
        WINDOWS.into_iter().zip(["Settled", "Settled", "Halfway", "Three"])
    {
        let mut player = Player::new("");
        player.resize(width, height, 1.0).click("Levels");
        assert!(focused(player.keys("Left Right Up")).starts_with("The one rule"));
        assert!(focused(player.keys("Down")).starts_with(below), "at {width}x{height}");
        assert!(
            focused(player.keys(&["Down"; 20].join(" ")).keys("End Right Down"))
                .starts_with("Summit")
        );
        assert!(is_on_view(&mut player, "Summit"), "at {width}x{height}");
        assert!(is_on_view(player.keys("Home"), "One plate"), "at {width}x{height}");
        assert_eq!(player.keys("Tab Tab Enter").game().challenge(), level("1-3"));
    }
}

#[test]
fn a_finger_scrolls_the_tiles_and_opens_any_level() {
    let mut player = Player::new("");
    tap(player.resize(360.0, 640.0, 2.0), "Levels");
    let before = player.control("Four").center();
    let above = before - Vec2::Y * 200.0;
    player.touch(0, TouchPhase::Started, before).look().touch(0, TouchPhase::Moved, above).look();
    assert!(
        player.touch(0, TouchPhase::Ended, above).look().control("Four").center().distance(above)
            < 1.0
    );
    // A tap on a list that is still gliding only stops it.
    tap(player.wait(2.0), "Summit");
    assert_eq!(player.game().challenge(), level("6-6"));
}

#[test]
fn a_pattern_shows_its_target_and_any_other_level_its_start() {
    let mut player = Player::new("");
    let world = player.click("Levels").app.world_mut();
    let mut pictures = world.query::<(&Picture, &ChildOf)>();
    assert_eq!(pictures.iter(world).count(), Level::all().count());
    for (name, position) in [("Mirror", "1/2/3"), ("The one rule", "2,1//")] {
        let is_named = |tile: &ChildOf| {
            world.get::<AccessibleLabel>(tile.parent()).unwrap().0.starts_with(name)
        };
        let (picture, _) = pictures.iter(world).find(|(_, tile)| is_named(tile)).unwrap();
        assert_eq!(picture.0.to_string(), position);
    }
}
