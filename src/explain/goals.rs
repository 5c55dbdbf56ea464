//! The reasoning that finds the next move from any position, on or off the ideal path.

use crate::puzzle::{Board, Move, Peg, Rules, ThreePegs};

/// Each is a move that a plate must make. It can make it only once every smaller plate is
/// on the third peg, which gives the next. The last can be played now.
pub fn chain(board: Board, goal: Peg) -> Vec<Move> {
    let chain = ThreePegs::new(Rules::Classic, board.rearranged(|_| goal)).chain(board);
    chain
        .into_iter()
        .map(|(plate, route)| Move::new(plate, board.peg_of(plate), route.end()))
        .collect()
}
