//! The two lines over the board that say what is happening.

use bevy::prelude::*;

use super::replay;
use crate::{
    app::{
        engine::environment::Environment,
        gameplay::{Aim, CurrentGame, Remark, Solver, wording},
        theme::{prelude::*, text::LocalizedText},
    },
    game::{Game, Refusal},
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
    let has_room = shown_if(move |game: &CurrentGame| {
        game.shows_controls() || form == Form::Wide && !game.shows_card()
    });
    ui.spawn((Node { justify_content: JustifyContent::Center, ..node }, has_room)).with_children(
        |ui| {
            let is_told = shown_if(CurrentGame::shows_controls);
            ui.spawn((column(2.0), is_told)).with_children(|ui| {
                ui.spawn((
                    lines.map(|lines| LocalizedText(lines.headline)),
                    lines.map(|lines| Ink(lines.headline_paint)),
                    // The tutorial's lines and the hints are there to be read.
                    lines.map(move |lines| match (lines.headline_paint, form) {
                        (Paint::AccentText, Form::Wide) => Type::Subheading,
                        _ => Type::Strong,
                    }),
                    Type::Strong,
                    centred(),
                ));
                ui.spawn((
                    lines.map(|lines| LocalizedText(lines.detail)),
                    Ink(Paint::DimText),
                    Type::Small,
                    centred(),
                ));
            });
        },
    );
    replay::list_lines(ui);
}

struct Lines {
    headline: Phrase,
    detail: Phrase,
    headline_paint: Paint,
}

impl Lines {
    fn new(headline: Phrase, detail: Phrase, headline_paint: Paint) -> Self {
        Self { headline, detail, headline_paint }
    }
}

fn lines(game: &CurrentGame, aim: &Aim, solver: &Solver, environment: &Environment) -> Lines {
    let (hand, remark) = (game.hand(), game.remark());
    let progress = if game.is_watching() || game.is_replay() {
        progress(game, solver)
    } else {
        Phrase::Nothing
    };
    let coaching = wording::coaching(game).filter(|_| !game.is_watching());
    let over = aim.peg.filter(|_| hand.follows_pointer());
    let holding = hand.held().map(|(plate, from)| holding(game, plate, from, over));
    match (remark, coaching.clone(), holding, game.last_move()) {
        (&Remark::Hint(best), ..) => {
            let [what, why] = wording::hint(best, game);
            Lines::new(what, why, Paint::AccentText)
        }
        (Remark::EarlierList, ..) => {
            Lines::new(say!("list-earlier"), Phrase::Nothing, Paint::DimText)
        }
        (Remark::Refusal(Refusal::IllegalInList(illegal)), ..) => {
            let [which, why] = wording::illegal_in_list(illegal, game);
            Lines::new(which, why, Paint::Warning)
        }
        (Remark::Refusal(why), ..) => {
            let paint =
                if matches!(why, Refusal::Illegal(_)) { Paint::Warning } else { Paint::Text };
            Lines::new(
                wording::refusal(why, game),
                coaching.map_or(progress, |[line, _]| line),
                paint,
            )
        }
        (_, Some([line, more]), ..) => Lines::new(line, more, Paint::AccentText),
        (_, _, Some((words, paint)), _) => Lines::new(words, Phrase::Nothing, paint),
        (.., Some(step))
            if game.followed_list().is_some_and(|list| list.is_wasted(game.cursor())) =>
        {
            Lines::new(
                Phrase::facts([wording::played(step), say!("wasted")]),
                progress,
                Paint::Warning,
            )
        }
        (.., Some(step)) => Lines::new(
            described(step, game),
            progress,
            if game.is_watching() { Paint::Text } else { Paint::DimText },
        ),
        (.., None) => match game.followed_list() {
            Some(list) => {
                Lines::new(replay::verdict(game, list), replay::first_slip(list), Paint::Text)
            }
            None if game.is_watching() => Lines::new(task(game), progress, Paint::Text),
            None => Lines::new(task(game), advice(game, environment), Paint::Text),
        },
    }
}

fn task(game: &Game) -> Phrase {
    game.puzzle().tower_goal().map_or(say!("task-pattern"), |goal| say!("task-tower", goal = goal))
}

fn advice(game: &Game, environment: &Environment) -> Phrase {
    match game.level() {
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
