//! A shortest way to the target, to be read at any move.

use std::{collections::VecDeque, iter, sync::Arc};

use super::routes::Part;
use super::three_pegs::{Outline, Spread, ThreePegs};
use crate::puzzle::{Board, Move, Plate};

/// A shortest way from a position to the target.
///
/// On three pegs any move of it is found in time that grows with the plates, not with the
/// moves. There is only one way to a tower. Another target may have two, and then this is the
/// one in which the largest plate that moves does so once. On more pegs there are several, and
/// which of them is given may differ between releases.
///
/// ```
/// let solution = hanoi::puzzle::Puzzle::classic(64)?.solve();
/// assert_eq!(solution.len(), 18_446_744_073_709_551_615);
///
/// let halfway = solution.get(solution.len() / 2).unwrap();
/// assert_eq!(halfway.to_string(), "Move plate 64 from A to C");
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solution {
    start: Board,
    length: u128,
    way: Way,
}

#[derive(Debug, Clone)]
enum Way {
    Computed(ThreePegs, Outline),
    Listed(Arc<[Move]>),
}

impl Solution {
    pub(super) fn computed(solver: ThreePegs, start: Board) -> Self {
        match solver.outline(start) {
            Some((outline, length)) => Self { start, length, way: Way::Computed(solver, outline) },
            None => Self::listed(Arc::default(), start),
        }
    }

    pub(super) fn listed(moves: Arc<[Move]>, start: Board) -> Self {
        Self { start, length: moves.len() as u128, way: Way::Listed(moves) }
    }

    pub(crate) fn start(&self) -> Board {
        self.start
    }

    /// What is left of a listed way after some legal moves. Those that leave it have to be
    /// undone first.
    pub(crate) fn after(&self, played: impl IntoIterator<Item = Move>) -> Self {
        let mut played = played.into_iter().peekable();
        let (Way::Listed(moves), Some(_)) = (&self.way, played.peek()) else { return self.clone() };
        let (mut board, mut rest) = (self.start, VecDeque::from(moves.to_vec()));
        for step in played {
            board.carry(step);
            // A plate that was to move next goes straight to where it was bound.
            let bound_for =
                rest.front().filter(|next| next.plate() == step.plate()).map(|next| next.to());
            if bound_for.is_some() {
                rest.pop_front();
            }
            if bound_for != Some(step.to()) {
                let onward = bound_for.unwrap_or(step.from());
                rest.push_front(Move::new(step.plate(), step.to(), onward));
            }
        }
        Self::listed(Vec::from(rest).into(), board)
    }

    /// How many moves it takes.
    pub fn len(&self) -> u128 {
        self.length
    }

    /// Whether the start is solved already.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// The move at `index`, counting from 0, or `None` past the end.
    pub fn get(&self, index: u128) -> Option<Move> {
        if let Way::Listed(moves) = &self.way {
            return moves.get(usize::try_from(index).ok()?).copied();
        }
        // A plate's own move comes before the tower that follows it, so the nearest part
        // ahead is always a single move.
        let mut nearest = None;
        self.seek(index, |part| nearest = Some(part))?;
        match nearest? {
            Part::Single(step) => Some(step),
            Part::Tower { .. } => None,
        }
    }

    /// The position after so many moves, or `None` past the end.
    ///
    /// ```
    /// let solution = hanoi::puzzle::Puzzle::classic(4)?.solve();
    /// assert_eq!(solution.board_after(5).unwrap().to_string(), "4,1/3/2");
    /// # Ok::<(), hanoi::puzzle::PuzzleError>(())
    /// ```
    pub fn board_after(&self, moves: u128) -> Option<Board> {
        self.seek(moves, |_| {}).map(|(board, _)| board)
    }

    /// Every move, in order and in constant memory.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.moves_from(0)
    }

    /// The moves from `index` on, without walking those before it.
    pub fn moves_from(&self, index: u128) -> impl Iterator<Item = Move> + use<> {
        self.parts_from(index, 0).filter_map(|part| match part {
            Part::Single(step) => Some(step),
            Part::Tower { .. } => None,
        })
    }

    /// The moves from `index` on, with towers of up to `tallest` plates left whole.
    pub(crate) fn parts_from(
        &self,
        index: u128,
        tallest: u8,
    ) -> impl Iterator<Item = Part> + use<> {
        let mut stack = Vec::new();
        let mut spread = self.seek(index, |part| stack.push(part)).and_then(|(_, spread)| spread);
        let way = self.way.clone();
        iter::from_fn(move || {
            loop {
                match (stack.pop(), &way) {
                    (None, Way::Computed(solver, _)) => spread = solver.unfold(spread?, &mut stack),
                    (Some(Part::Tower { height: 0, .. }), _) => {}
                    (Some(Part::Tower { height, from, to }), Way::Computed(solver, _))
                        if height > tallest =>
                    {
                        solver.split(Plate::new(height)?, from, to, &mut stack);
                    }
                    (part, _) => return part,
                }
            }
        })
    }

    /// The position after `played` moves. `ahead` is given the rest, last part first, but for
    /// the spread that ends it.
    fn seek(&self, played: u128, ahead: impl FnMut(Part)) -> Option<(Board, Option<Spread>)> {
        (played <= self.length).then(|| match &self.way {
            Way::Computed(solver, outline) => solver.seek(self.start, *outline, played, ahead),
            Way::Listed(moves) => {
                let (behind, rest) = moves.split_at(played as usize);
                rest.iter().rev().copied().map(Part::Single).for_each(ahead);
                (behind.iter().copied().fold(self.start, Board::after), None)
            }
        })
    }
}
