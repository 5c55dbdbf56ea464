//! Reads a list of moves from text and judges it, for the terminal and the window alike.
//!
//! Text becomes tokens (`text`), tokens become clauses (`grammar`), and clauses are written
//! down (`transcript`). Only the whole list tells what its pegs and numbers mean, so that is
//! settled afterwards (`setup`), and then the moves are played (`judge`).

mod checker;
mod comment;
mod error;
mod grammar;
mod judge;
mod label;
mod memo;
mod naming;
mod numbering;
mod order;
mod reader;
mod report;
mod setup;
mod states;
mod tape;
mod text;
mod transcript;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use checker::Checker;
pub use error::ListError;
pub use report::{Illegal, Report, Verdict};

use crate::{
    options::PuzzleFlags,
    puzzle::{Move, Puzzle},
};
use error::Problem;

/// What is known of a list before it is read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    /// The puzzle, as far as the command line names it.
    pub flags: PuzzleFlags,
    /// The list's names for the pegs, in order, or none for the usual ones.
    pub names: Vec<String>,
    /// A longer list is refused.
    pub move_limit: usize,
}

impl Default for Request {
    fn default() -> Self {
        Self { flags: PuzzleFlags::default(), names: Vec::new(), move_limit: 1 << 25 }
    }
}

/// Opens a list. `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send + Sync>, ListError> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    match file {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Problem::Open { path: path.to_owned(), cause: error.to_string() }.into()),
    }
}

/// A game as text that reads back as the same game, with no flags.
pub fn write_moves(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> String {
    let mut text = comment::write(puzzle) + "\n";
    text.extend(moves.map(|step| format!("{step}\n")));
    text
}
