//! Runs a command within limits, and ends whatever it started.

use std::fs::{self, File};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, path::Path, thread};

use process_wrap::std::CommandWrap;

/// Once this is set, every command is ended. Ctrl+C does not reach them, in groups of their own.
pub(super) static CANCELLED: AtomicBool = AtomicBool::new(false);

/// The files in `scratch` that hold the last command's streams. They are no pipes, because a pipe
/// stays open for as long as any child holds it.
pub(super) const OUTPUT: &str = "out";
pub(super) const ERRORS: &str = "err";

/// How often a command is held against its limits.
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub time: Duration,
    /// For each of its streams.
    pub megabytes: u64,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

/// Runs `command` in an empty folder.
pub(super) fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    scratch: &Path,
) -> io::Result<Ending> {
    let streams = [File::create(scratch.join(OUTPUT))?, File::create(scratch.join(ERRORS))?];
    let (home, typed) = (tempfile::tempdir_in(scratch)?, scratch.join("in"));
    fs::write(&typed, input)?;
    command.current_dir(&home).stdin(File::open(typed)?);
    command.stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);

    let tool = Path::new(command.get_program()).to_owned();
    let explain = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound if !tool.is_file() => {
            format!("{} is not installed", tool.display())
        }
        _ => format!("it is in no known language, and cannot be started: {error}"),
    };
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn().map_err(explain).map_err(io::Error::other)?;

    let (began, most) = (Instant::now(), limits.megabytes << 20);
    let is_too_long = |stream: &File| stream.metadata().is_ok_and(|file| file.len() > most);
    let ending = loop {
        // Only the command itself is waited for, and not what it leaves running.
        match child.inner_mut().try_wait().transpose() {
            _ if CANCELLED.load(Ordering::Relaxed) => break Err(io::ErrorKind::Interrupted.into()),
            _ if streams.iter().any(is_too_long) => break Ok(Ending::TooMuchOutput),
            Some(status) => break status.map(Ending::Exited),
            None if began.elapsed() > limits.time => break Ok(Ending::TimedOut),
            None => thread::sleep(POLL),
        }
    };
    // This fails if nothing is left to end.
    let _ = child.kill();
    streams.iter().filter(|it| is_too_long(it)).try_for_each(|stream| stream.set_len(most))?;
    ending
}

/// A file that a command wrote, as text.
pub(super) fn written(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}
