//! What became of a list that could be read.

use crate::puzzle::{Board, Move, Peg, Planner, Puzzle};

/// A list, played as far as it is legal.
#[derive(Debug, Clone)]
pub struct Report {
    pub puzzle: Puzzle,
    pub planner: Planner,
    /// Whether the plate count was worked out from the list.
    pub plates_inferred: bool,
    /// The legal moves played.
    pub moves: Vec<Move>,
    /// The position after them.
    pub board: Board,
    /// The number, from 1, of every move that does not bring the goal nearer, in order.
    pub wasted: Vec<u32>,
    /// The move that stopped the game, if one did.
    pub illegal: Option<Illegal>,
    /// The lines that are not blank and hold neither a move nor a board.
    pub skipped_lines: u64,
    /// A sentence for each choice that was made in reading the list.
    pub notes: Vec<String>,
}

/// A move that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal {
    pub line: u64,
    /// Either peg may be one that the board does not have.
    pub from: Peg,
    pub to: Peg,
    pub reason: String,
}

/// The report in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    pub fn shortest(&self) -> u128 {
        self.planner.distance(self.puzzle.start())
    }

    /// The fewest moves from where the list stopped.
    pub fn remaining(&self) -> u128 {
        self.planner.distance(self.board)
    }
}
