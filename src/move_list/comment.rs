//! The first line of a copied game, which names its puzzle: `# hanoi --plates 5`.

use clap::Parser;

use super::error::{Problem, excerpt};
use crate::{
    options::{PuzzleFlags, arguments_for},
    puzzle::Puzzle,
};

const OPENING: &str = "# hanoi ";

#[derive(Parser)]
struct Comment {
    #[command(flatten)]
    flags: PuzzleFlags,
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    OPENING.to_owned() + &arguments_for(puzzle).join(" ")
}

/// The flags that `line` gives, or `None` if it is some other line.
pub(super) fn read(line: &str) -> Option<Result<PuzzleFlags, Problem>> {
    let arguments = line.strip_prefix(OPENING).filter(|rest| rest.starts_with("--"))?;
    let comment =
        Comment::try_parse_from(["hanoi"].into_iter().chain(arguments.split_whitespace()));
    let flags = comment.ok().map(|comment| comment.flags).filter(|flags| flags.puzzle().is_ok());
    Some(flags.ok_or_else(|| Problem::BadComment(excerpt(line))))
}
