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

/// Counting the next move as 1, the move with which the first of these goals is met.
///
/// Each later goal is met before it. That takes the goal's own move, and the moves that bring the
/// tower of smaller plates after it.
pub fn moves_until_met(chain: &[Move]) -> u128 {
    1 + chain.iter().skip(1).map(|goal| u128::from(goal.plate().bit())).sum::<u128>()
}

/// A row of a chain that may be too long to show whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    /// The goal at this place in the chain.
    Goal(usize),
    /// So many goals left out.
    Fold(usize),
}

/// At most `room` rows, of at least three: the first goal, and the ones that are met soonest.
pub fn fold(length: usize, room: usize) -> Vec<Row> {
    if length <= room {
        return (0..length).map(Row::Goal).collect();
    }
    let resumes_at = length - (room - 2);
    let head = [Row::Goal(0), Row::Fold(resumes_at - 1)];
    head.into_iter().chain((resumes_at..length).map(Row::Goal)).collect()
}
