//! The lesson in words.

use super::{Tab, lesson::Lesson};
use crate::{
    explain::{
        IdealPlace,
        parting::How,
        recursion::{Call, Line, Token},
    },
    language::Phrase,
    puzzle::{MIN_PEGS, Move, Puzzle, Rules},
    say,
};

pub(super) fn tab_name(tab: Tab) -> Phrase {
    match tab {
        Tab::Recursion => say!("learn-recursion"),
        Tab::Map => say!("learn-map"),
        Tab::Counter => say!("learn-counter"),
    }
}

/// Why a tab has nothing true to show.
pub(super) fn why_not(tab: Tab, puzzle: &Puzzle) -> Phrase {
    match tab {
        Tab::Map => say!("learn-map-needs-three-pegs"),
        _ if puzzle.peg_count() != MIN_PEGS || puzzle.rules() != Rules::Classic => {
            say!("learn-needs-classic")
        }
        _ if puzzle.tower_goal().is_none() => say!("learn-needs-tower-target"),
        _ => say!("learn-counter-needs-tower"),
    }
}

/// A line of the procedure, with `write`'s text for each name in it.
pub(super) fn code(line: Line, write: impl Fn(Token) -> Phrase) -> Phrase {
    use Token::*;
    let call = |id: &'static str, tokens: [Token; 4]| {
        let [n, from, to, spare] = tokens.map(&write);
        say!(id, n = n, from = from, to = to, spare = spare)
    };
    match line {
        Line::Enter => call("learn-code-enter", [N, From, To, Spare]),
        Line::Test => say!("learn-code-test", n = write(N)),
        Line::Clear => call("learn-code-call", [Fewer, From, Spare, To]),
        Line::Carry => say!("learn-code-carry", n = write(N), from = write(From), to = write(To)),
        Line::Rebuild => call("learn-code-call", [Fewer, Spare, To, From]),
        Line::Return => say!("learn-code-return"),
    }
}

pub(super) fn name_in_code(token: Token) -> Phrase {
    match token {
        Token::N => Phrase::bare("n"),
        Token::Fewer => Phrase::bare("n − 1"),
        Token::From => say!("learn-code-from"),
        Token::To => say!("learn-code-to"),
        Token::Spare => say!("learn-code-spare"),
    }
}

/// What a call is doing, in a few words.
pub(super) fn phase(call: Call) -> Phrase {
    match call.line {
        Line::Test if call.plates == 0 => say!("learn-phase-empty"),
        Line::Enter | Line::Test => say!("learn-phase-called"),
        Line::Clear if call.is_resuming => say!("learn-phase-cleared"),
        Line::Clear => say!("learn-phase-clearing"),
        Line::Carry => say!("learn-phase-carrying", plate = call.plates),
        Line::Rebuild => say!("learn-phase-rebuilding"),
        Line::Return => say!("learn-phase-returning"),
    }
}

/// What the lit line does, in a sentence.
pub(super) fn narration(lesson: &Lesson) -> Phrase {
    let Some(call) = lesson.lit_call() else { return say!("learn-all-returned") };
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

/// It speaks of the position, since the game may have come by another way.
pub(super) fn whereabouts(lesson: &Lesson) -> Phrase {
    match (lesson.place, IdealPlace::of(&lesson.puzzle, lesson.puzzle.start())) {
        (Some(IdealPlace { moves: 0, .. }), _) => say!("learn-at-start"),
        (Some(place), _) => say!("learn-at-move", number = place.moves, total = place.total()),
        (None, _) if lesson.goals.is_empty() => say!("learn-solved"),
        (None, Some(start)) => say!("learn-off-this-way", from = start.from, to = start.to),
        (None, None) => say!("learn-off-every-way"),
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
