//! `hanoi solve`: the shortest or best known solution, its length, or a position along it.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::exit::{after_writing, refuse};
use super::formats;
use crate::options::SolveFlags;

/// Output is written in pieces of about this size, which is what a pipe holds.
const BUFFER: usize = 1 << 16;

pub fn solve(flags: &SolveFlags) -> ExitCode {
    let puzzle = match flags.puzzle.puzzle() {
        Ok(puzzle) => puzzle,
        Err(error) => return refuse(error),
    };
    let solution = puzzle.solve();
    let length = solution.len();
    let played = flags.at.or(flags.skip).unwrap_or(0);
    let Some(board) = solution.board_after(played) else {
        let flag = if flags.at.is_some() { "--at" } else { "--skip" };
        let moves = if length == 1 { "move" } else { "moves" };
        return refuse(format_args!(
            "{flag} {played} is past the end of the solution, which has {length} {moves}"
        ));
    };

    let written = unbuffered_stdout().and_then(|stdout| {
        let mut output = BufWriter::with_capacity(BUFFER, stdout);
        if flags.count {
            writeln!(output, "{length}")?;
        } else if flags.at.is_some() {
            writeln!(output, "{board}")?;
        } else {
            let count = (length - played).min(flags.limit.unwrap_or(u128::MAX));
            let excerpt = formats::Excerpt { puzzle, solution, board, skip: played, count };
            excerpt.write(flags.format, &mut output)?;
        }
        output.flush()
    });
    after_writing(written, ExitCode::SUCCESS)
}

/// Standard output without its line buffer, which would cut most writes in two.
#[cfg(unix)]
fn unbuffered_stdout() -> io::Result<impl Write> {
    use std::{fs::File, os::fd::AsFd};
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
fn unbuffered_stdout() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}
