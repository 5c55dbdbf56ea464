//! The wasted moves of a game or a list: those that do not bring the goal nearer.

use super::Game;
use crate::puzzle::{Board, Gauge, Move, Planner};

/// Which moves of a history are wasted. Moves are numbered from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Review {
    /// Their numbers, in order.
    pub wasted: Vec<u128>,
}

/// One wasted move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slip {
    /// Counting from 1, so `before` stands at place `number - 1` of the timeline.
    pub number: u128,
    pub before: Board,
    pub played: Move,
    /// `None` where the puzzle was solved already.
    pub best: Option<Move>,
}

impl Review {
    /// The first wasted move after move `number`.
    pub fn after(&self, number: u128) -> Option<u128> {
        self.wasted.get(self.wasted.partition_point(|&wasted| wasted <= number)).copied()
    }

    /// The last wasted move before move `number`.
    pub fn before(&self, number: u128) -> Option<u128> {
        self.wasted[..self.wasted.partition_point(|&wasted| wasted < number)].last().copied()
    }
}

impl Game {
    /// Reviews the whole history, wherever the cursor is. `None` until there is a planner, and
    /// for a game that is not [exact](Self::is_exact).
    ///
    /// The solver wastes nothing, so its moves cost no time here, however many they are.
    pub fn review(&self) -> Option<Review> {
        let planner = self.planner().filter(|planner| planner.is_exact())?;
        if let Some(list) = self.followed_list() {
            return Some(Review { wasted: list.report.wasted.iter().map(|&n| n.into()).collect() });
        }
        let wasted = self.history.fallible_runs().flat_map(|(offset, board, moves)| {
            wasted_among(planner, board, moves).map(move |index| offset + index + 1)
        });
        Some(Review { wasted: wasted.collect() })
    }

    /// Move `number` of the history, if it is wasted.
    pub fn slip(&self, number: u128) -> Option<Slip> {
        let (planner, index) = (self.planner()?, number.checked_sub(1)?);
        let (before, played) = (self.history.board_at(index), self.history.get(index)?);
        wasted_among(planner, before, &[played]).next()?;
        Some(Slip { number, before, played, best: planner.best_move(before) })
    }
}

/// The indices of those of `moves`, played from `board`, that leave the goal no nearer.
fn wasted_among(planner: &Planner, board: Board, moves: &[Move]) -> impl Iterator<Item = u128> {
    let mut gauge = Gauge::new(planner, board);
    (0..).zip(moves).filter_map(move |(index, &step)| gauge.is_wasted(step).then_some(index))
}
