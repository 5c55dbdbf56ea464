//! Exact solvers: the shortest way to the target from any position.

mod gauge;
mod routes;
mod solution;
mod stop;
mod table;
mod three_pegs;

use std::sync::Arc;

pub(crate) use gauge::Gauge;
pub(crate) use routes::Part;
pub use solution::Solution;
pub(crate) use three_pegs::ThreePegs;

use super::{Board, MIN_PEGS, Move, Puzzle, Rules};
use table::{Search, Table};

/// Answers for any position of one puzzle. It is cheap to clone.
///
/// Every board passed in must have that puzzle's plates and pegs.
#[derive(Debug, Clone)]
pub struct Planner {
    key: PlannerKey,
    method: Method,
}

/// All that a [`Planner`] depends on. Puzzles with equal keys can share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlannerKey(Board, Rules);

impl PlannerKey {
    /// The key of the planner that `puzzle` needs: its target and its rules.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.target(), puzzle.rules())
    }
}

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
        let method = Method::Recursion(ThreePegs::new(puzzle.rules(), puzzle.target()));
        (puzzle.peg_count() == MIN_PEGS).then_some(Self { key: PlannerKey::of(puzzle), method })
    }

    /// Whether its answers hold for `puzzle`.
    pub fn serves(&self, puzzle: &Puzzle) -> bool {
        self.key == PlannerKey::of(puzzle)
    }

    /// The fewest moves from `board` to the target.
    pub fn distance(&self, board: Board) -> u128 {
        match &self.method {
            Method::Recursion(solver) => solver.outline(board).map_or(0, |(_, length)| length),
            Method::Table(table) => table.distance(board).into(),
        }
    }

    /// The first move of [`Self::solve`].
    pub fn best_move(&self, board: Board) -> Option<Move> {
        match &self.method {
            Method::Recursion(solver) => solver.best_move(board),
            Method::Table(table) => table.best_move(board),
        }
    }

    /// A shortest way from `board`. Asked again from anywhere along it, it gives the rest.
    pub fn solve(&self, board: Board) -> Solution {
        match &self.method {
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
    Searching(PlannerKey, Box<Search>),
    Ready(Planner),
}

impl PlannerBuilder {
    /// Does no searching yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(match Planner::immediate(puzzle) {
            Some(planner) => Progress::Ready(planner),
            None => {
                Progress::Searching(PlannerKey::of(puzzle), Box::new(Search::new(puzzle.target())))
            }
        })
    }

    /// Whether the planner that it builds will hold for `puzzle`.
    pub fn serves(&self, puzzle: &Puzzle) -> bool {
        match &self.0 {
            Progress::Searching(key, _) => *key == PlannerKey::of(puzzle),
            Progress::Ready(planner) => planner.serves(puzzle),
        }
    }

    /// Works for well under a millisecond, and gives the planner once it is whole.
    pub fn advance(&mut self) -> Option<Planner> {
        let planner = match &mut self.0 {
            Progress::Ready(planner) => return Some(planner.clone()),
            Progress::Searching(key, search) => {
                Planner { key: *key, method: Method::Table(Arc::new(search.advance()?)) }
            }
        };
        self.0 = Progress::Ready(planner.clone());
        Some(planner)
    }
}
