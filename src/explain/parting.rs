//! Where a list of moves and the procedure go different ways.

use super::place::IdealPlace;
use crate::{game::Game, puzzle::Move};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Parting {
    /// How many of the list's moves come before it.
    pub after: u128,
    pub how: How,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum How {
    /// The list makes another move. With no `ideal` one, the procedure has finished.
    Differs {
        listed: Move,
        ideal: Option<Move>,
    },
    Illegal,
    StopsShort,
    /// The two end together.
    Never,
}

impl Parting {
    /// On the ideal path the next one, and off it the first. `None` unless a list is being
    /// followed that is on that path, or began there.
    pub fn of(game: &Game) -> Option<Self> {
        let (list, puzzle) = (game.followed_list()?, game.puzzle());
        let (place, cursor) = match IdealPlace::of(puzzle, game.board()) {
            Some(place) => (place, game.cursor()),
            None => (IdealPlace::of(puzzle, puzzle.start())?, 0),
        };
        // The ideal path is the only shortest way, so the first wasted move is the one that leaves it.
        let wasted = &list.report.wasted;
        let next = wasted.get(wasted.partition_point(|&number| u128::from(number) <= cursor));
        if let Some(slip) = next.and_then(|&number| game.slip(number.into())) {
            let how = How::Differs { listed: slip.played, ideal: slip.best };
            return Some(Self { after: slip.number - 1, how });
        }
        let how = match list.report.illegal {
            Some(_) => How::Illegal,
            None if place.moves + (game.length() - cursor) < place.total() => How::StopsShort,
            None => How::Never,
        };
        Some(Self { after: game.length(), how })
    }
}
