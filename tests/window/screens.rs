//! The window's size: on small and dense screens, from one run to the next, and under a drag.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};

use crate::desktop::{Desktop, until};

/// In the screen's pixels.
fn size(desktop: &Desktop) -> [u32; 2] {
    let report = desktop.on_window("getwindowgeometry --shell");
    ["WIDTH=", "HEIGHT="].map(|name| {
        report.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap_or_default()
    })
}

#[track_caller]
fn wait_for_size(desktop: &Desktop, wanted: [u32; 2]) {
    until(&format!("a size of {wanted:?}"), || size(desktop) == wanted);
}

#[track_caller]
fn wait_until_stored(desktop: &Desktop, maximised: bool, fullscreen: bool) {
    let place =
        json!({ "width": 900, "height": 600, "maximised": maximised, "fullscreen": fullscreen });
    until(&place.to_string(), || {
        let text = fs::read_to_string(desktop.home().join("settings.json")).unwrap_or_default();
        serde_json::from_str::<Value>(&text).is_ok_and(|settings| settings["window"] == place)
    });
}

#[test]
fn the_window_fits_the_screen() {
    for (screen, scale, fitted) in
        [("1920x1080", 2, [1856, 888]), ("1024x600", 1, [992, 504]), ("1280x720", 1, [1280, 720])]
    {
        let desktop = Desktop::with_screen(screen, scale);
        let _game = desktop.open("hanoi");
        assert_eq!(size(&desktop), fitted, "on {screen}");
    }
}

#[test]
fn the_frame_fits_too() {
    let desktop = Desktop::new().with_window_manager();
    let _game = desktop.open("hanoi");
    until("room for the title bar", || matches!(size(&desktop), [1280, 600..720]));
}

#[test]
fn the_window_opens_as_it_was_left() {
    let desktop = Desktop::with_screen("1400x900", 1).with_window_manager();
    let is_maximised = || matches!(size(&desktop), [1400, 800..900]);
    let toggle_maximised =
        || desktop.run("wmctrl -r Hanoi -b toggle,maximized_vert,maximized_horz");
    let reopen = |game| {
        desktop.quit(game);
        desktop.open("hanoi")
    };

    let game = desktop.open("hanoi");
    assert_eq!(size(&desktop), [1280, 720]);
    desktop.on_window("windowsize 900 600");
    wait_until_stored(&desktop, false, false);
    let game = reopen(game);
    assert_eq!(size(&desktop), [900, 600]);

    toggle_maximised();
    wait_until_stored(&desktop, true, false);
    let game = reopen(game);
    until("a maximised window", is_maximised);
    toggle_maximised();
    wait_for_size(&desktop, [900, 600]);
    wait_until_stored(&desktop, false, false);

    desktop.run("xdotool key F11");
    wait_until_stored(&desktop, false, true);
    let _game = reopen(game);
    wait_for_size(&desktop, [1400, 900]);
    desktop.run("xdotool key F11");
    wait_for_size(&desktop, [900, 600]);
}

#[test]
fn dragging_the_corner_with_learn_open_does_no_harm() {
    let desktop = Desktop::new();
    let game = desktop.open("hanoi --plates 3");
    desktop.run("xdotool key l");
    for size in ["900 600", "1280 720", "360 640", "1280 720"].repeat(20) {
        desktop.on_window(&format!("windowsize {size}"));
        thread::sleep(Duration::from_millis(60));
    }
    desktop.run("xdotool key 1 3 1 2");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 2 moves");
    desktop.quit(game);
}
