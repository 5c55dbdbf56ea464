//! A whole game, and the starts that cannot succeed.

use std::process::Output;

use crate::desktop::{Desktop, until};

#[test]
fn a_game_is_begun_killed_resumed_won_and_replayed() {
    let desktop = Desktop::new();
    let game = desktop.open("hanoi");
    desktop.wait_for_title("Towers of Hanoi");
    desktop.run("xdotool key minus Return 1 3 1 2 3 2");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 3 moves");
    until("the save", || {
        std::fs::read_to_string(desktop.home().join("game.json"))
            .is_ok_and(|save| save.contains("AC AB CB"))
    });
    drop(game);
    desktop.wait_for_no_window();

    let game = desktop.open("hanoi --continue");
    desktop.run(
        "xdotool mousemove 213 400 mousedown 1 mousemove 640 200 mousemove 1066 400 mouseup 1",
    );
    desktop.run("xdotool mousemove 640 400 click 1 mousemove 213 400 click 1 key 2 3 1 3");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 7 moves, solved");

    desktop.run("xdotool key ctrl+c Escape Escape ctrl+v");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 0 moves");
    desktop.run("xdotool key End");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 7 moves, solved");

    desktop.quit(game);
}

#[test]
fn with_no_way_to_open_a_window_a_sentence_says_why() {
    let says = |output: std::io::Result<Output>, words: &str| {
        let output = output.unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2)
                && message.contains(words)
                && !message.contains("panic"),
            "{output:?}"
        );
    };
    let desktop = Desktop::new();
    says(desktop.command("hanoi --plates 65").output(), "1 to 64");
    says(desktop.command("hanoi --moves nowhere.txt").output(), "nowhere.txt");
    says(desktop.command("hanoi").env_remove("DISPLAY").output(), "no display");
    says(desktop.command("hanoi").env("DISPLAY", "no display by this name").output(), "display");
    let no_driver = desktop.home().join("none.json");
    says(
        desktop
            .command("hanoi")
            .env("VK_DRIVER_FILES", &no_driver)
            .env("VK_ICD_FILENAMES", &no_driver)
            .output(),
        "no graphics driver",
    );
}

#[test]
fn sigterm_right_after_a_win_keeps_its_stars() {
    let desktop = Desktop::new();
    let game = desktop.open("hanoi --level 1-2");
    desktop.run("xdotool key 1 2 1 3");
    desktop.wait_for_title("Towers of Hanoi - 2 plates, 2 moves");
    desktop.run("xdotool key 2 3 search --sync --name solved");
    desktop.run(&format!("kill -TERM {}", game.id()));
    desktop.wait_for_no_window();
    let records = std::fs::read_to_string(desktop.home().join("records.json")).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&records).unwrap()["stars"]["1-2"], 3);
}
