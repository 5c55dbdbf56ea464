//! The moves of a game, in a size that grows with what the player did.

use std::ops::Range;

use super::way::KeptWays;
use crate::puzzle::{Board, MIN_PEGS, Move, Solution};

/// A seek replays at most this many listed moves, however long the history.
const LONGEST_LIST: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mover {
    Player,
    Solver,
    /// Somebody's list of moves.
    List,
}

#[derive(Debug, Clone)]
pub(super) enum Moves {
    Listed(Mover, Vec<Move>),
    /// The first so many moves of the only shortest way.
    Counted(Solution, u128),
}

impl Moves {
    fn is_by_hand(&self) -> bool {
        matches!(self, Self::Listed(Mover::Player, _))
    }

    fn len(&self) -> u128 {
        match self {
            Self::Listed(_, moves) => moves.len() as u128,
            Self::Counted(_, count) => *count,
        }
    }
}

#[derive(Debug, Clone)]
struct Stretch {
    /// How many moves come before it, and the position that they leave.
    offset: u128,
    board: Board,
    moves: Moves,
}

#[derive(Debug, Clone)]
pub(super) struct History {
    stretches: Vec<Stretch>,
    pub(super) end: Board,
    /// The first of the solver's or a list's moves that the player has played again by hand.
    pub(super) retraced: Option<u128>,
    pub(super) ways: KeptWays,
}

impl History {
    pub(super) fn new(start: Board) -> Self {
        Self { stretches: Vec::new(), end: start, retraced: None, ways: KeptWays::default() }
    }

    pub(super) fn len(&self) -> u128 {
        self.stretches.last().map_or(0, |last| last.offset + last.moves.len())
    }

    /// How many moves are a list's. They come before all others.
    pub(super) fn list_length(&self) -> u128 {
        let is_a_lists = |stretch: &Stretch| matches!(stretch.moves, Moves::Listed(Mover::List, _));
        let first_other = self.stretches.get(self.stretches.partition_point(is_a_lists));
        first_other.map_or(self.len(), |stretch| stretch.offset)
    }

    pub(super) fn stretches(&self) -> impl Iterator<Item = &Moves> {
        self.stretches.iter().map(|stretch| &stretch.moves)
    }

    /// The runs of moves that are not the solver's: how many moves come before each, the
    /// position that those leave, and its own.
    pub(super) fn fallible_runs(&self) -> impl Iterator<Item = (u128, Board, &[Move])> {
        self.stretches.iter().filter_map(|stretch| match &stretch.moves {
            Moves::Listed(Mover::Player | Mover::List, moves) => {
                Some((stretch.offset, stretch.board, &moves[..]))
            }
            _ => None,
        })
    }

    /// The number of the last move that was made by hand.
    pub(super) fn last_by_hand(&self) -> Option<u128> {
        let own = self.stretches.iter().rfind(|stretch| stretch.moves.is_by_hand());
        own.map(|own| own.offset + own.moves.len()).max(self.retraced.map(|index| index + 1))
    }

    pub(super) fn count_by_hand(&self) -> u128 {
        self.stretches().filter(|moves| moves.is_by_hand()).map(Moves::len).sum()
    }

    /// Notes that the move at `index`, if there is one, has been played again by hand.
    pub(super) fn retrace(&mut self, index: u128) {
        if index < self.len() && self.has_given_moves(index..index + 1) {
            self.retraced = Some(self.retraced.map_or(index, |first| first.min(index)));
        }
    }

    pub(super) fn get(&self, index: u128) -> Option<Move> {
        let (stretch, within) = self.stretches_from(index).next()?;
        match &stretch.moves {
            Moves::Listed(_, moves) => Some(moves[within as usize]),
            Moves::Counted(solution, _) => solution.get(within),
        }
    }

    pub(super) fn is_the_solvers(&self, index: u128) -> bool {
        let moves = self.stretches_from(index).next().map(|(stretch, _)| &stretch.moves);
        matches!(moves, Some(Moves::Counted(..) | Moves::Listed(Mover::Solver, _)))
    }

    pub(super) fn board_at(&self, index: u128) -> Board {
        let Some((stretch, within)) = self.stretches_from(index).next() else { return self.end };
        match &stretch.moves {
            Moves::Listed(_, moves) => {
                moves[..within as usize].iter().copied().fold(stretch.board, Board::after)
            }
            Moves::Counted(solution, _) => solution.board_after(within).unwrap_or(self.end),
        }
    }

    pub(super) fn moves_from(&self, index: u128) -> impl Iterator<Item = Move> {
        self.stretches_from(index).flat_map(|(stretch, within)| -> Box<dyn Iterator<Item = Move>> {
            match &stretch.moves {
                Moves::Listed(_, moves) => Box::new(moves[within as usize..].iter().copied()),
                Moves::Counted(solution, count) => Box::new(
                    (within..*count).zip(solution.moves_from(within)).map(|(_, step)| step),
                ),
            }
        })
    }

    /// Whether any of these moves is the solver's or a list's.
    pub(super) fn has_given_moves(&self, range: Range<u128>) -> bool {
        self.stretches_from(range.start)
            .take_while(|(stretch, within)| stretch.offset + within < range.end)
            .any(|(stretch, _)| !stretch.moves.is_by_hand())
    }

    /// For how many moves, up to `most`, the history from `index` on follows `solution`.
    pub(super) fn agreement(&self, index: u128, solution: &Solution, most: u128) -> u128 {
        let mut shared = 0;
        for (stretch, within) in self.stretches_from(index) {
            let rest = stretch.moves.len() - within;
            let agreed = match &stretch.moves {
                Moves::Counted(..) => rest,
                Moves::Listed(_, moves) => {
                    let pairs = moves[within as usize..].iter().zip(solution.moves_from(shared));
                    pairs.take_while(|(played, best)| *played == best).count() as u128
                }
            };
            shared += agreed;
            if agreed < rest || shared >= most {
                break;
            }
        }
        shared.min(most)
    }

    /// Adds a move that is known to be legal at the end.
    pub(super) fn push(&mut self, step: Move, mover: Mover) {
        match self.stretches.last_mut().map(|last| &mut last.moves) {
            Some(Moves::Listed(by, moves)) if *by == mover && moves.len() < LONGEST_LIST => {
                moves.push(step)
            }
            _ => self.begin_stretch(Moves::Listed(mover, vec![step])),
        }
        self.end.carry(step);
    }

    /// Adds the first `count` moves of the solver's way from the end, which must have that many.
    pub(super) fn extend(&mut self, solution: Solution, count: u128) {
        if self.end.peg_count() > MIN_PEGS {
            // Several ways are shortest here. Listing the moves keeps a saved game the
            // same even if a later solver prefers another.
            solution.moves().take(count as usize).for_each(|step| self.push(step, Mover::Solver));
            return;
        }
        let end = solution.board_after(count).unwrap_or(self.end);
        match self.stretches.last_mut().map(|last| &mut last.moves) {
            Some(Moves::Counted(_, so_far)) => *so_far += count,
            _ => self.begin_stretch(Moves::Counted(solution, count)),
        }
        self.end = end;
    }

    pub(super) fn truncate(&mut self, length: u128) {
        if length >= self.len() {
            return;
        }
        self.ways.truncate(length);
        self.retraced.take_if(|index| *index >= length);
        self.end = self.board_at(length);
        self.stretches.truncate(self.stretches.partition_point(|stretch| stretch.offset < length));
        if let Some(last) = self.stretches.last_mut() {
            let kept = last.moves.len().min(length - last.offset);
            match &mut last.moves {
                Moves::Listed(_, moves) => moves.truncate(kept as usize),
                Moves::Counted(_, count) => *count = kept,
            }
        }
    }

    fn begin_stretch(&mut self, moves: Moves) {
        self.stretches.push(Stretch { offset: self.len(), board: self.end, moves });
    }

    /// The stretches that hold the moves from `index` on, and where in each those begin.
    fn stretches_from(&self, index: u128) -> impl Iterator<Item = (&Stretch, u128)> {
        let first =
            self.stretches.partition_point(|stretch| stretch.offset + stretch.moves.len() <= index);
        self.stretches[first..]
            .iter()
            .map(move |stretch| (stretch, index.saturating_sub(stretch.offset)))
    }
}
