//! What `solve` and `check` print.

#[cfg(not(target_arch = "wasm32"))]
mod backup;
mod check;
mod formats;
mod solve;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

#[cfg(not(target_arch = "wasm32"))]
pub use backup::{export, import};
pub use check::check;
pub use solve::solve;

/// Says why a command cannot do its work, and gives the exit code for that.
fn refuse(reason: impl Display) -> ExitCode {
    // With standard error closed there is nowhere left to say it.
    let _ = writeln!(io::stderr(), "error: {reason}");
    ExitCode::from(2)
}

/// The exit code once the output is written. A reader that left early has what it wanted.
fn after_writing(written: io::Result<()>, code: ExitCode) -> ExitCode {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            refuse(format_args!("cannot write the output: {error}"))
        }
        _ => code,
    }
}
