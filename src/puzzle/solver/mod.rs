//! The solvers: a way to the target from any position. It is the shortest, except for a tall
//! tower on four pegs or more.

mod fewest;
pub(crate) mod frame_stewart;
mod gauge;
mod routes;
mod solution;
mod stop;
mod table;
mod three_pegs;

use std::sync::Arc;

pub use fewest::Fewest;
pub(crate) use gauge::Gauge;
pub(crate) use routes::Part;
pub use solution::Solution;
pub(crate) use three_pegs::ThreePegs;

use super::{Board, MIN_PEGS, Move, Peg, Puzzle};
use table::{Search, Table};

/// A list may have millions of moves, and undoing so many would be slow to work out.
const LONGEST_UNDO: usize = 1 << 16;

/// Answers for any position of one puzzle. It is cheap to clone.
///
/// Every board passed in must have that puzzle's plates and pegs. It depends only on the target
/// and the rules, so puzzles that share those can share one.
#[derive(Debug, Clone)]
pub struct Planner(Method);

#[derive(Debug, Clone)]
enum Method {
    Recursion(ThreePegs),
    Table(Arc<Table>),
    /// To a tower on this peg. Its ways are not always the shortest.
    FrameStewart(Peg),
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
        if puzzle.is_tall() {
            return Self::estimating(puzzle);
        }
        let method = Method::Recursion(ThreePegs::new(puzzle.rules(), puzzle.target()));
        (puzzle.peg_count() == MIN_PEGS).then_some(Self(method))
    }

    /// The planner of tall towers, for a puzzle of any height, so that search can test it.
    /// The puzzle must have four pegs or more, and a tower as its target.
    pub fn estimating(puzzle: &Puzzle) -> Option<Self> {
        let goal = puzzle.tower_goal().filter(|_| puzzle.peg_count() > MIN_PEGS)?;
        Some(Self(Method::FrameStewart(goal)))
    }

    /// Whether every way that it gives is a shortest one.
    pub fn is_exact(&self) -> bool {
        !matches!(self.0, Method::FrameStewart(_))
    }

    /// The length of [`Self::solve`].
    pub fn distance(&self, board: Board) -> u128 {
        match &self.0 {
            Method::Recursion(solver) => solver.outline(board).map_or(0, |(_, length)| length),
            Method::Table(table) => table.distance(board).into(),
            Method::FrameStewart(goal) => frame_stewart::distance(board, *goal),
        }
    }

    /// The fewest moves from `start` to the target.
    pub fn fewest(&self, start: Board) -> Fewest {
        match (self.distance(start), start.tower_peg()) {
            (moves, _) if self.is_exact() || moves == 0 => Fewest::Exact(moves),
            // Thierry Bousch proved the count for four pegs in 2014.
            (moves, Some(_)) if start.peg_count() == 4 => Fewest::Exact(moves),
            (moves, Some(_)) => Fewest::BestKnown(moves),
            (moves, None) => Fewest::AtMost(moves),
        }
    }

    /// What may be claimed for `way`, which begins `played` moves after `start`.
    ///
    /// The rest of a shortest solution is itself shortest, and likewise for the best known.
    pub(crate) fn fewest_left(&self, start: Board, played: u128, way: &Solution) -> Fewest {
        let left = way.len();
        if self.is_exact() || left == 0 {
            return Fewest::Exact(left);
        }
        let whole = self.fewest(start);
        let completes = |behind| behind + left == whole.moves();
        let way_back = |peg| frame_stewart::distance(way.start(), peg);
        let is_on_line =
            completes(played) || start.tower_peg().map(way_back).is_some_and(completes);
        match whole {
            Fewest::Exact(_) if is_on_line => Fewest::Exact(left),
            Fewest::BestKnown(_) if is_on_line => Fewest::BestKnown(left),
            _ => Fewest::AtMost(left),
        }
    }

    /// The first move of [`Self::solve`].
    pub fn best_move(&self, board: Board) -> Option<Move> {
        match &self.0 {
            Method::Recursion(solver) => solver.best_move(board),
            Method::Table(table) => table.best_move(board),
            Method::FrameStewart(_) => self.solve(board).get(0),
        }
    }

    /// A way from `board`. If the planner is exact it is a shortest one, and asking again from
    /// anywhere along it gives the rest.
    pub fn solve(&self, board: Board) -> Solution {
        match &self.0 {
            Method::Recursion(solver) => Solution::computed(*solver, board),
            Method::Table(table) => Solution::listed(table.way_from(board), board),
            Method::FrameStewart(goal) => {
                Solution::listed(frame_stewart::way(board, *goal).into(), board)
            }
        }
    }

    /// A way from `board`, to which legal `moves` lead from `start`. It is no longer than
    /// undoing them, unless they are more than [`LONGEST_UNDO`].
    pub(crate) fn solve_after(
        &self,
        start: Board,
        moves: impl Iterator<Item = Move>,
        board: Board,
    ) -> Solution {
        let undoing = (!self.is_exact()).then(|| self.solve(start).after(moves.take(LONGEST_UNDO)));
        let is_better = |way: &Solution| way.start() == board && way.len() <= self.distance(board);
        undoing.filter(is_better).unwrap_or_else(|| self.solve(board))
    }
}

/// Builds a [`Planner`] a little at a time, so that a single thread can draw meanwhile.
pub struct PlannerBuilder(Progress);

enum Progress {
    Searching(Box<Search>),
    Ready(Planner),
}

impl PlannerBuilder {
    /// Does no searching yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(match Planner::immediate(puzzle) {
            Some(planner) => Progress::Ready(planner),
            None => Progress::Searching(Box::new(Search::new(puzzle.target()))),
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
