//! The window's size, its hiding and the system's theme, and what the flags open in it.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    window::{WindowOccluded, WindowTheme, WindowThemeChanged},
};
use hanoi::{
    app::{
        engine::{
            wake::Wake,
            window::{Placement, corner_when_centred},
        },
        gameplay::{Adjust, Preferences, Profile},
        theme::colours::Theme,
    },
    settings::{ThemeName, WindowPlace},
    storage::Folder,
};
use tempfile::TempDir;

use crate::player::Player;

fn place(width: u32, height: u32) -> WindowPlace {
    WindowPlace { width, height, maximised: false, fullscreen: false }
}

#[test]
fn a_window_opens_at_the_nearest_size_that_fits() {
    let maximised = |place| WindowPlace { maximised: true, ..place };
    for (stored, screen, opened) in [
        (None, Some((1920, 1080)), place(1280, 720)),
        (None, Some((960, 540)), place(928, 444)),
        (None, Some((1366, 768)), maximised(place(1280, 720))),
        (None, Some((0, 0)), place(1280, 720)),
        (None, None, place(1280, 720)),
        (Some(place(960, 1040)), Some((1920, 1080)), place(960, 1040)),
        (Some(place(3000, 900)), Some((1920, 1080)), place(1888, 900)),
        (Some(maximised(place(900, 600))), Some((1920, 1080)), maximised(place(900, 600))),
        (Some(place(0, u32::MAX)), Some((1920, 1080)), place(240, 984)),
    ] {
        assert_eq!(
            Placement(stored).fitted_to(screen.map(UVec2::from)),
            opened,
            "{stored:?} on {screen:?}"
        );
    }
}

#[test]
fn a_centred_window_keeps_its_title_bar_on_the_screen_and_its_foot_off_the_taskbar() {
    let (title_bar, taskbar) = (32, 48);
    for screen in [UVec2::new(1920, 1080), UVec2::new(1536, 864), UVec2::new(1024, 600)] {
        let place = Placement(None).fitted_to(Some(screen));
        let corner = corner_when_centred(place, screen);
        assert!(corner.y + title_bar + place.height <= screen.y - taskbar, "on {screen}");
        assert!(corner.x.abs_diff(screen.x - place.width - corner.x) <= 32, "on {screen}");
    }
}

#[test]
fn the_place_is_kept_even_when_the_app_ends_with_no_further_frame() {
    let data = TempDir::new().unwrap();
    let open = || Player::with_store("", Arc::new(Folder::new(Some(data.path().into()))));
    let mut player = open();
    player.until(|player| !player.get::<Profile>().is_flushing());
    player.get_mut::<Placement>().0 = Some(place(900, 600));
    // This is all that Bevy does for Cmd+Q.
    player.frame(0.0).app.world_mut().clear_all();
    assert_eq!(*open().get::<Placement>(), Placement(Some(place(900, 600))));
}

#[test]
fn a_covered_or_minimised_window_stops_the_solver_and_sleeps() {
    let mut player = Player::new("--plates 20 --watch --speed 100");
    let window = player.window;
    let sleep = |player: &mut Player| player.wait(2.0).get::<Wake>().sleep();
    let flat_out = Some(Duration::ZERO);
    assert_eq!(sleep(&mut player), flat_out);
    assert_eq!(sleep(player.send(WindowOccluded { window, occluded: true })), None);
    assert_eq!(sleep(player.send(WindowOccluded { window, occluded: false })), flat_out);
    let played = player.resize(0.0, 0.0, 1.0).game().cursor();
    assert_eq!(sleep(&mut player), None);
    assert_eq!(player.game().cursor(), played);
    assert_eq!(sleep(player.resize(1280.0, 720.0, 1.0)), flat_out);
}

#[test]
fn the_theme_follows_the_system_until_the_player_chooses() {
    let mut player = Player::new("");
    let window = player.window;
    let turns = |player: &mut Player, theme, name| {
        assert!(
            *player.send(WindowThemeChanged { window, theme }).look().get::<Theme>()
                == Theme::named(name)
        );
    };
    turns(&mut player, WindowTheme::Light, ThemeName::Light);
    turns(&mut player, WindowTheme::Dark, ThemeName::Dark);
    player.app.world_mut().trigger(Adjust::by(|settings| settings.theme = Some(ThemeName::Dark)));
    turns(&mut player, WindowTheme::Light, ThemeName::Dark);
}

#[test]
fn a_level_or_a_day_opens_as_that_challenge() {
    for (flag, name) in [("--level", "2-3"), ("--daily", "2027-01-31")] {
        let player = Player::new(&format!("{flag} {name}"));
        assert_eq!(player.game().challenge().unwrap().to_string(), name);
    }
}

#[test]
fn an_unknown_language_gives_english_and_is_not_stored() {
    let mut player = Player::new("--language xx-YY");
    let preferences = player.sees("Towers of Hanoi").get::<Preferences>();
    assert_eq!((preferences.chosen_language(), &preferences.language), (Some("xx-YY"), &None));
}

#[test]
fn a_list_is_read_by_its_pattern() {
    let data = TempDir::new().unwrap();
    let list = data.path().join("list.txt");
    std::fs::write(&list, "B:A\nC:A\nC:B\n").unwrap();
    let mut player = Player::new(&format!("--moves {} --pattern {{to}}:{{from}}", list.display()));
    assert_eq!(player.keys("End").position(), "//2,1");
}
