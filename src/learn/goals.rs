//! The reasoning that finds the next move from any position, on or off the ideal path.

use crate::puzzle::{Board, Move, Peg};

/// Each is a move that a plate must make. It can make it only once every smaller plate is
/// on the third peg, which gives the next. The last can be played now.
pub fn chain(board: Board, goal: Peg) -> Vec<Move> {
    let mut target = goal;
    let mut goals = Vec::new();
    for plate in board.plates().rev() {
        let peg = board.peg_of(plate);
        if peg != target {
            goals.push(Move::new(plate, peg, target));
            target = peg.third(target);
        }
    }
    goals
}
