//! Ghost plates that act out a level's new rule, until the player lifts a real one.
//!
//! The game itself never changes, so nothing waits for this.

use super::flight::{Leg, Shape};
use super::layout::{Layout, Spot};
use super::marks::{Mark, Pen};
use crate::app::gameplay::prelude::*;
use crate::app::{engine::wake::Renderer, gameplay::Mode};

/// How often the moves are acted out. After that they stay as arrows, and the game can rest.
const SHOWINGS: f32 = 2.0;
/// In seconds: the time for one move, and the pause before and after each showing.
const MOVE_TIME: f32 = 1.5;
const PAUSE: f32 = 0.6;
/// The share of a move's time in which its plate is moving.
const MOVING_SHARE: f32 = 0.8;

/// The moves on show, and when they began.
pub(super) struct Showing {
    moves: &'static [Move],
    since: Duration,
}

pub(super) fn demonstrate(
    game: Res<CurrentGame>,
    (layout, theme, time): (Res<Layout>, Res<Theme>, Res<Time<Real>>),
    (reduced_motion, renderer): (Res<ReducedMotion>, Res<Renderer>),
    mut showing: Local<Option<Showing>>,
    mut sketch: Sketch<(Vec<Mark>, Layout, Theme)>,
    mut wake: ResMut<Wake>,
) {
    let (board, rules, now) = (game.board(), game.puzzle().rules(), time.elapsed());
    let is_quiet = game.hand().held().is_none() && matches!(game.remark(), Remark::None);
    // A review or a watch that passes the position has its own things to show.
    let is_idle = is_quiet && *game.mode() == Mode::Playing && !game.is_replay();
    let is_seen = layout.is_shown && renderer.has_drawn();
    let moves = game.level().filter(|_| is_idle && is_seen).and_then(|it| it.demonstration(board));
    if showing.as_ref().map(|showing| showing.moves) != moves {
        *showing = moves.map(|moves| Showing { moves, since: now });
    }
    let marks = showing.as_ref().map(|&Showing { moves, since }| {
        let length = MOVE_TIME * moves.len() as f32 + PAUSE * 2.0;
        let seconds = (now - since).as_secs_f32();
        if seconds >= length * SHOWINGS || reduced_motion.0 {
            return as_arrows(moves, board, rules);
        }
        wake.now();
        in_motion(moves, &game, (seconds % length - PAUSE) / MOVE_TIME, &layout)
    });
    let key = marks.map(|marks| (marks, *layout, *theme));
    sketch.update("Demonstration", Layer::Marks, key, |(marks, ..), canvas, _| {
        let mut pen = Pen::new(canvas, &layout, &theme, board);
        marks.iter().for_each(|&mark| pen.draw(mark));
    });
}

/// The still version: an arrow for each move that the rules allow.
fn as_arrows(moves: &[Move], mut board: Board, rules: Rules) -> Vec<Mark> {
    let allowed = moves.iter().copied().filter(|&step| board.apply(step, rules).is_ok());
    allowed.map(Mark::Arrow).collect()
}

/// The ghosts after `played` moves, which need not be a whole number.
fn in_motion(moves: &[Move], game: &Game, played: f32, layout: &Layout) -> Vec<Mark> {
    let (start, rules) = (game.board(), game.puzzle().rules());
    if played < 0.0 {
        return Vec::new();
    }
    let index = (played as usize).min(moves.len() - 1);
    let (step, mut board) = (moves[index], start);
    moves[..index].iter().for_each(|&earlier| _ = board.apply(earlier, rules));
    let plate = step.plate();
    let moved =
        board.plates().rev().filter(|&it| it != plate && board.peg_of(it) != start.peg_of(it));
    let mut marks: Vec<Mark> =
        moved.map(|it| Mark::Ghost(it, layout.resting_place(board, it))).collect();

    let (from, over) = (Spot::resting(board, plate), Spot::above(board, step.to()));
    let is_allowed = board.apply(step, rules).is_ok();
    let legs = if is_allowed {
        vec![Leg::fall(from, Spot::resting(board, plate), layout)]
    } else {
        vec![Leg::rise(from, over, layout), Leg::shake(over), Leg::fall(over, from, layout)]
    };
    let progress = ((played - index as f32) / MOVING_SHARE).min(1.0) * legs.len() as f32;
    let leg = (progress as usize).min(legs.len() - 1);
    let (centre, _) = legs[leg].at(progress - leg as f32, layout);
    marks.extend([Mark::Ghost(plate, centre), Mark::Fingertip(centre)]);
    if !is_allowed && !matches!(legs[leg].shape, Shape::Rise(_)) {
        marks.push(Mark::NoEntry(step.to()));
    }
    marks
}
