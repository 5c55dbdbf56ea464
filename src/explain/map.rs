//! Every position of three pegs as a point, which makes the Sierpinski triangle.

use std::collections::HashSet;

use crate::game::Game;
use crate::puzzle::{Board, Move, Peg, Rules};

/// Up to this many plates the whole graph is shown.
pub const WHOLE_UP_TO: u8 = 6;
/// Beyond that, the triangle that these smallest plates move in.
pub const LOCAL_PLATES: u8 = 4;
/// The trail goes back this many moves on the whole graph, and fewer on a part of it.
const LONGEST_TRAIL: u128 = 4096;
const LONGEST_LOCAL_TRAIL: u128 = 128;

/// How far a point lies toward each corner. The three parts sum to 1, and in the whole
/// graph the corners are the towers on A, B and C.
pub type Point = [f32; 3];

/// The positions in which the larger plates stay where they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Triangle {
    /// One of its positions: the free plates are all on A.
    anchor: Board,
    free: u8,
}

impl Triangle {
    /// The triangle to show for a board of three pegs.
    pub fn around(board: Board) -> Self {
        let plates = board.plate_count();
        let free = if plates <= WHOLE_UP_TO { plates } else { LOCAL_PLATES };
        Self { anchor: with_smallest(board, free, |_| Peg::A), free }
    }

    /// How many plates move within it.
    pub fn free_plates(self) -> u8 {
        self.free
    }

    pub fn is_whole(self) -> bool {
        self.free == self.anchor.plate_count()
    }

    pub fn contains(self, board: Board) -> bool {
        board.pegs().all(|peg| (board.set_on(peg) ^ self.anchor.set_on(peg)) >> self.free == 0)
    }

    /// Its position with every free plate on `peg`.
    pub fn corner(self, peg: Peg) -> Board {
        with_smallest(self.anchor, self.free, |_| peg)
    }

    pub fn positions(self) -> impl Iterator<Item = Board> {
        (0..3usize.pow(self.free.into())).map(move |code| {
            with_smallest(self.anchor, self.free, |place| {
                Peg::new(code / 3usize.pow(place.into()) % 3).unwrap_or(Peg::A)
            })
        })
    }

    /// Every legal move within it, as the positions before and after.
    pub fn edges(self, rules: Rules) -> impl Iterator<Item = (Board, Board)> {
        self.positions().flat_map(move |board| {
            let within =
                board.legal_moves(rules).filter(move |step| step.plate().number() <= self.free);
            within.map(move |step| (board, board.after(step)))
        })
    }

    /// The latest moves of the game that lie within it, each once however often it was played.
    pub fn trail(self, game: &Game) -> impl Iterator<Item = (Board, Board)> {
        let longest = if self.is_whole() { LONGEST_TRAIL } else { LONGEST_LOCAL_TRAIL };
        let (first, played) = game.played_since(game.cursor().saturating_sub(longest));
        let mut seen = HashSet::new();
        legs(first, played).filter(move |&(from, to)| {
            self.contains(from) && self.contains(to) && seen.insert((from, to))
        })
    }

    /// A shortest way from the game's position to its target, for as long as that stays within it.
    pub fn way_on(self, game: &Game) -> impl Iterator<Item = (Board, Board)> {
        let board = game.board();
        let moves =
            game.planner().into_iter().flat_map(move |planner| planner.solve(board).moves());
        legs(board, moves).take_while(move |&(_, to)| self.contains(to))
    }

    /// Gives each of its positions' points, drawn the way up that it lies in the whole.
    pub fn points(self) -> impl Fn(Board) -> Point {
        let mut corners = [0, 1, 2];
        for plate in self.anchor.plates().skip(self.free.into()).rev() {
            mirror(&mut corners, self.anchor.peg_of(plate));
        }
        move |board| locate(board, self.free, corners)
    }
}

/// Where a position lies in the whole graph.
pub fn place_in_whole(board: Board) -> Point {
    locate(board, board.plate_count(), [0, 1, 2])
}

/// Each plate, largest first, picks one third of the triangle that the last one picked.
fn locate(board: Board, plates: u8, mut corners: [usize; 3]) -> Point {
    let mut weights: [u64; 3] = [0; 3];
    for plate in board.plates().take(plates.into()).rev() {
        let peg = board.peg_of(plate);
        weights[corners[peg.index()]] += plate.bit();
        mirror(&mut corners, peg);
    }
    let total: u64 = weights.iter().sum();
    weights.map(|weight| (weight as f64 / total as f64) as f32)
}

/// A plate leaves for one peg when the rest are on the other, so within its third the other
/// two corners change places.
fn mirror(corners: &mut [usize; 3], peg: Peg) {
    corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
}

/// `board` with its `count` smallest plates rearranged. `place` is given 0 for the smallest.
fn with_smallest(board: Board, count: u8, place: impl Fn(u8) -> Peg) -> Board {
    board.rearranged(|plate| {
        if plate.number() <= count { place(plate.number() - 1) } else { board.peg_of(plate) }
    })
}

/// The positions before and after each move.
fn legs(start: Board, moves: impl Iterator<Item = Move>) -> impl Iterator<Item = (Board, Board)> {
    moves.scan(start, |board, step| {
        let before = *board;
        board.carry(step);
        Some((before, *board))
    })
}
