//! Help, Settings, Language, Records and More.

use bevy::{prelude::*, ui::Checked, window::WindowTheme};
use hanoi::{
    app::{
        engine::{
            environment::Environment,
            platform::{AskForPaste, CopyText},
        },
        gameplay::Preferences,
        theme::{colours::Theme, text::Words},
    },
    language::Language,
    settings::ThemeName,
};

use super::{focused, tap};
use crate::player::Player;

fn is_checked(player: &mut Player, name: &str) -> bool {
    let mut checked = player.app.world_mut().query_filtered::<&AccessibleLabel, With<Checked>>();
    checked.iter(player.app.world()).any(|label| label.0 == name)
}

#[test]
fn help_lists_each_key_once_and_digits_as_a_run() {
    let mut player = Player::new("");
    player.click("Help").sees("click its peg").sees("\n1–6\n").sees("\n0–9\n");
    player.sees("←, U, Ctrl+Z\nUndo").sees("G\nGo to a move").sees("Rasmus Andersson");
    player.sees("\nEsc\n").does_not_see("⟨").does_not_see("tap");
}

#[test]
fn help_gives_the_rule_and_the_goal_of_the_puzzle_on_the_board() {
    Player::new("--plates 3").keys("F1").sees("Move the tower").does_not_see("A plate moves");
    Player::new("--plates 3 --rules cyclic").keys("F1").sees("only from A to B");
    Player::new("--level 3-1")
        .keys("F1")
        .sees("Build the pattern shown")
        .does_not_see("Move the tower");
}

#[test]
fn on_a_touch_screen_help_has_gestures_and_keys_only_once_one_is_pressed() {
    let mut player = Player::new("");
    tap(player.resize(360.0, 640.0, 2.0), "Help");
    player.sees("Never put a plate").sees("tap its peg").does_not_see("click").does_not_see("Ctrl");
    player.keys("Tab").sees("tap its peg").sees("Ctrl+Z");
}

#[test]
fn raising_the_volume_ends_mute() {
    let sound =
        |player: &Player| (player.get::<Preferences>().volume, player.get::<Preferences>().muted);
    let mut player = Player::new("");
    assert_eq!(sound(player.click("Settings").click("Mute")), (70, true));
    assert_eq!(focused(player.keys("Tab Tab Tab")), "Volume");
    assert_eq!(sound(player.keys("Left")), (65, true));
    assert_eq!(sound(player.keys("Right Right").sees("75%")), (75, false));
    assert_eq!(sound(player.keys("m").slide("Volume", 1.1)), (100, false));
}

#[test]
fn the_theme_and_motion_follow_the_system_until_they_are_chosen() {
    let theme_is = |player: &Player, name| *player.get::<Theme>() == Theme::named(name);
    let mut player = Player::new("");
    let mut environment = player.get_mut::<Environment>();
    (environment.theme, environment.reduced_motion) = (Some(WindowTheme::Light), true);
    player.click("Settings");
    assert!(is_checked(&mut player, "System") && is_checked(&mut player, "Reduced motion"));
    assert!(theme_is(player.click("High contrast"), ThemeName::HighContrast));
    assert!(theme_is(player.click("Dark"), ThemeName::Dark));
    assert!(theme_is(player.click("System"), ThemeName::Light));
    assert_eq!(player.click("Reduced motion").get::<Preferences>().reduced_motion, Some(false));
}

#[test]
fn the_size_the_plate_numbers_and_the_clock_can_be_set() {
    let mut player = Player::new("--plates 3");
    player.keys("1 3").sees("0:00").click("More").click("Settings");
    assert!(!player.click("Plate numbers").get::<Preferences>().plate_numbers);
    assert!(player.click("Large").get::<UiScale>().0 > 1.0);
    player.click("Show the clock").click("Close").does_not_see("0:00");
}

#[test]
fn every_language_is_listed_under_its_own_name_and_takes_effect_at_once() {
    let mut player = Player::new("");
    player.click("Settings").click("Language · English").sees("no native speaker");
    assert!(is_checked(&mut player, "Same as the system"));
    for &language in Language::all().iter().chain([&Language::english()]) {
        player.click(language.own_name());
        assert_eq!(player.get::<Words>().language(), language);
        assert_eq!(player.get::<Preferences>().language.as_deref(), Some(language.tag));
        assert!(is_checked(&mut player, language.own_name()));
    }
    assert_eq!(player.click("Same as the system").get::<Preferences>().language, None);
    player.keys("Esc").sees("Volume");
}

#[test]
fn more_makes_way_for_what_is_chosen_on_it() {
    #[derive(Resource, Default)]
    struct Asked(Vec<String>);

    let mut player = Player::new("--plates 3");
    player.app.init_resource::<Asked>();
    player.app.add_observer(|copy: On<CopyText>, mut asked: ResMut<Asked>| {
        asked.0.push(copy.text.clone())
    });
    player
        .app
        .add_observer(|_: On<AskForPaste>, mut asked: ResMut<Asked>| asked.0.push("paste".into()));
    player.keys("1 3");
    for (entry, request) in
        [("Copy the moves so far", "A"), ("Copy puzzle", "--plates 3"), ("Paste a list", "paste")]
    {
        player.click("More").click(entry).does_not_see("Go to a move");
        assert!(player.get_mut::<Asked>().0.pop().unwrap().contains(request), "{entry}");
    }
    player.click("More").click("Go to a move").sees("Type a number from 0 to 7.");
}

#[test]
fn in_portrait_redo_is_in_the_bar_and_next_is_under_more() {
    let mut player = Player::new("--plates 3");
    player.resize(360.0, 640.0, 1.0).keys("1 2 u").click("Redo").rests_at("3,2/1/").click("More");
    assert_eq!(focused(player.keys("Tab Tab")), "Next");
    player.keys("Enter").rests_at("3,2//1");
}
