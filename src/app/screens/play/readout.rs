//! The lines over the board that say what is happening, and state any special rule.

use super::{fading::InView, one_key::is_one_key_on, replay};
use crate::app::input::prelude::*;
use crate::{app::gameplay::Aim, puzzle::MIN_PEGS};

pub(super) fn readout(ui: &mut Builder, form: Form) {
    // Room is kept for the usual lines, so that they do not move the board.
    let min_height = px(form.pick(56, 34, 68));
    let lines = live(lines);
    let has_room = shown_if(move |game: &CurrentGame| {
        game.shows_controls() || form == Form::Wide && !game.shows_card()
    });
    let rule = |game: &CurrentGame| wording::rule_sentence(game.puzzle().rules());
    let has_rule = shown_if(|game: &CurrentGame| game.puzzle().rules() != Rules::Classic);
    let whole = if form == Form::Narrow { column(0.0) } else { stretched(column(0.0)) };
    let headline = (
        lines.map(|lines| LocalizedText(lines.headline)),
        lines.map(|lines| Ink(lines.headline_paint)),
        lines.map(move |lines| match form {
            Form::Short => Type::Strong,
            _ if lines.is_title => Type::Heading,
            _ => Type::Subheading,
        }),
    );
    let detail = (lines.map(|lines| LocalizedText(lines.detail)), Ink(Paint::DimText));
    ui.spawn((whole, has_room)).with_children(|ui| {
        ui.spawn(Node { min_height, ..column(0.0).centred() }).with_child((
            column(2.0),
            shown_if(CurrentGame::shows_controls),
            children![(headline, Type::Strong, centred()), (detail, Type::Teaching, centred())],
        ));
        ui.spawn((text(rule, Type::Teaching, Paint::Text), centred(), has_rule));
    });
    replay::list_lines(ui);
}

struct Lines {
    headline: Phrase,
    detail: Phrase,
    headline_paint: Paint,
    is_title: bool,
}

impl Lines {
    fn new(headline: Phrase, detail: Phrase, headline_paint: Paint) -> Self {
        Self { headline, detail, headline_paint, is_title: false }
    }
}

fn lines(
    game: &CurrentGame,
    aim: &Aim,
    solver: &Solver,
    environment: &Environment,
    in_view: &InView,
    preferences: &Preferences,
) -> Lines {
    let (hand, remark) = (game.hand(), game.remark());
    let progress = if game.is_watching() || game.is_replay() {
        progress(game, solver, in_view)
    } else {
        Phrase::Nothing
    };
    let coaching = wording::coaching(game).filter(|_| !game.is_watching());
    let over = aim.peg.filter(|_| hand.follows_pointer());
    let holding = hand.held().map(|(plate, from)| holding(game, plate, from, over));
    let list = game.followed_list();
    let is_wasted = list.is_some_and(|it| it.is_for_this_puzzle() && it.is_wasted(game.cursor()));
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
            let detail = coaching.map_or(progress, |[line, _]| line);
            Lines::new(wording::refusal(why, game), detail, paint)
        }
        (_, Some([line, _]), Some((words, _)), _) => Lines::new(line, words, Paint::AccentText),
        (_, Some([line, more]), ..) => {
            // The first two levels also say how a plate is moved.
            let is_new = more.is_nothing() && game.level().is_some_and(|level| level.number() <= 2);
            let detail = if is_new { how_to_move(game, environment) } else { more };
            Lines::new(line, detail, Paint::AccentText)
        }
        (_, _, Some((words, paint)), _) => Lines::new(words, idea(game), paint),
        (.., Some(step)) if is_wasted => {
            let headline = Phrase::facts([wording::played(step), say!("wasted")]);
            Lines::new(headline, progress, Paint::Warning)
        }
        (.., Some(step)) if !progress.is_nothing() || game.last_move_is_the_solvers() => {
            Lines::new(described(step, game), progress, Paint::Text)
        }
        // The player knows what their own move was.
        (.., Some(_)) => Lines::new(Phrase::Nothing, idea(game), Paint::Text),
        (.., None) => match list {
            Some(list) => {
                Lines::new(replay::verdict(game, list), replay::first_slip(list), Paint::Text)
            }
            None if game.is_watching() => Lines::new(task(game), progress, Paint::Text),
            None if is_one_key_on(game, preferences) && game.level().is_none() => {
                Lines::new(task(game), say!("how-by-one-key"), Paint::Text)
            }
            None => opening(game, environment),
        },
    }
}

fn task(game: &Game) -> Phrase {
    game.puzzle().tower_goal().map_or(say!("task-pattern"), |goal| say!("task-tower", goal = goal))
}

/// What is said before the first move.
fn opening(game: &Game, environment: &Environment) -> Lines {
    match game.level() {
        Some(level) if level.number() == 1 => Lines {
            headline: wording::chapter_title(level.chapter()),
            detail: Phrase::facts([task(game), idea(game)]),
            headline_paint: Paint::AccentText,
            is_title: true,
        },
        Some(_) => Lines::new(task(game), idea(game), Paint::Text),
        None => Lines::new(task(game), how_to_move(game, environment), Paint::Text),
    }
}

fn idea(game: &Game) -> Phrase {
    game.level().map(|level| say!(format!("level-{level}-idea"))).unwrap_or_default()
}

fn how_to_move(game: &Game, environment: &Environment) -> Phrase {
    if environment.uses_touch {
        say!("how-by-touch")
    } else {
        say!("how-by-mouse", last = game.puzzle().peg_count())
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
fn progress(game: &Game, solver: &Solver, in_view: &InView) -> Phrase {
    let Some(upcoming) = game.upcoming_count() else { return say!("solver-pending") };
    let left = solver.limit().unwrap_or(upcoming);
    let time = Value::Span(left as f64 / solver.rate());
    let time = match (left, game.followed_list()) {
        (0, Some(list)) => return replay::verdict(game, list),
        (0, None) if game.is_solved() => return say!("solved-in", n = game.cursor()),
        _ if solver.is_playing() => say!("time-left", time = time),
        _ => say!("time-to-watch", time = time),
    };
    // Once the controls have faded, the top bar has the move's number.
    let number = (!in_view.is_faded()).then(|| say!("move-number", number = game.cursor()));
    Phrase::facts(number.into_iter().chain([time]))
}
