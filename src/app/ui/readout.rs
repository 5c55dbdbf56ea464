//! The words under the board.

use super::live::View;
use crate::{
    app::{theme::Paint, validation::Remark},
    game::{Game, Refusal, Replay},
    puzzle::{MIN_PEGS, Move, Peg, Plate},
    words::{brief, briefly_counted, counted, grouped, span},
};

/// What is happening now, and the colour to say it in.
pub(super) fn status(view: &View) -> (String, Paint) {
    let game = &view.game;
    match (view.hand.held(), &*view.remark, game.last_move()) {
        (_, &Remark::Hint(best), _) => (hint_text(best, game), Paint::AccentText),
        (_, Remark::Refusal(why @ (Refusal::Illegal(_) | Refusal::IllegalInList(_))), _) => {
            (why.to_string(), Paint::Warning)
        }
        (_, Remark::Refusal(why), _) => (why.to_string(), Paint::Text),
        (Some((plate, from)), ..) => {
            holding(game, plate, from, view.aim.peg.filter(|_| view.hand.follows_pointer()))
        }
        (.., Some(step))
            if game.followed_list().is_some_and(|list| list.is_wasted(game.cursor())) =>
        {
            (format!("{}   (wasted)", describe(step, game)), Paint::Warning)
        }
        (.., Some(step)) => (describe(step, game), Paint::Text),
        (.., None) => (
            game.followed_list().map_or_else(|| invitation(view), |list| summary(game, list)),
            Paint::Text,
        ),
    }
}

/// How far along the game is, and how long the solver would take over the rest.
pub(super) fn progress(view: &View) -> String {
    let game = &view.game;
    let Some(upcoming) = game.upcoming_count() else {
        return "Working out the solution…".to_owned();
    };
    let left = view.solver.limit().unwrap_or(upcoming);
    let time = span(left as f64 / view.solver.rate());
    let place = format!("Move {}", grouped(game.cursor()));
    // A long move number leaves room only for the short wording.
    match (left, view.solver.is_playing() || game.cursor() > 999_999_999) {
        (0, _) if game.is_solved() => format!("Solved in {}", counted(game.cursor(), "move")),
        (0, _) => format!("The list ends with {} to go", brief(game.remaining().unwrap_or(0))),
        (_, true) => format!("{place}  ·  {time} left"),
        (_, false) => format!("{place}  ·  {time} to watch the rest"),
    }
}

pub fn hint_text(best: Move, game: &Game) -> String {
    let remaining = game.remaining().unwrap_or(0);
    let verb = if remaining == 1 { "remains" } else { "remain" };
    format!("{best}  ·  {} {verb}", briefly_counted(remaining, "move"))
}

fn describe(step: Move, game: &Game) -> String {
    let way = format!("Plate {}   from {}   to {}", step.plate(), step.from(), step.to());
    if game.puzzle().peg_count() == MIN_PEGS {
        format!("{way}   through {}", step.from().third(step.to()))
    } else {
        way
    }
}

fn holding(game: &Game, plate: Plate, from: Peg, over: Option<Peg>) -> (String, Paint) {
    let Some(to) = over.filter(|&peg| peg != from) else {
        return (format!("Choose a peg for plate {plate}"), Paint::Text);
    };
    match game.board().check(Move::new(plate, from, to), game.puzzle().rules()) {
        Ok(()) => (format!("Drop plate {plate} on peg {to}"), Paint::Text),
        Err(why) => (why.to_string(), Paint::Warning),
    }
}

fn invitation(view: &View) -> String {
    let puzzle = view.game.puzzle();
    if view.solver.is_playing() {
        format!("Watch every plate go to peg {}", puzzle.goal())
    } else {
        format!(
            "Bring every plate to {}: drag, click, or press 1 to {}",
            puzzle.goal(),
            puzzle.peg_count()
        )
    }
}

fn summary(game: &Game, list: &Replay) -> String {
    let moves = counted(game.length(), "move");
    match (list.illegal(), list.wasted().first()) {
        (Some(illegal), _) => {
            format!("A list of {moves}, then an illegal one on line {}", illegal.line)
        }
        (None, Some(first)) => format!("A list of {moves}; move {first} is the first wasted"),
        (None, None) => format!("A list of {moves}, none of them wasted"),
    }
}
