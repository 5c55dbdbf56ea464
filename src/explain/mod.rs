//! Why a solution works: what the Learn panel shows, and the reason for a hint. No Bevy, no I/O.

pub mod counter;
pub mod goals;
pub mod map;
pub mod parting;
pub mod reason;
pub mod recursion;
pub mod stages;

use crate::{
    game::Game,
    puzzle::{Board, MIN_PEGS, Move, Peg, Puzzle, Rules},
};

/// Whether the textbook recursion and the binary counter describe this puzzle at all.
pub fn is_textbook(puzzle: &Puzzle) -> bool {
    puzzle.rules() == Rules::Classic
        && puzzle.peg_count() == MIN_PEGS
        && puzzle.tower_goal().is_some()
}

/// A place on the shortest way from a tower to the goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IdealPlace {
    pub plates: u8,
    pub from: Peg,
    pub to: Peg,
    /// The moves of that way that lead here. After a detour the player has made more.
    pub moves: u128,
}

impl IdealPlace {
    /// `None` off the ideal path, and for a puzzle that has none.
    ///
    /// A puzzle that starts on such a way keeps to that one. Any other may join the way from
    /// either peg.
    pub fn of(puzzle: &Puzzle, board: Board) -> Option<Self> {
        let to = puzzle.tower_goal().filter(|_| is_textbook(puzzle))?;
        match Self::on_either_way(puzzle.start(), to) {
            Some(start) => Self::on_way(board, start.from, to),
            None => Self::on_either_way(board, to),
        }
    }

    /// The same, but for a solved scramble: its last move tells which way it came by.
    pub fn in_game(game: &Game) -> Option<Self> {
        Self::of(game.puzzle(), game.board()).or_else(|| {
            let last = game.last_move().filter(|_| game.is_solved())?;
            let before = Self::of(game.puzzle(), game.board().after(last.reversed()))?;
            Some(Self { moves: before.total(), ..before })
        })
    }

    /// The two ways to a peg share only their end, which is therefore on neither in particular.
    fn on_either_way(board: Board, to: Peg) -> Option<Self> {
        let mut sources = board.pegs().filter(|&from| from != to && board.tower_peg() != Some(to));
        sources.find_map(|from| Self::on_way(board, from, to))
    }

    fn on_way(board: Board, from: Peg, to: Peg) -> Option<Self> {
        // Each plate is on its call's source or its target, and that is one bit of the count.
        let (mut source, mut target, mut moves) = (from, to, 0);
        for plate in board.plates().rev() {
            let spare = source.third(target);
            match board.peg_of(plate) {
                peg if peg == source => target = spare,
                peg if peg == target => (source, moves) = (spare, moves + u128::from(plate.bit())),
                _ => return None,
            }
        }
        Some(Self { plates: board.plate_count(), from, to, moves })
    }

    /// The moves in the whole way.
    pub fn total(self) -> u128 {
        (1 << self.plates) - 1
    }

    /// The move of the way that leads here.
    pub fn last_move(self) -> Option<Move> {
        recursion::Stack::at(self).calls().last()?.carried().filter(|_| self.moves > 0)
    }
}
