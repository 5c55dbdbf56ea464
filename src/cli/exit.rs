//! How a command ends.

use std::io::{self, Write};
use std::{fmt::Display, process::ExitCode};

/// Says why a command cannot do its work, and gives the exit code for that.
pub fn refuse(reason: impl Display) -> ExitCode {
    // With standard error closed there is nowhere left to say it.
    let _ = writeln!(io::stderr(), "error: {reason}");
    ExitCode::from(2)
}

/// The exit code once the output is written. A reader that left early has what it wanted.
pub(super) fn after_writing(written: io::Result<()>, code: ExitCode) -> ExitCode {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            refuse(format_args!("cannot write the output: {error}"))
        }
        _ => code,
    }
}
