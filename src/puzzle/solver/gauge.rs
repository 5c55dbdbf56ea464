//! Tells which moves of a game or a list are wasted: those that do not bring the target nearer.

use super::Planner;
use crate::puzzle::{Board, Move};

pub(crate) struct Gauge {
    planner: Planner,
    board: Board,
    distance: u128,
    /// The rest of a shortest solution, for as long as the moves follow it. Comparing with
    /// it is far cheaper than measuring the distance anew.
    ideal: Option<Box<dyn Iterator<Item = Move> + Send + Sync>>,
}

impl Gauge {
    pub(crate) fn new(planner: &Planner, board: Board) -> Self {
        let solution = planner.solve(board);
        let (planner, distance) = (planner.clone(), solution.len());
        Self { planner, board, distance, ideal: Some(Box::new(solution.moves())) }
    }

    /// Takes the next move, which must be legal. An estimate can accuse no move.
    #[inline]
    pub(crate) fn is_wasted(&mut self, step: Move) -> bool {
        if !self.planner.is_exact() {
            return false;
        }
        self.board.carry(step);
        let before = self.distance;
        if self.ideal.as_mut().is_some_and(|ideal| ideal.next() == Some(step)) {
            self.distance -= 1;
        } else {
            (self.ideal, self.distance) = (None, self.planner.distance(self.board));
        }
        self.distance >= before
    }
}
