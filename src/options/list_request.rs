//! What the flags, or the window, say about a list of moves.

use clap::Args;

use super::{OptionsError, puzzle_flags::PuzzleFlags};
use crate::puzzle::{MAX_PEGS, MIN_PEGS, Puzzle};
use crate::quoting::excerpt;

// The flags that `check` and `grade` share. A doc comment here would become their help.
#[derive(Debug, Args)]
pub struct ListFlags {
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
    /// The list's names for the pegs, in order
    #[arg(long, value_name = "X,Y,Z", value_delimiter = ',')]
    pub names: Vec<String>,
    /// How the list writes a move, as in "Disk {plate}: {from} to {to}"; {step} is a count,
    /// and {} is anything
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub pattern: Option<String>,
}

impl ListFlags {
    pub fn request(&self, flags: PuzzleFlags) -> Request {
        let (names, pattern) = (self.names.clone(), self.pattern.clone());
        Request { flags, names, pattern, ..Request::default() }
    }
}

/// What is known of a list before it is read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Request {
    /// The puzzle, as far as the command line names it.
    pub flags: PuzzleFlags,
    /// The list's names for the pegs, in order, or none for the usual ones.
    pub names: Vec<String>,
    /// A longer list is refused. With none, the command line's limit holds.
    pub move_limit: Option<usize>,
    /// How a move is written, if that is not to be learned from the list.
    pub pattern: Option<String>,
    /// The puzzle to judge against, unless the flags or the list name one.
    pub open_puzzle: Option<Puzzle>,
    /// Whether the report gives each move's text, which takes far more memory.
    pub keep_lines: bool,
}

impl Request {
    /// The flags, with a peg for each name if they give no peg count.
    pub(crate) fn flags_with_pegs(&self) -> PuzzleFlags {
        let named = u8::try_from(self.names.len()).ok();
        let named = named.filter(|&pegs| pegs > 0 && self.flags.sizing_board().is_none());
        PuzzleFlags { pegs: self.flags.pegs.or(named), ..self.flags.clone() }
    }

    /// Refuses `--names` unless it is absent, or names each peg differently.
    pub(crate) fn check_names(&self, pegs: Option<u8>) -> Result<(), OptionsError> {
        let (names, counts) = (&self.names, pegs.map_or(MIN_PEGS..=MAX_PEGS, |pegs| pegs..=pegs));
        let is_new = |(place, name): (usize, &String)| {
            !name.is_empty() && !names[..place].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let fits = u8::try_from(names.len()).is_ok_and(|count| counts.contains(&count));
        if names.is_empty() || fits && names.iter().enumerate().all(is_new) {
            return Ok(());
        }
        let pegs = pegs.map_or_else(|| format!("{MIN_PEGS} to {MAX_PEGS}"), |it| it.to_string());
        Err(OptionsError::Names { names: excerpt(&names.join(",")), pegs })
    }
}
