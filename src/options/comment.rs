//! The first line of a copied game, which names its puzzle: `# hanoi --plates 5`.

use clap::Parser;

use super::{PuzzleFlags, arguments_for};
use crate::puzzle::{Move, Puzzle};

const OPENING: &str = "# hanoi ";

#[derive(Parser)]
struct Comment {
    #[command(flatten)]
    flags: PuzzleFlags,
}

/// A game as text that reads back as the same game, with no flags.
pub fn write_moves(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> String {
    let mut text = format!("{OPENING}{}\n", arguments_for(puzzle).join(" "));
    text.extend(moves.map(|step| format!("{step}\n")));
    text
}

/// The flags that `line` gives if they make a puzzle, or `None` if it is some other line.
pub fn flags_from_comment(line: &str) -> Option<Option<PuzzleFlags>> {
    let arguments = line.strip_prefix(OPENING).filter(|rest| rest.starts_with("--"))?;
    let comment =
        Comment::try_parse_from(["hanoi"].into_iter().chain(arguments.split_whitespace()));
    Some(comment.ok().map(|comment| comment.flags).filter(|flags| flags.puzzle().is_ok()))
}
