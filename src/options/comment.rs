//! A puzzle's flags in copied text: alone, or as a game's first line, `# hanoi --plates 5`.

use clap::Parser;

use super::{PuzzleFlags, arguments_for, options_from_query};
use crate::puzzle::{Move, Puzzle};

const OPENING: &str = "# hanoi ";

/// A game as text that reads back as the same game, with no flags.
pub fn write_moves(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> String {
    let mut text = format!("{OPENING}{}\n", arguments_for(puzzle).join(" "));
    text.extend(moves.map(|step| format!("{step}\n")));
    text
}

/// The flags that `line` gives if they make a puzzle, or `None` if it is some other line.
pub fn flags_from_comment(line: &str) -> Option<Option<PuzzleFlags>> {
    line.strip_prefix(OPENING).filter(|rest| rest.starts_with("--")).map(parsed)
}

/// The puzzle that `text` is, as flags or as a web address with nothing else.
pub fn flags_from_shared(text: &str) -> Option<PuzzleFlags> {
    let text = text.trim();
    let address = text.split_once('?').filter(|_| !text.contains(char::is_whitespace));
    match address {
        Some((_, query)) => options_from_query(query).ok().map(|options| options.window.puzzle),
        None => parsed(text.trim_start_matches("hanoi ")),
    }
    .filter(|flags| *flags != PuzzleFlags::default())
}

fn parsed(arguments: &str) -> Option<PuzzleFlags> {
    let arguments = ["hanoi"].into_iter().chain(arguments.split_whitespace());
    PuzzleFlags::try_parse_from(arguments).ok().filter(|flags| flags.puzzle().is_ok())
}
