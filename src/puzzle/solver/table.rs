//! Four pegs and more: one breadth-first search from the target, kept as a table.
//!
//! No fast exact method is known, and Frame-Stewart is wrong off the ideal path. A position's
//! index has a digit for each plate: its peg, in base "pegs". Positions that differ only in their
//! smallest plates form a *block*, one bit each in a word, and the search moves a whole block
//! at once: a small plate's move is a shift, and a large plate's leads to another block.

use std::{fmt, iter, mem, sync::Arc};

use crate::puzzle::{Board, MAX_PEGS, Move, Rules};

/// Blocks looked at by one call of [`Search::advance`].
const BATCH: usize = 2048;

pub(super) struct Table {
    distances: Vec<u8>,
}

impl Table {
    pub(super) fn distance(&self, board: Board) -> u8 {
        self.distances[index(board)]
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
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} positions)", self.distances.len())
    }
}

fn index(board: Board) -> usize {
    let pegs = usize::from(board.peg_count());
    board.plates().rev().fold(0, |index, plate| index * pegs + board.peg_of(plate).index())
}

/// The moves that every block has in common.
struct Moves {
    pegs: u32,
    large_plates: u32,
    /// The positions in a block.
    width: usize,
    /// Where a small plate can move so many pegs to the right, and how far that shifts the bit.
    shifts: Vec<(u64, u32)>,
    /// Two pegs, the left one first, and where no small plate is on either.
    pairs: Vec<(usize, usize, u64)>,
}

impl Moves {
    fn new(plates: u32, pegs: u32) -> Self {
        let small_plates = u64::BITS.ilog(pegs).min(plates);
        let width = pegs.pow(small_plates);
        let peg_of = |bit: u32, plate: u32| bit / pegs.pow(plate) % pegs;
        let are_clear = |bit, plates, pair: [u32; 2]| {
            (0..plates).all(|plate| !pair.contains(&peg_of(bit, plate)))
        };
        let mask = |holds: &dyn Fn(u32) -> bool| -> u64 {
            (0..width).filter(|&bit| holds(bit)).map(|bit| 1 << bit).sum()
        };
        let shift = |plate, stride| {
            let can_move = |bit| {
                let from = peg_of(bit, plate);
                from + stride < pegs && are_clear(bit, plate, [from, from + stride])
            };
            (mask(&can_move), stride * pegs.pow(plate))
        };
        let pair = |left, right| {
            let clear = mask(&|bit| are_clear(bit, small_plates, [left, right]));
            (left as usize, right as usize, clear)
        };
        Self {
            pegs,
            large_plates: plates - small_plates,
            width: width as usize,
            shifts: (0..small_plates)
                .flat_map(|plate| (1..pegs).map(move |stride| shift(plate, stride)))
                .collect(),
            pairs: (0..pegs)
                .flat_map(|right| (0..right).map(move |left| pair(left, right)))
                .collect(),
        }
    }

    /// Marks in `reached` whatever is one move from these positions of a block.
    fn play(&self, block: usize, positions: u64, reached: &mut [u64]) {
        for &(movable, shift) in &self.shifts {
            reached[block] |= (positions & movable) << shift | (positions >> shift) & movable;
        }
        // The place value of each peg's topmost large plate.
        let mut tops = [usize::MAX; MAX_PEGS as usize];
        let (mut digits, mut place_value) = (block as u32, 1);
        for _ in 0..self.large_plates {
            let top = &mut tops[(digits % self.pegs) as usize];
            *top = place_value.min(*top);
            (digits, place_value) = (digits / self.pegs, place_value * self.pegs as usize);
        }
        for &(left, right, clear) in &self.pairs {
            // Between two pegs only the smaller of their top plates can move.
            let smaller = tops[left].min(tops[right]);
            if smaller != usize::MAX {
                let stride = (right - left) * smaller;
                let next = if smaller == tops[left] { block + stride } else { block - stride };
                reached[next] |= positions & clear;
            }
        }
    }
}

/// Sweeps the blocks once for each distance. Each of its sets is a word for each block.
pub(super) struct Search {
    moves: Moves,
    distances: Vec<u8>,
    /// The distance that this sweep hands out, and how far it has come.
    distance: u8,
    block: usize,
    unseen: usize,
    seen: Vec<u64>,
    reached: Vec<u64>,
    reached_next: Vec<u64>,
}

impl Search {
    pub(super) fn new(target: Board) -> Self {
        let moves = Moves::new(target.plate_count().into(), target.peg_count().into());
        let blocks = moves.pegs.pow(moves.large_plates) as usize;
        let mut reached = vec![0; blocks];
        reached[index(target) / moves.width] = 1 << (index(target) % moves.width);
        Self {
            distances: vec![0; blocks * moves.width],
            distance: 0,
            block: 0,
            unseen: blocks * moves.width,
            seen: vec![0; blocks],
            reached,
            reached_next: vec![0; blocks],
            moves,
        }
    }

    /// Searches a little further, and gives up the table when every position is in it.
    pub(super) fn advance(&mut self) -> Option<Table> {
        let end = self.seen.len().min(self.block + BATCH);
        for block in self.block..end {
            if self.reached[block] != 0 {
                self.visit(block);
            }
        }
        self.block = end % self.seen.len();
        if self.block == 0 {
            self.distance += 1;
            mem::swap(&mut self.reached, &mut self.reached_next);
        }
        (self.unseen == 0).then(|| Table { distances: mem::take(&mut self.distances) })
    }

    fn visit(&mut self, block: usize) {
        let mut new = mem::take(&mut self.reached[block]) & !self.seen[block];
        if new == 0 {
            return;
        }
        self.seen[block] |= new;
        self.unseen -= new.count_ones() as usize;
        self.moves.play(block, new, &mut self.reached_next);
        let distances = &mut self.distances[block * self.moves.width..];
        while new != 0 {
            distances[new.trailing_zeros() as usize] = self.distance;
            new &= new - 1;
        }
    }
}
