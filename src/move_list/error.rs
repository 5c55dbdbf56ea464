//! Why a list cannot be read.

use std::{fmt, path::PathBuf};

use thiserror::Error;

use crate::{
    options::OptionsError,
    puzzle::{Board, PuzzleError},
    words::counted,
};

/// Why a list cannot be read. It displays as the whole message, with the line if there is one.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub struct ListError {
    line: Option<u64>,
    problem: Box<Problem>,
}

impl ListError {
    /// The line at fault, from 1, if one is.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The message without its line.
    pub fn reason(&self) -> String {
        self.problem.to_string()
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl From<Problem> for ListError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem: Box::new(problem) }
    }
}

impl From<OptionsError> for ListError {
    fn from(error: OptionsError) -> Self {
        Problem::Flags(error).into()
    }
}

impl From<PuzzleError> for ListError {
    fn from(error: PuzzleError) -> Self {
        OptionsError::from(error).into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(super) enum Problem {
    #[error("cannot open {}: {cause}", path.display())]
    Open { path: PathBuf, cause: String },
    #[error("cannot read the list: {0}")]
    Read(String),
    #[error("the list has been judged already")]
    Spent,
    #[error(transparent)]
    Flags(OptionsError),
    #[error("--names takes a different name for each of the {pegs} pegs, not \"{names}\"")]
    BadNames { names: String, pegs: String },
    #[error("\"{0}\" names no puzzle; mend its flags, or give them on the command line")]
    BadComment(String),
    #[error("the list is longer than the limit of {}", counted(*.0 as u64, "move"))]
    TooManyMoves(usize),
    #[error("a word or number is longer than the limit of 4 KB")]
    LongToken,
    #[error(
        "no move found; a move reads like \"Move plate 1 from A to C\", \"A -> C\" or \"1 3\", \
         and other names for the pegs need --names"
    )]
    NoMove,
    #[error("\"{0}\" looks like part of a move; a whole one names two pegs, as in \"A to C\"")]
    Fragment(String),
    #[error("\"{0}\" may or may not be a move; write it as the other moves are, or leave it out")]
    Unclear(String),
    #[error(
        "these numbers make no game as plate, from, to, but do as {0}; print the plate first, \
         or print plain rows under the header \"{0}\""
    )]
    OtherOrder(&'static str),
    #[error(
        "these rows seem to name three pegs each; print only the two of each move, \
         or print plain rows under a header such as \"from, via, to\""
    )]
    ThreePegs,
    #[error(
        "the header leaves these rows short of a move; it needs the columns \"from\" and \"to\", \
         or \"plate\" and \"to\""
    )]
    MissingColumn,
    #[error(
        "plate {0} is on that peg from the start, so this may be a position and no move; \
         name both pegs, as in \"A to C\", or give --start or --names"
    )]
    AlreadyThere(u8),
    #[error("\"{0}\" is not a known peg; give the list's names in order with --names X,Y,Z")]
    UnknownPeg(String),
    #[error("peg \"{name}\" is not among --names {names}")]
    NotAmongNames { name: String, names: String },
    #[error("it is not clear which peg \"{0}\" is; give the list's names in order with --names")]
    UnclearPeg(String),
    #[error("there is no peg \"{name}\" among {pegs} pegs from \"{first}\"; {remedy}")]
    PegBeyond { name: String, pegs: u8, first: String, remedy: String },
    #[error("there is no plate {0}; the plates are numbered from 1 to at most 64")]
    NoSuchPlate(u64),
    #[error("this board {0}; a board lists every peg, and each plate once, in order of size")]
    BadState(&'static str),
    #[error("this board is more than one move on from the one before; show every move")]
    StateLeap,
    #[error("the list shows {shown}, but the moves so far lead to {actual}")]
    StateDisagrees { shown: Board, actual: Board },
    #[error("the list starts from {shown}, not from {start}; to judge it so, give --start {shown}")]
    OtherStart { shown: Board, start: Board },
}

impl Problem {
    pub(super) fn at(self, line: u64) -> ListError {
        ListError { line: Some(line), problem: Box::new(self) }
    }
}

/// The start of some text, short and safe enough to quote in a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut printable = text.trim().chars().filter(|character| !character.is_control());
    let start: String = printable.by_ref().take(LONGEST).collect();
    if printable.next().is_some() { start + "..." } else { start }
}
