//! Solving by counting in binary, with no recursion.

use super::place::IdealPlace;
use crate::puzzle::{Peg, Plate};

/// The two halves of the rule for solving by hand, which take turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Half {
    /// The smallest plate goes on round its circle.
    Smallest,
    /// The only legal move that leaves the smallest plate alone.
    Other,
}

impl IdealPlace {
    /// Whether `plate`'s bit of the move number is on.
    pub fn bit(self, plate: Plate) -> bool {
        self.moves & u128::from(plate.bit()) != 0
    }

    /// The plate whose bit turned on with the latest move.
    pub fn last_plate(self) -> Option<Plate> {
        Plate::smallest_of(self.moves as u64)
    }

    /// The plate whose bit turns on with the next move.
    pub fn next_plate(self) -> Option<Plate> {
        Plate::smallest_of(!(self.moves as u64)).filter(|_| self.moves < self.total())
    }

    /// The half of the rule that gives the next move.
    pub fn half(self) -> Option<Half> {
        self.next_plate()
            .map(|plate| if plate == Plate::SMALLEST { Half::Smallest } else { Half::Other })
    }

    /// The pegs that the smallest plate visits, over and over.
    pub fn circle(self) -> [Peg; 3] {
        let spare = self.from.third(self.to);
        if self.plates.is_multiple_of(2) {
            [self.from, spare, self.to]
        } else {
            [self.from, self.to, spare]
        }
    }
}
