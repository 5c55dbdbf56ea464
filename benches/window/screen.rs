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
    began: Instant,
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
        self.wait_for(|brightest| brightest == 0);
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
        command.env("LANGUAGE", "en");
        let began = Instant::now();
        let process =
            Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        match program {
            Program::Subject(_) => self.wait_for(|brightest| brightest > 0),
            // The ground alone does not count: words or plates must be there.
            Program::Hanoi(_) => self.wait_for(|brightest| brightest > 200),
        }
        Running { first_picture: began.elapsed(), began, process, _data: data }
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

    /// Watches the brightest colour in a few rows of the screen's memory, which costs next to nothing.
    fn wait_for(&self, is_wanted: impl Fn(u8) -> bool) {
        let mut memory = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut row = [0; WIDTH as usize * 4];
        for _ in 0..30_000 {
            // They keep clear of the middle, where the pointer is drawn.
            let brightest = [140, 240, 300, 440, 480, 520, 600].map(|y| {
                memory.seek(SeekFrom::End((y - HEIGHT) * WIDTH * 4)).unwrap();
                memory.read_exact(&mut row).unwrap();
                row.chunks(4).map(|pixel| pixel[0].max(pixel[1]).max(pixel[2])).max().unwrap()
            });
            if is_wanted(brightest.into_iter().max().unwrap()) {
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
        self.read_line().split_whitespace().map(|figure| figure.parse().unwrap()).collect()
    }

    fn read_line(&mut self) -> String {
        let line = BufReader::new(self.process.0.stdout.take().unwrap()).lines().next();
        line.expect("the subject failed").unwrap()
    }

    /// From the launch until a subject is done.
    pub fn seconds_to_finish(mut self) -> f64 {
        self.read_line();
        self.began.elapsed().as_secs_f64()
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
