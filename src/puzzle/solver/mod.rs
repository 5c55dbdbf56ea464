//! Exact solvers: the shortest way to the goal from any position.

mod solution;
mod table;
mod three_pegs;

use std::sync::Arc;

pub use solution::Solution;
pub(crate) use three_pegs::{Part, ThreePegs};

use super::{Board, MIN_PEGS, Move, Puzzle};
use table::{Search, Table};

/// Answers for any position of one puzzle. It is cheap to clone.
///
/// Every board passed in must have that puzzle's plates and pegs.
#[derive(Debug, Clone)]
pub struct Planner(Method);

#[derive(Debug, Clone)]
enum Method {
    Recursion(ThreePegs),
    Table(Arc<Table>),
}

impl Planner {
    /// Builds the table, if the puzzle needs one, before it returns.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut builder = PlannerBuilder::new(puzzle);
        loop {
            if let Some(planner) = builder.advance() {
                return planner;
            }
        }
    }

    /// The planner, if the puzzle needs no table.
    pub fn immediate(puzzle: &Puzzle) -> Option<Self> {
        (puzzle.peg_count() == MIN_PEGS)
            .then(|| Self(Method::Recursion(ThreePegs::new(puzzle.rules(), puzzle.goal()))))
    }

    /// The fewest moves from `board` to the goal.
    pub fn distance(&self, board: Board) -> u128 {
        match &self.0 {
            Method::Recursion(solver) => solver.distance(board),
            Method::Table(table) => table.distance(board).into(),
        }
    }

    /// The first move of [`Self::solve`].
    pub fn best_move(&self, board: Board) -> Option<Move> {
        match &self.0 {
            Method::Recursion(solver) => solver.best_move(board),
            Method::Table(table) => table.best_move(board),
        }
    }

    /// A shortest way from `board`. Asked again from anywhere along it, it gives the rest.
    pub fn solve(&self, board: Board) -> Solution {
        match &self.0 {
            Method::Recursion(solver) => Solution::computed(*solver, board),
            Method::Table(table) => Solution::listed(table.way_from(board), board),
        }
    }
}

/// Builds a [`Planner`] a little at a time, so that a single thread can draw meanwhile.
#[derive(Debug)]
pub struct PlannerBuilder(Progress);

#[derive(Debug)]
enum Progress {
    Searching(Search),
    Ready(Planner),
}

impl PlannerBuilder {
    /// Does no searching yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(match Planner::immediate(puzzle) {
            Some(planner) => Progress::Ready(planner),
            None => Progress::Searching(Search::new(puzzle)),
        })
    }

    /// Works for well under a millisecond, and gives the planner once it is whole.
    pub fn advance(&mut self) -> Option<Planner> {
        let planner = match &mut self.0 {
            Progress::Ready(planner) => return Some(planner.clone()),
            Progress::Searching(search) => Planner(Method::Table(Arc::new(search.advance()?))),
        };
        self.0 = Progress::Ready(planner.clone());
        Some(planner)
    }
}
