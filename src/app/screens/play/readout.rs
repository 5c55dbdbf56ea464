//! The two lines over the board that say what is happening.

use bevy::prelude::*;

use super::{footer::Footer, replay};
use crate::{
    app::{
        engine::environment::Environment,
        gameplay::{Aim, CurrentGame, Hand, Remark, Solver, wording},
        theme::{prelude::*, text::LocalizedText},
    },
    game::{Game, Refusal},
    levels::{Challenge, Level},
    puzzle::{MIN_PEGS, Move, Peg, Plate, Rules},
};

pub(super) fn readout(ui: &mut Builder, form: Form) {
    // Room is kept for the usual lines, so that they do not move the board.
    let node = match form {
        Form::Wide => Node { min_height: px(46), ..stretched(column(2.0)) },
        Form::Short => Node { min_height: px(32), ..stretched(column(0.0)) },
        Form::Narrow => Node { min_height: px(50), ..column(1.0) },
    };
    let lines = live(lines);
    let has_room =
        shown_if(move |footer: &Footer| form == Form::Wide || matches!(footer, Footer::Controls));
    ui.spawn((Node { justify_content: JustifyContent::Center, ..node }, has_room)).with_children(
        |ui| {
            let is_told = shown_if(|footer: &Footer| matches!(footer, Footer::Controls));
            ui.spawn((column(2.0), is_told)).with_children(|ui| {
                ui.spawn((
                    lines.map(|lines| LocalizedText(lines.0)),
                    lines.map(|lines| Ink(lines.2)),
                    // The tutorial's lines and the hints are there to be read.
                    lines.map(move |lines| match (lines.2, form) {
                        (Paint::AccentText, Form::Wide) => Type::Subheading,
                        _ => Type::Strong,
                    }),
                    Type::Strong,
                    centred(),
                ));
                ui.spawn((
                    lines.map(|lines| LocalizedText(lines.1)),
                    Ink(Paint::DimText),
                    Type::Small,
                    centred(),
                ));
            });
        },
    );
    replay::list_lines(ui);
}

/// What is happening, more about it, and the colour for the first.
struct Lines(Phrase, Phrase, Paint);

fn lines(
    game: &CurrentGame,
    hand: &Hand,
    aim: &Aim,
    remark: &Remark,
    solver: &Solver,
    environment: &Environment,
) -> Lines {
    let progress = if solver.is_watching() || game.is_replay() {
        progress(game, solver)
    } else {
        Phrase::Nothing
    };
    let coaching = wording::coaching(game).filter(|_| !solver.is_watching());
    let over = aim.peg.filter(|_| hand.follows_pointer());
    let holding = hand.held().map(|(plate, from)| holding(game, plate, from, over));
    match (remark, coaching.clone(), holding, game.last_move()) {
        (&Remark::Hint(best), ..) => {
            let [what, why] = wording::hint(best, game);
            Lines(what, why, Paint::AccentText)
        }
        (Remark::Refusal(Refusal::IllegalInList(illegal)), ..) => {
            let [which, why] = wording::illegal_in_list(illegal, game);
            Lines(which, why, Paint::Warning)
        }
        (Remark::Refusal(why), ..) => {
            let paint =
                if matches!(why, Refusal::Illegal(_)) { Paint::Warning } else { Paint::Text };
            Lines(wording::refusal(why, game), coaching.map_or(progress, |[line, _]| line), paint)
        }
        (_, Some([line, more]), ..) => Lines(line, more, Paint::AccentText),
        (_, _, Some((words, paint)), _) => Lines(words, Phrase::Nothing, paint),
        (.., Some(step))
            if game.followed_list().is_some_and(|list| list.is_wasted(game.cursor())) =>
        {
            Lines(Phrase::facts([wording::played(step), say!("wasted")]), progress, Paint::Warning)
        }
        (.., Some(step)) => Lines(
            described(step, game),
            progress,
            if solver.is_watching() { Paint::Text } else { Paint::DimText },
        ),
        (.., None) => match game.followed_list() {
            Some(list) => Lines(replay::verdict(game, list), replay::first_slip(list), Paint::Text),
            None if solver.is_watching() => Lines(task(game), progress, Paint::Text),
            None => Lines(task(game), advice(game, environment), Paint::Text),
        },
    }
}

fn level(game: &Game) -> Option<Level> {
    match game.challenge()? {
        Challenge::Level(level) => Some(level),
        Challenge::Daily(_) => None,
    }
}

fn task(game: &Game) -> Phrase {
    game.puzzle().tower_goal().map_or(say!("task-pattern"), |goal| say!("task-tower", goal = goal))
}

fn advice(game: &Game, environment: &Environment) -> Phrase {
    match level(game) {
        Some(level) => {
            let rules = game.puzzle().rules();
            let is_new = level.number() == 1 && rules != Rules::Classic;
            let rule = if is_new { wording::rule_sentence(rules) } else { Phrase::Nothing };
            Phrase::sentences([rule, say!(format!("level-{level}-idea"))])
        }
        None if environment.uses_touch => say!("how-by-touch"),
        None => say!("how-by-mouse", last = game.puzzle().peg_count()),
    }
}

/// Only the classic recursion has a spare peg.
fn described(step: Move, game: &Game) -> Phrase {
    let puzzle = game.puzzle();
    let has_spare = game.last_move_is_the_solvers()
        && puzzle.rules() == Rules::Classic
        && puzzle.peg_count() == MIN_PEGS;
    let spare = has_spare.then(|| say!("spare-peg", peg = step.from().third(step.to())));
    Phrase::facts([wording::played(step), spare.unwrap_or_default()])
}

fn holding(game: &Game, plate: Plate, from: Peg, over: Option<Peg>) -> (Phrase, Paint) {
    let Some(to) = over.filter(|&peg| peg != from) else {
        return (say!("choose-a-peg", plate = plate), Paint::Text);
    };
    match game.board().check(Move::new(plate, from, to), game.puzzle().rules()) {
        Ok(()) => (say!("drop-here", plate = plate, peg = to), Paint::Text),
        Err(why) => (wording::illegal_move(why), Paint::Warning),
    }
}

/// How far along the game is, and how long the solver would take over the rest.
fn progress(game: &Game, solver: &Solver) -> Phrase {
    let Some(upcoming) = game.upcoming_count() else { return say!("solver-pending") };
    let left = solver.limit().unwrap_or(upcoming);
    let time = Value::Span(left as f64 / solver.rate());
    let time = match (left, game.followed_list()) {
        (0, Some(list)) => return replay::verdict(game, list),
        (0, None) if game.is_solved() => return say!("solved-in", n = game.cursor()),
        _ if solver.is_playing() => say!("time-left", time = time),
        _ => say!("time-to-watch", time = time),
    };
    Phrase::facts([say!("move-number", number = game.cursor()), time])
}
