//! Frame and Stewart's three stages, which carry a tower on four pegs or more.

use std::ops::RangeInclusive;

use crate::game::Game;
use crate::puzzle::frame_stewart::{best_splits, tower_moves};
use crate::puzzle::{Board, MIN_PEGS, Peg, Puzzle};

/// One stage: a smaller tower, carried from one peg to another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stage {
    /// Their numbers.
    pub plates: RangeInclusive<u8>,
    pub from: Peg,
    pub to: Peg,
    /// How many pegs it may use.
    pub pegs: u8,
    pub moves: u128,
}

/// To park the smallest plates, to carry the rest without that peg, and to bring the first back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stages {
    pub stages: [Stage; 3],
    /// The index of the stage that the board is in. `None` once it is solved.
    pub current: Option<usize>,
}

impl Stages {
    /// `None` unless two plates or more go from a tower to another, on four pegs or more.
    ///
    /// Several counts of plates, and any spare peg, are equally good for parking. This gives
    /// the choice that the game has made, or that its solver would make from here.
    pub fn of(game: &Game) -> Option<Self> {
        let (puzzle, board) = (game.puzzle(), game.board());
        let (from, to) = (puzzle.start().tower_peg()?, puzzle.tower_goal()?);
        let (plates, pegs) = (puzzle.plate_count(), puzzle.peg_count());
        if pegs == MIN_PEGS || from == to {
            return None;
        }
        let spares = board.pegs().filter(|peg| ![from, to].contains(peg));
        let choices = spares.flat_map(|peg| best_splits(plates, pegs).map(move |top| (peg, top)));
        let halfway = halfway(game, puzzle);
        let (spare, parked) = choices.min_by_key(|&(peg, parked)| {
            halfway.is_none_or(|it| it.set_on(peg) != (1 << parked) - 1)
        })?;

        let stage = |plates: RangeInclusive<u8>, from, to, pegs| Stage {
            moves: tower_moves(plates.len() as u8, pegs),
            plates,
            from,
            to,
            pegs,
        };
        let stages = [
            stage(1..=parked, from, spare, pegs),
            stage(parked + 1..=plates, from, to, pegs - 1),
            stage(1..=parked, spare, to, pegs),
        ];
        let are_on = |stage: &Stage, peg| {
            board.stack(peg).filter(|it| stage.plates.contains(&it.number())).count()
                == stage.plates.len()
        };
        // The bounds are loose, because a shortest way may begin a stage before the last has ended.
        let current = match (are_on(&stages[0], spare), are_on(&stages[1], to)) {
            (true, false) => 1,
            _ if puzzle.settled(board).next().is_some() => 2,
            _ => 0,
        };
        Some(Self { current: (!game.is_solved()).then_some(current), stages })
    }
}

/// The board as the largest plate reaches the goal, in the moves just made or those to come.
fn halfway(game: &Game, puzzle: &Puzzle) -> Option<Board> {
    let reach = tower_moves(puzzle.plate_count(), puzzle.peg_count());
    let (mut board, played) = game.played_since(game.cursor().saturating_sub(reach));
    let boards = played.chain(game.upcoming(reach as usize)).filter_map(|step| {
        board.carry(step);
        (step.plate().number() == puzzle.plate_count()).then_some(board)
    });
    boards.last()
}
