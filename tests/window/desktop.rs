//! A screen and a home folder of a test's own, and programs that run there.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// A child that does not outlive its test.
pub struct Running(Option<Child>);

impl Running {
    pub fn id(&self) -> u32 {
        self.0.as_ref().unwrap().id()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

pub struct Desktop {
    display: String,
    scale: u32,
    window_manager: Option<Running>,
    _server: Running,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1280x720", 1)
    }

    pub fn with_screen(size: &str, scale: u32) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("alsa.conf"), "pcm.default { type pulse }").unwrap();
        let display = format!(":{}", number.trim());
        Self { display, scale, window_manager: None, _server: Running(Some(server)), home }
    }

    /// Frames, maximising and full screen need one.
    pub fn with_window_manager(mut self) -> Self {
        self.window_manager = Some(self.start("openbox"));
        until("the window manager", || self.run("wmctrl -m").contains("Openbox"));
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// It sees nothing of the real desktop: not its language, its settings or its speakers.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().map(|program| if program == "hanoi" { HANOI } else { program });
        let mut command = Command::new(program.unwrap());
        command.args(words).current_dir(self.home()).env_clear();
        command.envs(
            std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"),
        );
        command.envs(["HOME", "XDG_RUNTIME_DIR", "HANOI_DATA_DIR"].map(|name| (name, self.home())));
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", self.scale.to_string());
        command.env("ALSA_CONFIG_PATH", self.home().join("alsa.conf"));
        command.env("PULSE_SERVER", self.home().join("pulse/native"));
        command
    }

    pub fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap_or_else(|error| panic!("{line}: {error}"));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn start(&self, line: &str) -> Running {
        let child = self.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        Running(Some(child.unwrap_or_else(|error| panic!("{line}: {error}"))))
    }

    /// Starts the game, and waits for its first picture.
    pub fn open(&self, line: &str) -> Running {
        let game = self.start(line);
        until("a picture", || {
            self.run("import -window root -format %k info:")
                .parse()
                .is_ok_and(|colours: u32| colours > 500)
        });
        self.on_window("windowfocus --sync");
        game
    }

    /// Runs one of xdotool's commands on the game's window.
    pub fn on_window(&self, line: &str) -> String {
        self.run(&format!("xdotool search --name Hanoi {line}"))
    }

    pub fn title(&self) -> String {
        self.on_window("getwindowname")
    }

    #[track_caller]
    pub fn wait_for_title(&self, title: &str) {
        until(title, || self.title() == title);
    }

    pub fn wait_for_no_window(&self) {
        until("the window to close", || self.title().is_empty());
    }

    /// The game must end well, having printed nothing.
    #[track_caller]
    pub fn quit(&self, mut game: Running) {
        // By its place, which holds a Q on the US and Russian layouts.
        self.run("xdotool key 37+24");
        self.wait_for_no_window();
        let output = game.0.take().unwrap().wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[track_caller]
pub fn until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}
