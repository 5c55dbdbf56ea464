//! The flags, parsed and checked, for the command line and the web address alike.

mod address;
mod comment;
mod grade_flags;
mod list_request;
mod puzzle_flags;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use thiserror::Error;

pub use address::{AddressError, options_from_query, query_from_arguments};
pub use comment::{flags_from_comment, flags_from_shared, write_moves};
pub use grade_flags::GradeFlags;
pub use list_request::{ListFlags, Request};
pub use puzzle_flags::{Goal, PuzzleFlags, arguments_for, arguments_for_challenge};

use crate::puzzle::{Board, Puzzle, PuzzleError};

/// The Towers of Hanoi: play it, watch it solve itself, and check your own program's moves.
///
/// With no arguments it opens the menu. With any puzzle flag it goes straight into that puzzle.
#[derive(Debug, Parser)]
#[command(name = "hanoi", version, args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowFlags,
    /// Keep saves, records and settings in this folder
    #[arg(long, value_name = "DIR", env = "HANOI_DATA_DIR", hide_env_values = true, global = true)]
    #[arg(value_parser = |text: &str| Ok::<PathBuf, OptionsError>(text.into()))]
    pub data_dir: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print the shortest solution; for a tall tower on five or six pegs, the best known
    Solve(SolveFlags),
    /// Judge a list of moves, such as your own program prints
    Check(CheckFlags),
    /// Run each program in a folder, and judge its moves
    #[cfg(not(target_arch = "wasm32"))]
    Grade(GradeFlags),
    /// Write your records, stars, past wins and unfinished games to one file
    #[cfg(not(target_arch = "wasm32"))]
    Export {
        /// The file to write; - is standard output
        file: PathBuf,
    },
    /// Merge a file that export wrote into your progress
    #[cfg(not(target_arch = "wasm32"))]
    Import {
        /// The file to read; - is standard input
        file: PathBuf,
    },
}

#[derive(Debug, Args)]
pub struct WindowFlags {
    /// Start the auto-solve, or the replay
    #[arg(long)]
    pub watch: bool,
    /// Moves a second for the auto-solve [default: 2]
    #[arg(long, value_name = "N", value_parser = read_speed, allow_negative_numbers = true)]
    pub speed: Option<f64>,
    /// Go straight into the saved game
    #[arg(long = "continue", conflicts_with = "moves")]
    pub resume: bool,
    /// Replay a list of moves; - is standard input
    #[arg(long, value_name = "FILE")]
    pub moves: Option<PathBuf>,
    /// The list's names for the pegs, in order
    #[arg(long, value_name = "X,Y,Z", value_delimiter = ',', requires = "moves")]
    pub names: Vec<String>,
    /// How the list writes a move, as in "Disk {plate}: {from} to {to}"; {step} is a count,
    /// and {} is anything
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "moves")]
    pub pattern: Option<String>,
    /// The window's language for this run, such as de or pt-BR
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

#[derive(Debug, Args)]
pub struct SolveFlags {
    /// How to write the moves
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", value_parser = read_count, allow_negative_numbers = true)]
    pub skip: Option<u128>,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = read_count, allow_negative_numbers = true)]
    pub limit: Option<u128>,
    /// Print only the number of moves
    #[arg(long, conflicts_with_all = ["at", "format", "skip", "limit"])]
    pub count: bool,
    /// Print only the position after K moves
    #[arg(long, value_name = "K", value_parser = read_count, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["format", "skip", "limit"])]
    pub at: Option<u128>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
pub enum Format {
    /// Move plate 1 from A to B
    #[default]
    Text,
    /// 1 2, with pegs from 1
    Pairs,
    /// An array of plate, from and to for each move, with pegs from 0
    Json,
    /// Each move, and the pegs after it
    Boards,
}

#[derive(Debug, Args)]
pub struct CheckFlags {
    /// The list of moves; none, or -, is standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub list: ListFlags,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

/// Flags that are each well formed, and make no sense together.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum OptionsError {
    #[error("{0}{reason}", reason = reason_for(.0))]
    Puzzle(#[from] PuzzleError),
    #[error("--start and --scramble both set the start; give only one of them")]
    StartAndScramble,
    #[error("--target and --goal both say where the plates end; give only one of them")]
    TargetAndGoal,
    #[error("--scramble is for a tower as the goal; with --target, give --start instead")]
    TargetAndScramble,
    #[error("--{flag} sets the whole puzzle; leave out either it or --{other}")]
    WholePuzzle { flag: &'static str, other: &'static str },
    #[error(
        "--{flag} {given} disagrees with --{other} {position}, which has {actual}; leave --{flag} out"
    )]
    CountDisagrees {
        flag: &'static str,
        given: u8,
        other: &'static str,
        position: Board,
        actual: u8,
    },
    #[error("--goal any is only for `hanoi check`; here give a peg, such as --goal B")]
    AnyGoal,
    #[error("--continue resumes the saved puzzle; leave out either it or the puzzle flags")]
    ContinueWithPuzzle,
    #[error("the start {0} is solved already; choose another --start, --goal or --target")]
    AlreadySolved(Board),
    #[error("--names takes a different name for each of the {pegs} pegs, not \"{names}\"")]
    Names { names: String, pegs: String },
}

/// The library's sentence does not know of tall towers, since the library refuses them.
fn reason_for(error: &PuzzleError) -> &'static str {
    match error {
        PuzzleError::TooManyPlates { .. } => {
            ", unless they go from a tower to a tower: any other puzzle is solved by searching \
             every position, and there are too many"
        }
        _ => "",
    }
}

/// What the window opens on.
#[derive(Debug, Clone, PartialEq)]
pub enum Opening {
    Menu,
    Continue,
    Puzzle(Puzzle),
    Replay(PathBuf),
}

impl WindowFlags {
    pub fn opening(&self) -> Result<Opening, OptionsError> {
        let names_a_puzzle = self.puzzle != PuzzleFlags::default();
        if self.resume && names_a_puzzle {
            return Err(OptionsError::ContinueWithPuzzle);
        }
        if self.resume {
            return Ok(Opening::Continue);
        }
        if self.puzzle.goal == Some(Goal::Any) {
            return Err(OptionsError::AnyGoal);
        }
        if let Some(path) = &self.moves {
            return Ok(Opening::Replay(path.clone()));
        }
        if !names_a_puzzle && !self.watch && self.speed.is_none() {
            return Ok(Opening::Menu);
        }
        let puzzle = self.puzzle.puzzle()?;
        if puzzle.is_solved(puzzle.start()) {
            return Err(OptionsError::AlreadySolved(puzzle.start()));
        }
        Ok(Opening::Puzzle(puzzle))
    }
}

fn read_speed(text: &str) -> Result<f64, &'static str> {
    (text.parse().ok())
        .filter(|speed: &f64| speed.is_finite() && *speed > 0.0)
        .ok_or("the speed is a positive number of moves a second, such as 0.5 or 60")
}

fn read_count(text: &str) -> Result<u128, &'static str> {
    text.parse().map_err(|_| "a number of moves is a whole number from 0 to 2^128 - 1, in digits")
}
