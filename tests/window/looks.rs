//! The main screens against their reference pictures. `scripts/renew-screenshots` takes new ones.

use std::{env, fs, path::Path, thread, time::Duration};

use crate::desktop::{Desktop, until};

/// Pictures are compared at half size, which keeps them small and evens out the edges of letters.
const SIZE: &str = "640x360";
/// How many pixels may differ by more than a tenth. One changed word is more than this.
const TOLERANCE: f64 = 60.0;
/// Nothing may depend on the time.
const SETTINGS: &str =
    r#"{"format": 2, "show_clock": false, "reduced_motion": true, "theme": "THEME"}"#;
const SLOPPY_WIN: &str = "1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 2 2 3";

/// Each screen's name, and the keys that lead to it from the one before.
fn compare(flags: &str, theme: &str, screens: &[(&str, &str)]) {
    let desktop = Desktop::new();
    fs::write(desktop.home().join("settings.json"), SETTINGS.replace("THEME", theme)).unwrap();
    let _game = desktop.open(format!("hanoi {flags}").trim());
    desktop.run("xdotool mousemove 0 0");
    let mut last_seen = String::new();
    for (name, keys) in screens {
        desktop.run(&format!("xdotool key {keys}"));
        let reference =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/window/looks/{name}.png"));
        let taken = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let take = || {
            thread::sleep(Duration::from_millis(500));
            let mut import =
                desktop.command(&format!("import -window root -resize {SIZE} -depth 8 -strip"));
            assert!(import.arg(&taken).status().unwrap().success());
            desktop.run("import -window root -format %# info:")
        };
        if env::var_os("RENEW_SCREENSHOTS").is_some() {
            until("a new picture that stands still", || {
                let now = take();
                now != last_seen && now == take() && now == take()
            });
            last_seen = take();
            fs::copy(&taken, &reference).unwrap();
        }
        until(&format!("{} to look like {}", taken.display(), reference.display()), || {
            take();
            let mut compare = desktop.command("compare -metric AE -fuzz 10%");
            let report = compare.arg(&taken).arg(&reference).arg("null:").output().unwrap().stderr;
            let count = String::from_utf8_lossy(&report).split(' ').next().map(str::parse::<f64>);
            matches!(count, Some(Ok(count)) if count <= TOLERANCE)
        });
    }
}

#[test]
fn the_menu_a_game_and_learn_look_as_they_did() {
    compare(
        "",
        "dark",
        &[("menu", "4"), ("game", "Return 1 2 1 3 h"), ("learn", "l"), ("help", "F1")],
    );
}

#[test]
fn a_level_its_win_and_its_review_look_as_they_did() {
    compare("--level 1-4", "light", &[("level", "shift"), ("win", SLOPPY_WIN), ("review", "v")]);
}
