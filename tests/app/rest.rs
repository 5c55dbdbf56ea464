//! When nothing moves, no frame is asked for.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    window::{Monitor, OnMonitor},
};
use hanoi::app::{engine::wake::Wake, gameplay::Profile};

use crate::player::Player;

fn sleep(player: &mut Player) -> Option<Duration> {
    player.wait(4.0).until(|player| !player.get::<Profile>().is_flushing()).get::<Wake>().sleep()
}

#[test]
fn an_unbegun_game_a_win_and_the_open_panel_all_sleep_for_good() {
    let mut player = Player::new("");
    for keys in ["- - - Enter", "l", "h", "1", "3"] {
        assert_eq!(sleep(player.keys(keys)), None, "after {keys}");
    }
}

#[test]
fn a_running_clock_wakes_once_a_second_and_a_flight_every_frame() {
    let mut player = Player::new("--plates 3");
    assert_eq!(player.keys("1 3").wait(0.25).get::<Wake>().sleep(), Some(Duration::ZERO));
    assert!((sleep(&mut player).unwrap().as_secs_f32() - 0.75).abs() < 0.001);
    assert_eq!(sleep(player.focus(false)), None);
}

#[test]
fn saving_a_running_clock_takes_no_frame_of_its_own() {
    let mut player = Player::new("--plates 3");
    sleep(player.keys("1 3"));
    let before = player.get::<FrameCount>().0;
    player.wait(20.0);
    assert_eq!(player.get::<FrameCount>().0 - before, 20);
}

#[test]
fn a_paused_watch_sleeps_for_good_but_a_seek_among_ones_own_moves_stops_no_clock() {
    let mut player = Player::new("--plates 10");
    assert_eq!(sleep(player.keys("Space").wait(2.0).keys("Space")), None);
    assert_eq!(player.game().clock(), Duration::ZERO);

    let mut player = Player::new("--plates 10");
    assert!(player.keys("1 3 Home").wait(5.5).game().is_watching());
    assert_eq!(player.game().clock().as_secs(), 5);
}

#[test]
fn slow_auto_play_sleeps_until_its_next_move() {
    let mut player = Player::new("--speed 0.25");
    let nap = sleep(player.keys("Space").wait(3.8)).unwrap();
    assert!((nap.as_secs_f32() - 0.2).abs() < 0.001, "{nap:?}");
}

#[test]
fn unplugging_the_monitor_leaves_the_window_open() {
    let mut player = Player::new("");
    let screen = Monitor {
        name: None,
        physical_height: 720,
        physical_width: 1280,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let world = player.app.world_mut();
    let monitor = world.spawn(screen).id();
    world.entity_mut(player.window).insert(OnMonitor(monitor));
    player.look().app.world_mut().despawn(monitor);
    assert_eq!(player.look().title(), "Towers of Hanoi");
}
