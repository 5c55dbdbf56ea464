//! The real binary in a real window, under Xvfb and driven by xdotool.
#![cfg(target_os = "linux")]

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// A child that does not outlive its test.
struct Running(Option<Child>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    _server: Running,
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            home: TempDir::new().unwrap(),
            _server: Running(Some(server)),
        }
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(
            words.next().map(|program| if program == "hanoi" { HANOI } else { program }).unwrap(),
        );
        command
            .args(words)
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG");
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("HANOI_DATA_DIR", self.home.path());
        command
    }

    fn run(&self, line: &str) -> String {
        String::from_utf8(self.command(line).output().unwrap().stdout).unwrap().trim().to_owned()
    }

    /// Starts the game, and waits for its first picture.
    fn open(&self, line: &str) -> Running {
        let game = self
            .command(line)
            .current_dir(self.home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let game = Running(Some(game.unwrap()));
        until("a picture", || {
            self.run("import -window root -format %k info:")
                .parse()
                .is_ok_and(|colours: u32| colours > 500)
        });
        self.run("xdotool search --name Hanoi windowfocus --sync");
        game
    }

    fn wait_for_title(&self, title: &str) {
        until(title, || self.run("xdotool search --name Hanoi getwindowname") == title);
    }
}

fn until(what: &str, has_happened: impl Fn() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn a_game_is_begun_killed_resumed_won_and_replayed() {
    let desktop = Desktop::new();
    let game = desktop.open("hanoi");
    desktop.wait_for_title("Towers of Hanoi");
    desktop.run("xdotool key minus Return 1 3 1 2 3 2");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 3 moves");
    until("the save", || {
        std::fs::read_to_string(desktop.home.path().join("game.json"))
            .is_ok_and(|save| save.contains("AC AB CB"))
    });
    drop(game);
    until("the window to close", || desktop.run("xdotool search --name Hanoi").is_empty());

    let mut game = desktop.open("hanoi --continue");
    desktop.run(
        "xdotool mousemove 213 400 mousedown 1 mousemove 640 200 mousemove 1066 400 mouseup 1",
    );
    desktop.run("xdotool mousemove 640 400 click 1 mousemove 213 400 click 1 key 2 3 1 3");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 7 moves, solved");

    desktop.run("xdotool key ctrl+c Escape Escape ctrl+v");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 0 moves");
    desktop.run("xdotool key End");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 7 moves, solved");

    desktop.run("xdotool key ctrl+q");
    until("the game to quit", || desktop.run("xdotool search --name Hanoi").is_empty());
    let output = game.0.take().unwrap().wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(),
        "{output:?}"
    );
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
    let no_driver = desktop.home.path().join("none.json");
    says(
        desktop
            .command("hanoi")
            .env("VK_DRIVER_FILES", &no_driver)
            .env("VK_ICD_FILENAMES", &no_driver)
            .output(),
        "no graphics driver",
    );
}
