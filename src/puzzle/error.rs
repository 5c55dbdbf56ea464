//! Why a puzzle cannot be made, or a move cannot be played.

use thiserror::Error;

use super::{Peg, Plate, Rules};

/// Why a move may not be played. It displays as a sentence for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has fewer pegs than that.
    #[error("There is no peg {0}")]
    NoSuchPeg(Peg),
    /// There is nothing to lift.
    #[error("Peg {0} is empty")]
    EmptyPeg(Peg),
    /// The move ends where it begins.
    #[error("The move begins and ends on peg {0}")]
    SamePeg(Peg),
    /// The move names a plate that is covered, or is elsewhere.
    #[error("Plate {top} is on top of peg {peg}, not plate {named}")]
    #[non_exhaustive]
    NotOnTop {
        /// The plate that the move names.
        named: Plate,
        /// The plate that could be lifted.
        top: Plate,
        /// The peg that the move leaves.
        peg: Peg,
    },
    /// The plate would land on a smaller one.
    #[error("Plate {plate} is larger than plate {below}")]
    #[non_exhaustive]
    LargerOnSmaller {
        /// The plate that moves.
        plate: Plate,
        /// The plate that it would land on.
        below: Plate,
    },
    /// The rules close the way between these pegs.
    #[error("The {rules} rule says: {}", rules.summary())]
    #[non_exhaustive]
    ClosedWay {
        /// The rules in force.
        rules: Rules,
        /// The peg that the move leaves.
        from: Peg,
        /// The peg that it would land on.
        to: Peg,
    },
}

/// Why a puzzle, or a part of one, cannot be made. It displays as a sentence that names
/// the value and what would be right.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The plate count is not from 1 to 64.
    #[error("a puzzle has 1 to 64 plates, not {0}")]
    PlateCount(usize),
    /// The peg count is not from 3 to 6.
    #[error("a puzzle has 3 to 6 pegs, not {0}")]
    PegCount(usize),
    /// There are too many plates to solve exactly on this many pegs.
    #[error("{pegs} pegs take at most {limit} plates, not {plates}")]
    #[non_exhaustive]
    TooManyPlates {
        /// The plates asked for.
        plates: u8,
        /// The pegs asked for.
        pegs: u8,
        /// The most plates that those pegs take.
        limit: u8,
    },
    /// The goal is not on the board.
    #[error("the goal must be a peg from A to {last}, not {goal}")]
    #[non_exhaustive]
    NoSuchGoal {
        /// The goal asked for.
        goal: Peg,
        /// The board's last peg.
        last: Peg,
    },
    /// The start and the target do not have the same plates and pegs.
    #[error(
        "the start and the target must have the same plates and pegs, not {} on {} and {} on {}",
        start.0, start.1, target.0, target.1
    )]
    #[non_exhaustive]
    UnlikeTarget {
        /// The start's plate count and peg count.
        start: (u8, u8),
        /// The target's plate count and peg count.
        target: (u8, u8),
    },
    /// Only the classic rules exist on more than three pegs.
    #[error("the {rules} rule needs 3 pegs, not {pegs}")]
    #[non_exhaustive]
    RulesNeedThreePegs {
        /// The rules asked for.
        rules: Rules,
        /// The pegs asked for.
        pegs: u8,
    },
    /// The text names no peg.
    #[error("a peg is a letter from A to F, not {0:?}")]
    NotAPeg(String),
    /// The text names no rules.
    #[error("the rules are classic, adjacent or cyclic, not {0:?}")]
    NotRules(String),
    /// The text is not a legal position. This holds the reason.
    #[error("{0}; a position lists each peg's plates from the bottom up, as in 4,1/3/2")]
    NotAPosition(String),
}
