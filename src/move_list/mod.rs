//! Reads a list of moves from text and judges it, for the terminal and the window alike.
//!
//! Text becomes tokens (`lexer`). The opening shows how the list writes a move (`learn`), and
//! the rest is matched against that (`template`, `scan`) and written down (`transcript`). Only
//! the whole list tells what its pegs mean (`legend`) and which games it holds (`survey`). Then
//! the puzzle is settled (`setup`), and one game is played and measured (`judge`).

mod checker;
mod decoder;
mod error;
mod inference;
mod judge;
mod learn;
mod legend;
mod lexer;
mod naming;
mod playback;
mod reader;
mod report;
mod scan;
mod setup;
mod stacks;
mod states;
mod stencil;
mod survey;
mod tape;
mod template;
mod token;
mod transcript;
mod vocabulary;

use std::{fs::File, io, path::Path};

pub use checker::Checker;
pub use error::{ListError, ListErrorKind};
pub use report::{Illegal, ListLine, Origin, Report, Verdict};

pub use crate::options::write_moves;

use {
    crate::quoting::{excerpt, printable, quoted},
    crate::{options::PuzzleFlags, puzzle::Puzzle},
    error::Problem,
    legend::Legend,
    lexer::Passage,
    naming::Label,
    playback::{Playback, Stop},
    scan::{Hit, Scan},
    setup::Setup,
    stacks::Style,
    survey::Game,
    tape::{Cursor, Entry},
    template::{Part, Template, core},
    token::{Kind, Token, mentions},
    transcript::Transcript,
    vocabulary::{Meaning, Place, Way},
};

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
