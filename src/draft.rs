//! A puzzle that is being set up in the editor. No Bevy, no I/O.
//!
//! Any plate may go to any peg, where it finds its place in the stack. So both positions are always
//! legal, though together they may not make a puzzle that can be played.

use crate::puzzle::{
    Board, MAX_PEGS, MAX_PLATES, MIN_PEGS, Peg, Plate, Puzzle, Rules, plate_limit,
};
use crate::settings::dealt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Draft {
    start: Board,
    target: Board,
    rules: Rules,
    side: Side,
    /// For the next shuffle.
    seed: u64,
}

/// One of a draft's two positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    Target,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// Puts this position on the board. `Place` and `Shuffle` change only that one.
    Show(Side),
    Place {
        plate: Plate,
        peg: Peg,
    },
    Shuffle,
    /// Adds plates under the largest, or takes the largest away.
    PlatesBy(i8),
    PegsBy(i8),
    Rules(Rules),
}

/// Why a draft cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unplayable {
    Solved,
    /// Beyond `limit` plates, these pegs take only a tower to a tower.
    TooManyPlates {
        pegs: u8,
        limit: u8,
    },
}

impl Draft {
    /// The draft that starts from `start`, and is otherwise `puzzle`.
    pub fn new(puzzle: &Puzzle, start: Board, seed: u64) -> Self {
        Self { start, target: puzzle.target(), rules: puzzle.rules(), side: Side::Start, seed }
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn position(&self, side: Side) -> Board {
        match side {
            Side::Start => self.start,
            Side::Target => self.target,
        }
    }

    /// The position that is on the board.
    pub fn shown(&self) -> Board {
        self.position(self.side)
    }

    pub fn puzzle(&self) -> Result<Puzzle, Unplayable> {
        let pegs = self.start.peg_count();
        if self.start == self.target {
            return Err(Unplayable::Solved);
        }
        // Every edit keeps the two positions alike and the rules possible, so only size can fail.
        Puzzle::playable_between(self.start, self.target, self.rules)
            .map_err(|_| Unplayable::TooManyPlates { pegs, limit: plate_limit(pegs) })
    }

    /// A puzzle that starts from the position on the board. If the draft can be played it has the
    /// same target, so its planner serves the draft.
    pub fn preview(&self) -> Puzzle {
        // No planner leads to a pattern of too many plates, so a tower stands in for it.
        let largest = self.target.peg_of(self.largest_plate());
        let tower = self.target.rearranged(|_| largest);
        let alone = |target| Puzzle::playable_between(target, target, self.rules);
        alone(self.target).or_else(|_| alone(tower)).unwrap_or_default().with_start(self.shown())
    }

    #[must_use]
    pub fn edited(self, edit: Edit) -> Self {
        let (plates, pegs) = (self.start.plate_count(), self.start.peg_count());
        match edit {
            Edit::Show(side) => Self { side, ..self },
            Edit::Place { peg, .. } if !self.start.has_peg(peg) => self,
            Edit::Place { plate, peg } => {
                let before = self.shown();
                self.showing(
                    before.rearranged(|it| if it == plate { peg } else { before.peg_of(it) }),
                )
            }
            Edit::Shuffle => {
                let shuffled = dealt(self.preview(), self.seed);
                let seed = shuffled.seed().unwrap_or(self.seed).wrapping_add(1);
                Self { seed, ..self.showing(shuffled.start()) }
            }
            Edit::PlatesBy(change) => {
                self.resized(plates.saturating_add_signed(change).clamp(1, MAX_PLATES), pegs)
            }
            Edit::PegsBy(change) => {
                self.resized(plates, pegs.saturating_add_signed(change).clamp(MIN_PEGS, MAX_PEGS))
            }
            Edit::Rules(rules) if rules.exist_on(pegs) => Self { rules, ..self },
            Edit::Rules(rules) => Self { rules, ..self.resized(plates, MIN_PEGS) },
        }
    }

    fn largest_plate(&self) -> Plate {
        self.start.plates().next_back().unwrap_or(Plate::SMALLEST)
    }

    fn showing(self, board: Board) -> Self {
        match self.side {
            Side::Start => Self { start: board, ..self },
            Side::Target => Self { target: board, ..self },
        }
    }

    /// The plates of a peg that goes join the last one. A goal on the last peg stays the last.
    fn resized(self, plates: u8, pegs: u8) -> Self {
        let blank = Board::gathered(plates, pegs, Peg::A);
        let (largest, last) = (self.largest_plate(), blank.last_peg());
        let fitted =
            |old: Board| blank.rearranged(|plate| old.peg_of(plate.min(largest)).min(last));
        let target = match self.target.tower_peg() == Some(self.target.last_peg()) {
            true => blank.rearranged(|_| last),
            false => fitted(self.target),
        };
        let rules = if self.rules.exist_on(pegs) { self.rules } else { Rules::Classic };
        Self { start: fitted(self.start), target, rules, ..self }
    }
}
