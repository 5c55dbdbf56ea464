//! Small windows and touch screens: large type, room for a finger, and lists that glide.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, text::FontSize, ui_widgets::ScrollArea};
use hanoi::{
    app::{
        board::Layout,
        engine::{environment::Environment, platform::SwitchRelease, wake::Wake},
        gameplay::Adjust,
        theme::scrolling::hidden_height,
    },
    settings::InterfaceSize,
};

use crate::player::{FRAME, Player};

/// In logical pixels.
fn type_size(player: &mut Player, words: &str) -> f32 {
    let scale = player.get::<UiScale>().0;
    let world = player.app.world_mut();
    let mut texts = world.query::<(&Text, &TextFont)>();
    match texts.iter(world).find(|(text, _)| text.contains(words)).map(|(_, font)| font.font_size) {
        Some(FontSize::Px(size)) => size * scale,
        _ => panic!("no text has {words:?}"),
    }
}

fn choose_size(player: &mut Player, size: InterfaceSize) -> &mut Player {
    player.app.world_mut().trigger(Adjust::by(move |settings| settings.interface_size = size));
    player.look().look().look()
}

/// How far down the longest list is, and how far it can go.
fn scrolled(player: &mut Player) -> Vec2 {
    let world = player.app.world_mut();
    let mut areas = world.query_filtered::<(&ScrollPosition, &ComputedNode), With<ScrollArea>>();
    let places = areas.iter(world).map(|(place, node)| vec2(place.y, hidden_height(node)));
    places.max_by(|one, other| one.y.total_cmp(&other.y)).unwrap()
}

const ON_THE_LIST: Vec2 = Vec2::new(120.0, 250.0);

/// Drags the levels up by 90 pixels in a tenth of a second, and rests before letting go.
fn flicked_levels(rest: f32) -> Player {
    let mut player = Player::new("");
    player.resize(640.0, 360.0, 1.0).click("Levels").touch(0, TouchPhase::Started, ON_THE_LIST);
    for step in 1..=6 {
        player.touch(0, TouchPhase::Moved, ON_THE_LIST - Vec2::Y * 15.0 * step as f32).frame(FRAME);
    }
    player.wait(rest).touch(0, TouchPhase::Ended, ON_THE_LIST - Vec2::Y * 90.0).frame(FRAME);
    player
}

#[test]
fn type_grows_with_the_interface_size_in_a_window_that_has_no_room_to_spare() {
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (1024.0, 768.0), (1366.0, 650.0)] {
        for (keys, words) in [("Tab", "Bring every plate"), ("F1", "Rasmus Andersson")] {
            let mut player = Player::new("--plates 3");
            player.resize(width, height, 1.0).keys(keys);
            let [normal, large, largest] =
                [InterfaceSize::Normal, InterfaceSize::Large, InterfaceSize::Largest]
                    .map(|size| type_size(choose_size(&mut player, size), words));
            let seen = format!("{words} at {width}: {normal}, {large}, {largest}");
            assert!(large >= normal * 1.1 && largest >= normal * 1.4, "{seen}");
            assert_ne!(player.wait(1.0).get::<Wake>().sleep(), Some(Duration::ZERO), "{seen}");
        }
    }
}

#[test]
fn the_board_gives_way_to_large_type_and_gets_its_room_back() {
    let mut player = Player::new("--plates 3");
    player.resize(360.0, 640.0, 1.0);
    let [before, squeezed, after] =
        [InterfaceSize::Normal, InterfaceSize::Largest, InterfaceSize::Normal]
            .map(|size| choose_size(&mut player, size).get::<Layout>().stage.height());
    assert!(squeezed < before && after == before, "{before}, {squeezed}, {after}");
}

#[test]
fn buttons_are_as_large_as_a_finger_either_way_up() {
    for (width, height) in [(640.0, 360.0), (360.0, 640.0)] {
        let mut player = Player::new("--plates 3");
        player.resize(width, height, 1.0);
        for name in ["Menu", "Learn", "More", "Hint"] {
            assert!(player.control(name).size().min_element() >= 44.0, "{name} at {width}");
        }
    }
}

#[test]
fn where_a_browsers_bars_shrink_a_button_a_finger_still_has_44_pixels() {
    let mut player = Player::new("--plates 3");
    let more = player.resize(800.0, 280.0, 1.0).control("More");
    assert!(more.height() < 40.0);
    let below = more.center() + Vec2::Y * 21.0;
    player.click_at(below).does_not_see("Settings");

    let mut player = Player::new("--plates 3");
    player.resize(800.0, 280.0, 1.0);
    player.touch(0, TouchPhase::Started, below).touch(0, TouchPhase::Ended, below);
    player.look().sees("Settings");
}

#[test]
fn a_cards_close_button_stays_beside_its_main_one() {
    let mut player = Player::new("--plates 2");
    player.resize(360.0, 640.0, 1.0).keys("1 3 3 2 1 3 2 3").wait(4.0);
    let [main, close] = ["One more plate", "Close"].map(|name| player.control(name));
    assert_eq!(main.center().y, close.center().y);
}

#[test]
fn a_flicked_list_glides_and_comes_to_rest() {
    let mut player = flicked_levels(0.0);
    let let_go_at = scrolled(&mut player).x;
    let glided = scrolled(player.wait(2.0)).x - let_go_at;
    assert!((100.0..400.0).contains(&glided), "{glided}");
    assert_eq!(player.get::<Wake>().sleep(), None);
}

#[test]
fn a_list_stays_where_a_resting_finger_leaves_it() {
    let mut player = flicked_levels(0.3);
    assert_eq!(scrolled(&mut player), scrolled(player.wait(1.0)));
}

#[test]
fn a_tap_stops_a_glide_and_opens_nothing() {
    let mut player = flicked_levels(0.0);
    let tiles = player.wait(0.05).nodes::<AccessibleLabel>(|label| &label.0);
    let is_passing =
        |tile: &&Rect| tile.height() < 150.0 && (120.0..300.0).contains(&tile.center().y);
    let tile = tiles.iter().map(|(_, tile)| tile).find(is_passing).unwrap().center();
    player.touch(1, TouchPhase::Started, tile).touch(1, TouchPhase::Ended, tile).look();
    assert_eq!(scrolled(&mut player), scrolled(player.wait(1.0)));
    assert_eq!(player.title(), "Towers of Hanoi");
}

#[test]
fn a_list_keeps_its_place_through_a_rotation() {
    let mut player = flicked_levels(0.3);
    let share = |place: Vec2| place.x / place.y;
    let before = share(scrolled(&mut player));
    assert!(before > 0.02);
    for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
        let after = share(scrolled(player.resize(width, height, 1.0)));
        assert!((after - before).abs() < 0.01, "{before} became {after} at {width}");
    }
}

#[test]
fn the_menu_offers_a_release_once_it_has_been_fetched() {
    #[derive(Resource)]
    struct Switched;
    let mut player = Player::new("");
    player.app.add_observer(|_: On<SwitchRelease>, mut commands: Commands| {
        commands.insert_resource(Switched)
    });
    player.does_not_see("new version").get_mut::<Environment>().has_new_release = true;
    player.look().click("Switch to the new version");
    assert!(player.app.world().contains_resource::<Switched>());
}

#[test]
fn help_names_cmd_on_apples_keyboards() {
    let mut player = Player::new("");
    player.keys("F1").sees("Ctrl+V").get_mut::<Environment>().has_cmd_key = true;
    player.look().sees("Cmd+V").does_not_see("Ctrl");
}
