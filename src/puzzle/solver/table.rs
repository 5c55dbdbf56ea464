//! Four pegs and more: one breadth-first search from the goal, kept as a table.
//!
//! No fast exact method is known, and Frame-Stewart is wrong off the ideal path. The pegs
//! other than the goal are interchangeable, so the search visits only the positions that
//! have them sorted: a sixth of all positions on four pegs, and fewer on more.

use std::{collections::VecDeque, fmt, iter, mem, sync::Arc};

use crate::puzzle::{Board, MAX_PEGS, Move, Peg, Puzzle, Rules};

/// Positions expanded by one call of [`Search::advance`].
const BATCH: usize = 512;

/// A set of plates for each peg: the goal's, and then the others in falling order.
type Stacks = [u16; MAX_PEGS as usize];

pub(super) struct Table {
    goal: Peg,
    /// For each set of plates, the number with a digit 1 for each, in base "pegs".
    digits: Vec<u32>,
    /// One more than each position's distance, so that 0 is "not reached".
    depths: Vec<u8>,
}

impl Table {
    pub(super) fn distance(&self, board: Board) -> u8 {
        let mut stacks: Stacks = [0; _];
        for peg in board.pegs() {
            stacks[peg.index()] = board.set_on(peg) as u16;
        }
        stacks.swap(0, self.goal.index());
        self.depths[self.index(sorted(stacks))] - 1
    }

    pub(super) fn best_move(&self, board: Board) -> Option<Move> {
        let distance = self.distance(board);
        board.legal_moves(Rules::Classic).find(|&step| self.distance(board.after(step)) < distance)
    }

    pub(super) fn way_from(&self, mut board: Board) -> Arc<[Move]> {
        iter::from_fn(|| {
            let step = self.best_move(board)?;
            board.carry(step);
            Some(step)
        })
        .collect()
    }

    fn index(&self, stacks: Stacks) -> usize {
        (1..stacks.len()).map(|peg| peg * self.digits[usize::from(stacks[peg])] as usize).sum()
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} positions)", self.depths.len())
    }
}

/// Sorts all but the goal, by a fixed network of swaps: it has no branch to mispredict.
fn sorted(mut stacks: Stacks) -> Stacks {
    for (a, b) in [(1, 4), (2, 5), (1, 3), (2, 4), (1, 2), (3, 5), (2, 3), (4, 5), (3, 4)] {
        (stacks[a], stacks[b]) = (stacks[a].max(stacks[b]), stacks[a].min(stacks[b]));
    }
    stacks
}

#[derive(Debug)]
pub(super) struct Search {
    table: Table,
    pegs: usize,
    frontier: VecDeque<Stacks>,
}

impl Search {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (plates, pegs) = (u32::from(puzzle.plate_count()), u32::from(puzzle.peg_count()));
        let digits_of = |set: u32| (0..plates).map(|bit| (set >> bit & 1) * pegs.pow(bit)).sum();
        let mut table = Table {
            goal: puzzle.goal(),
            digits: (0..1 << plates).map(digits_of).collect(),
            depths: vec![0; pegs.pow(plates) as usize],
        };
        let mut solved: Stacks = [0; _];
        solved[0] = (1 << plates) - 1;
        let index = table.index(solved);
        table.depths[index] = 1;
        Self { table, pegs: pegs as usize, frontier: VecDeque::from([solved]) }
    }

    /// Searches a little further, and gives up the table when every position is in it.
    pub(super) fn advance(&mut self) -> Option<Table> {
        for _ in 0..BATCH {
            let Some(stacks) = self.frontier.pop_front() else {
                return Some(Table {
                    goal: self.table.goal,
                    digits: mem::take(&mut self.table.digits),
                    depths: mem::take(&mut self.table.depths),
                });
            };
            self.expand(stacks);
        }
        None
    }

    fn expand(&mut self, stacks: Stacks) {
        let depth = self.table.depths[self.table.index(stacks)] + 1;
        for one in 1..self.pegs {
            for other in 0..one {
                // Between two pegs only the smaller of their top plates can move.
                let both = stacks[one] | stacks[other];
                let plate = both & both.wrapping_neg();
                let mut next = stacks;
                next[one] ^= plate;
                next[other] ^= plate;
                let next = sorted(next);
                let index = self.table.index(next);
                if self.table.depths[index] == 0 {
                    self.table.depths[index] = depth;
                    self.frontier.push_back(next);
                }
            }
        }
    }
}
