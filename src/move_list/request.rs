//! What the reader is given: a list, and what is known of it.

use std::{fs::File, io, path::Path};

use super::error::{ListError, Problem};
use crate::{options::PuzzleFlags, puzzle::Puzzle};

/// What is known of a list before it is read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    /// The puzzle, as far as the command line names it.
    pub flags: PuzzleFlags,
    /// The list's names for the pegs, in order, or none for the usual ones.
    pub names: Vec<String>,
    /// A longer list is refused.
    pub move_limit: usize,
    /// How a move is written, if that is not to be learned from the list.
    pub pattern: Option<String>,
    /// The puzzle to judge against, unless the flags or the list name one.
    pub open_puzzle: Option<Puzzle>,
    /// Whether the report gives each move's text, which takes far more memory.
    pub keep_lines: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            flags: PuzzleFlags::default(),
            names: Vec::new(),
            move_limit: 1 << 25,
            pattern: None,
            open_puzzle: None,
            keep_lines: false,
        }
    }
}

/// Opens a list. `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn io::Read + Send + Sync>, ListError> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let refuse = |cause: io::Error| Problem::Open { path: path.into(), cause: cause.to_string() };
    let folder = path.is_dir().then(|| Err(io::ErrorKind::IsADirectory.into()));
    Ok(Box::new(folder.unwrap_or_else(|| File::open(path)).map_err(refuse)?))
}
