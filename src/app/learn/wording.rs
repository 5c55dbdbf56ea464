//! The lesson in words.

use super::{lesson::Lesson, tab::Tab};
use crate::explain::{IdealPlace, parting::How, recursion::Line};
use crate::puzzle::{MIN_PEGS, Move};
use crate::{app::gameplay::wording::hint, game::Game, language::Phrase, say};

pub(super) fn tab_name(tab: Tab) -> Phrase {
    match tab {
        Tab::Recursion => say!("learn-recursion"),
        Tab::Map => say!("learn-map"),
        Tab::Counter => say!("learn-counter"),
    }
}

/// A line of the procedure.
pub(super) fn code(line: Line) -> Phrase {
    let [from, to, spare] = peg_names();
    let call = |from: Phrase, to: Phrase, spare: Phrase| {
        say!("learn-code-call", n = "n − 1", from = from, to = to, spare = spare)
    };
    match line {
        Line::Enter => say!("learn-code-enter", n = "n", from = from, to = to, spare = spare),
        Line::Test => say!("learn-code-test", n = "n"),
        Line::Clear => call(from, spare, to),
        Line::Carry => say!("learn-code-carry", n = "n", from = from, to = to),
        Line::Rebuild => call(spare, to, from),
        Line::Return => say!("learn-code-return"),
    }
}

/// What the code calls its three pegs, in the order that it takes them.
pub(super) fn peg_names() -> [Phrase; 3] {
    [say!("learn-code-from"), say!("learn-code-to"), say!("learn-code-spare")]
}

/// What the panel has to say about the present step.
pub(super) fn sentence(lesson: &Lesson, game: &Game) -> Phrase {
    if lesson.shows_procedure() {
        return narration(lesson);
    }
    let Some(best) = game.best_move() else {
        return if game.is_solved() { say!("learn-solved") } else { say!("solver-pending") };
    };
    // On a tall tower the move is not known to be a best one.
    if !game.is_exact() {
        return Phrase::facts(hint(best, game));
    }
    let what = say!("learn-best-move", plate = best.plate(), from = best.from(), to = best.to());
    // On three pegs the tab itself gives the reason.
    let why = (game.puzzle().peg_count() > MIN_PEGS).then(|| hint(best, game)).map(|[_, why]| why);
    Phrase::sentences([what, why.unwrap_or_default()])
}

/// What the present line does.
fn narration(lesson: &Lesson) -> Phrase {
    let Some(call) = lesson.stack.present() else { return say!("learn-all-returned") };
    let (n, from, to, spare) = (call.plates, call.from, call.to, call.spare());
    match call.line {
        Line::Enter => say!("learn-line-enter", n = n, from = from, to = to, spare = spare),
        Line::Test if n == 0 => say!("learn-line-empty"),
        Line::Test => say!("learn-line-test", n = n),
        Line::Clear if call.is_resuming => say!("learn-line-cleared", plate = n, to = to),
        Line::Clear => say!("learn-line-clear", plate = n, last = n - 1, spare = spare),
        Line::Carry => say!("learn-line-carry", plate = n, from = from, to = to),
        Line::Rebuild => say!("learn-line-rebuild", plate = n, last = n - 1, spare = spare),
        Line::Return => say!("learn-line-return", n = n, to = to),
    }
}

/// Why there is a plan in the procedure's place.
pub(super) fn why_a_plan(lesson: &Lesson) -> Phrase {
    match IdealPlace::of(&lesson.puzzle, lesson.puzzle.start()) {
        Some(start) => say!("learn-off-this-way", from = start.from, to = start.to),
        None => say!("learn-plan-from-here"),
    }
}

pub(super) fn parting(lesson: &Lesson) -> Phrase {
    let Some(parting) = lesson.parting else { return Phrase::Nothing };
    let number = parting.after + 1;
    let way = |step: Move| {
        Phrase::bare(format!("{} → {}", step.from(), step.to()).replace(' ', "\u{a0}"))
    };
    match parting.how {
        How::Differs { listed, ideal: Some(ideal) } => {
            say!("learn-list-differs", number = number, listed = way(listed), ideal = way(ideal))
        }
        How::Differs { ideal: None, .. } => say!("learn-list-goes-on", number = number),
        How::Illegal => say!("learn-list-illegal", number = number),
        How::StopsShort => say!("learn-list-stops-short", n = parting.after),
        How::Never => say!("learn-list-agrees"),
    }
}

/// What follows from one goal of the chain.
pub(super) fn consequence(goal: Move, lesson: &Lesson) -> Phrase {
    let (from, to) = (goal.from(), goal.to());
    match lesson.goals.last() == Some(&goal) {
        false => say!("learn-goal-waits", last = goal.plate().number() - 1, spare = from.third(to)),
        true if lesson.follows_list => say!("learn-goal-is-best", from = from, to = to),
        true => say!("learn-goal-is-next", from = from, to = to),
    }
}
