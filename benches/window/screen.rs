//! A virtual screen, and programs watched from outside as they run on it. Linux only.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const WIDTH: i64 = 1280;
const HEIGHT: i64 = 720;

#[derive(Clone, Copy)]
pub enum Program<'a> {
    /// This benchmark itself, as one of the apps in `subject.rs`.
    Subject(&'a str),
    /// The real binary, with these flags.
    Hanoi(&'a str),
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    display: String,
    folder: TempDir,
    _server: Process,
}

pub struct Running {
    pub first_picture: Duration,
    process: Process,
    _data: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-screen",
                "0",
                &format!("{WIDTH}x{HEIGHT}x24"),
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), folder, _server: server }
    }

    /// Returns once it has drawn its first whole picture.
    pub fn start(&self, program: Program) -> Running {
        self.wait_for(|pixel| pixel == [0; 3]);
        let (mut command, flags) = match program {
            Program::Subject(flags) => {
                (Command::new(env::current_exe().unwrap()), format!("--subject {flags}"))
            }
            Program::Hanoi(flags) => (Command::new(env!("CARGO_BIN_EXE_hanoi")), flags.to_owned()),
        };
        let data = TempDir::new().unwrap();
        command
            .args(flags.split_whitespace())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("HANOI_DATA_DIR", data.path());
        let began = Instant::now();
        let process =
            Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        match program {
            Program::Subject(_) => self.wait_for(|pixel| pixel != [0; 3]),
            // The ground alone does not count: the menu's Play button, or the wooden base, must be there.
            Program::Hanoi(_) => self.wait_for(|[blue, _, red]| red > blue.saturating_add(20)),
        }
        Running { first_picture: began.elapsed(), process, _data: data }
    }

    pub fn press(&self, keys: &str) {
        let line = format!("search --name Hanoi windowfocus --sync key {keys}");
        assert!(
            Command::new("xdotool")
                .args(line.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    /// Watches one pixel of the screen's memory, which costs next to nothing.
    fn wait_for(&self, is_wanted: impl Fn([u8; 3]) -> bool) {
        let mut memory = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut pixel = [0; 3];
        for _ in 0..30_000 {
            memory.seek(SeekFrom::End(((540 - HEIGHT) * WIDTH + 120) * 4)).unwrap();
            memory.read_exact(&mut pixel).unwrap();
            if is_wanted(pixel) {
                return;
            }
            sleep(Duration::from_millis(2));
        }
        panic!("the screen never changed");
    }
}

impl Running {
    /// The numbers that a subject prints when it is done.
    pub fn figures(mut self) -> Vec<f64> {
        let mut line = String::new();
        BufReader::new(self.process.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        line.split_whitespace().map(|figure| figure.parse().unwrap()).collect()
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = self.report("status");
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        kilobytes.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub fn cpu_time(&self) -> Duration {
        // The 14th and 15th fields are user and system time, in hundredths of a second.
        let ticks: u64 = self
            .report("stat")
            .split(' ')
            .skip(13)
            .take(2)
            .map(|field| field.parse::<u64>().unwrap())
            .sum();
        Duration::from_millis(ticks * 10)
    }

    fn report(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.process.0.id())).unwrap()
    }
}
