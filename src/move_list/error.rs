//! Why a list cannot be read.

use thiserror::Error;

use crate::options::OptionsError;
use crate::puzzle::{Board, PuzzleError};
use crate::words::counted;

/// Why a list cannot be read. It displays as the whole message, with the line if there is one.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}{problem}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ListError {
    line: Option<u64>,
    problem: Box<Problem>,
}

/// The cause of a [`ListError`], for wording it in other ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListErrorKind {
    /// The input cannot be opened or read.
    Unreadable,
    /// The request's flags, names or pattern, or the list's `# hanoi` line, make no puzzle.
    BadPuzzle,
    /// The list has more moves than this limit.
    TooManyMoves(usize),
    /// A word, or a stretch of text with no move, passes its limit.
    TooMuchText,
    NoMoves,
    /// A line is nearly a move.
    BrokenMove,
    UnsetValue,
    /// The moves are legal only with their pegs, or the plates' numbers, in another order.
    OtherOrder,
    /// A name is no peg of the puzzle, or could be more than one.
    UnknownPeg,
    NoSuchPlate,
    /// A board is no position, or does not follow from the start, the moves or the last board.
    BadBoard,
}

impl ListError {
    pub fn kind(&self) -> ListErrorKind {
        use {ListErrorKind as Kind, Problem::*};
        match *self.problem {
            NotUtf8(ref error) => error.kind(),
            Open { .. } | Read(_) => Kind::Unreadable,
            Flags(_) | Puzzle(_) | BadPattern(_) | BadComment(_) => Kind::BadPuzzle,
            TooManyMoves(limit) => Kind::TooManyMoves(limit),
            LongToken | LongSilence => Kind::TooMuchText,
            NoMove | Nothing(_) | NothingFits(_) | AlreadyThere(_) => Kind::NoMoves,
            SourceCode | Unexplained(_) => Kind::NoMoves,
            Fragment { .. } | MissingColumn => Kind::BrokenMove,
            Unset(..) => Kind::UnsetValue,
            Backwards(_) | LargestFirst(_) | OtherOrder(_) => Kind::OtherOrder,
            UnknownPeg(_) | UnclearPeg(_) => Kind::UnknownPeg,
            NotAmongNames { .. } | PegBeyond { .. } => Kind::UnknownPeg,
            NoSuchPlate(_) => Kind::NoSuchPlate,
            BoardBeforeMove | OtherHeight(..) => Kind::BadBoard,
            BadState(_) | StateLeap | StateDisagrees { .. } | OtherStart { .. } => Kind::BadBoard,
        }
    }

    /// The line at fault, from 1, if one is.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The message without its line.
    pub fn reason(&self) -> String {
        self.problem.to_string()
    }

    /// Names the likely cause, if some of the list's bytes were no text.
    pub(super) fn noting_encoding(self, text: &str) -> Self {
        let (line, is_garbled) = (self.line, text.contains(char::REPLACEMENT_CHARACTER));
        if is_garbled { Self { line, problem: Problem::NotUtf8(self).into() } } else { self }
    }
}

impl<P: Into<Problem>> From<P> for ListError {
    fn from(problem: P) -> Self {
        Self { line: None, problem: Box::new(problem.into()) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("cannot open {path}: {cause}")]
    Open { path: String, cause: String },
    #[error("cannot read the list: {0}")]
    Read(String),
    #[error("the list is not UTF-8, so save or print it as that; as it is, {}", .0.problem)]
    NotUtf8(ListError),
    #[error("this is a program's source code; run it, and check what it prints")]
    SourceCode,
    #[error("the program printed the unset value \"{0}\" where move {1} was due")]
    Unset(String, usize),
    #[error("little of the text reads as moves; if \"{0}\" is how they look, give it as --pattern")]
    Unexplained(String),
    #[error("the board before this move shows it as made; print each move before its board")]
    BoardBeforeMove,
    #[error(transparent)]
    Flags(#[from] OptionsError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(
        "--pattern takes {{from}} and {{to}}, or {{plate}} and {{to}}, each once, and optionally \
         {{plate}}, {{step}} and {{}}; not \"{0}\""
    )]
    BadPattern(String),
    #[error("\"{0}\" names no puzzle; mend its flags, or give them on the command line")]
    BadComment(String),
    #[error("the list is longer than the limit of {}", counted(*.0 as u64, "move"))]
    TooManyMoves(usize),
    #[error("a word or number is longer than the limit of 4 KB")]
    LongToken,
    #[error("no move found within the limit of 4 MB of text")]
    LongSilence,
    #[error(
        "no move found: no line names two pegs, or a plate and its peg, and drawings hold no \
         moves; print each move, as in \"A -> C\", or say how it is written with --pattern"
    )]
    NoMove,
    #[error("no move found: the list {0}")]
    Nothing(&'static str),
    #[error("no move found: no line fits the pattern \"{0}\"")]
    NothingFits(String),
    #[error("\"{text}\" looks like part of a move; move {number} should read like \"{pattern}\"")]
    Fragment { text: String, number: usize, pattern: String },
    #[error("the moves are legal only backwards; if they are written so, give --pattern {0}")]
    Backwards(String),
    #[error("plate 1 seems to be the largest; make it the smallest, or give --pattern {0}")]
    LargestFirst(String),
    #[error("these numbers make a game only under the header \"{0}\"; print it, or give --pattern")]
    OtherOrder(String),
    #[error("the header needs the columns \"from\" and \"to\", or \"plate\" and \"to\"")]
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
    PegBeyond { name: String, pegs: u8, first: &'static str, remedy: String },
    #[error("there is no plate {0}; the plates are numbered from 1 to at most 64")]
    NoSuchPlate(u32),
    #[error("this board {0}; a board lists every peg, and each plate once, in order of size")]
    BadState(&'static str),
    #[error("this board is more than one move on from the last; print the moves, or every board")]
    StateLeap,
    #[error("the list shows {shown}, but the moves so far lead to {actual}")]
    StateDisagrees { shown: Board, actual: Board },
    #[error("the list starts from {shown}, not from {start}; to judge it so, give --start {shown}")]
    OtherStart { shown: Board, start: Board },
    #[error("the list's boards are for {}, not {}", counted(*.0, "plate"), .1)]
    OtherHeight(u8, u8),
}

impl Problem {
    pub(super) fn at(self, line: u64) -> ListError {
        ListError { line: Some(line), problem: Box::new(self) }
    }
}
