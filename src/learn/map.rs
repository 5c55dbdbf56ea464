//! Every position of three pegs as a point, which makes the Sierpinski triangle.

use crate::puzzle::{Board, Peg, Rules};

/// Up to this many plates the whole graph is shown.
pub const WHOLE_UP_TO: u8 = 6;
/// Beyond that, the triangle that these smallest plates move in.
pub const LOCAL_PLATES: u8 = 4;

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
