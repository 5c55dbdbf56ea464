//! What became of a list that could be read.

use serde::Serialize;

use crate::puzzle::{Board, Fewest, IllegalMove, Move, Peg, Planner, Plate, Puzzle};

/// A list, played as far as it is legal.
#[derive(Debug, Clone)]
pub struct Report {
    pub puzzle: Puzzle,
    pub planner: Planner,
    pub origin: Origin,
    /// If the list fails, and names no puzzle: one with another plate count or goal that it solves.
    pub solves_instead: Option<Puzzle>,
    /// Which game of the list this is, from 1, if it holds more than one.
    pub game: Option<usize>,
    /// The legal moves played.
    pub moves: Vec<Move>,
    /// How the list writes each of them, if its lines were to be kept.
    pub lines: Vec<ListLine>,
    /// The position after them.
    pub board: Board,
    /// The fewest moves from there.
    pub fewest_left: Fewest,
    /// The number, from 1, of every move that does not bring the goal nearer, in order. It is
    /// empty for a tall tower, where that cannot be known.
    pub wasted: Vec<u32>,
    /// The move that stopped the game, if one did.
    pub illegal: Option<Illegal>,
    /// How its moves were read, as `--pattern` would say it. A list of boards has none.
    pub pattern: Option<String>,
    /// The lines that are not blank and hold neither a move nor a board.
    pub skipped_lines: u64,
    /// Whether the list calls the smallest plate 0.
    pub plates_from_zero: bool,
    /// A sentence for each choice that was made in reading the list.
    pub notes: Vec<String>,
}

/// Where a report's puzzle comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The flags, or the open puzzle.
    Given,
    /// The list's `# hanoi` line, or a first board that is not the open puzzle's.
    Named,
    /// Its plate count was worked out from the list.
    Inferred,
}

/// A move in the list's own words, clipped. Where boards are the moves, it is the stacks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListLine {
    /// From 1. Moves may share a line.
    pub number: u64,
    pub text: String,
}

/// A move that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal {
    pub line: u64,
    /// Either peg may be one that the board does not have.
    pub from: Peg,
    pub to: Peg,
    pub cause: IllegalMove,
    /// The plate that it names, or else the one that it lifts. The board may not have it.
    pub plate: Option<Plate>,
    /// How the list writes it, if its lines were to be kept.
    pub text: Option<String>,
}

/// The report in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Solved,
    Unfinished,
    Illegal,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.illegal {
            Some(_) => Verdict::Illegal,
            None if self.puzzle.is_solved(self.board) => Verdict::Solved,
            None => Verdict::Unfinished,
        }
    }

    /// The fewest moves from the start.
    pub fn fewest(&self) -> Fewest {
        self.planner.fewest(self.puzzle.start())
    }
}
