//! Where a position lies on the way that the textbook's procedure takes.

use crate::puzzle::{Board, MIN_PEGS, Peg, Puzzle, Rules};

/// Whether the textbook recursion and the binary counter describe this puzzle at all.
pub fn is_textbook(puzzle: &Puzzle) -> bool {
    puzzle.rules() == Rules::Classic
        && puzzle.peg_count() == MIN_PEGS
        && puzzle.tower_goal().is_some()
}

/// A place on the shortest way from a tower to the goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IdealPlace {
    pub plates: u8,
    pub from: Peg,
    pub to: Peg,
    /// The moves of that way that lead here. After a detour the player has made more.
    pub moves: u128,
}

impl IdealPlace {
    /// `None` off the ideal path, and for a puzzle that is not from one tower to another.
    pub fn of(puzzle: &Puzzle, board: Board) -> Option<Self> {
        let to = puzzle.tower_goal().filter(|_| is_textbook(puzzle))?;
        let from = puzzle.start().tower_peg().filter(|&from| from != to)?;
        // Each plate is on its call's source or its target, and that is one bit of the count.
        let (mut source, mut target, mut moves) = (from, to, 0);
        for plate in board.plates().rev() {
            let spare = source.third(target);
            match board.peg_of(plate) {
                peg if peg == source => target = spare,
                peg if peg == target => (source, moves) = (spare, moves + u128::from(plate.bit())),
                _ => return None,
            }
        }
        Some(Self { plates: board.plate_count(), from, to, moves })
    }

    /// The moves in the whole way.
    pub fn total(self) -> u128 {
        (1 << self.plates) - 1
    }
}
