//! Runs a command within limits, and ends whatever it started.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::CommandWrap;
use tempfile::TempDir;

/// Once this is set, every command is ended. Ctrl+C does not reach them, in groups of their own.
pub(super) static CANCELLED: AtomicBool = AtomicBool::new(false);

/// How often a command is held against its limits.
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub time: Duration,
    /// For its output, and for its errors.
    pub megabytes: u64,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

/// A command that has ended. Its files last as long as this does.
pub(super) struct Finished {
    pub ending: Ending,
    pub output: PathBuf,
    pub errors: PathBuf,
    _scratch: TempDir,
}

/// Runs `command` in an empty folder. Its streams are files, since a pipe stays open for as long
/// as any child holds it.
pub(super) fn run(mut command: Command, input: &str, limits: Limits) -> io::Result<Finished> {
    let scratch = TempDir::new()?;
    let [typed, output, errors, home] =
        ["input", "output", "errors", "home"].map(|name| scratch.path().join(name));
    fs::write(&typed, input)?;
    fs::create_dir(&home)?;
    let streams = [File::create(&output)?, File::create(&errors)?];
    command.current_dir(home).stdin(File::open(typed)?);
    command.stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let (mut child, began, most) = (command.spawn()?, Instant::now(), limits.megabytes << 20);
    let is_too_long = |stream: &&File| stream.metadata().is_ok_and(|file| file.len() > most);
    let ending = loop {
        // Only the command itself is waited for, and not what it leaves running.
        match child.inner_mut().try_wait() {
            _ if CANCELLED.load(Ordering::Relaxed) => break Err(io::ErrorKind::Interrupted.into()),
            _ if streams.iter().any(|stream| is_too_long(&stream)) => {
                break Ok(Ending::TooMuchOutput);
            }
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if began.elapsed() > limits.time => break Ok(Ending::TimedOut),
            Ok(None) => thread::sleep(POLL),
            Err(error) => break Err(error),
        }
    };
    // This fails if nothing is left to end.
    let _ = child.kill();
    streams.iter().filter(is_too_long).try_for_each(|stream| stream.set_len(most))?;
    Ok(Finished { ending: ending?, output, errors, _scratch: scratch })
}

/// What a command wrote to one of its streams.
pub(super) fn written(stream: &Path) -> String {
    String::from_utf8_lossy(&fs::read(stream).unwrap_or_default()).into_owned()
}

/// A status that is no success, as `signal SEGV` or `exit code 3`.
pub(super) fn status_in_words(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let names = [(4, "ILL"), (6, "ABRT"), (8, "FPE"), (9, "KILL"), (11, "SEGV"), (15, "TERM")];
        let name = names.iter().find(|(number, _)| *number == signal);
        return format!("signal {}", name.map_or(signal.to_string(), |(_, name)| name.to_string()));
    }
    format!("exit code {}", status.code().unwrap_or_default())
}
