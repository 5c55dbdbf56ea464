//! What the game's own things are called, for the screens and for speech alike.

use crate::game::{Game, Refusal, Slip};
use crate::language::{Phrase, Value};
use crate::puzzle::{
    Board, Fewest, IllegalMove, MIN_PEGS, Move, Peg, Plate, Puzzle, Rules, Solution,
};
use crate::{draft::Side, explain::reason::Reason, levels::Challenge, move_list::Illegal, say};

pub fn played(step: Move) -> Phrase {
    say!("move-played", plate = step.plate(), from = step.from(), to = step.to())
}

pub fn rules_name(rules: Rules) -> Phrase {
    match rules {
        Rules::Classic => say!("rules-classic"),
        Rules::Adjacent => say!("rules-adjacent"),
        Rules::Cyclic => say!("rules-cyclic"),
    }
}

pub fn side_name(side: Side) -> Phrase {
    match side {
        Side::Start => say!("editor-start"),
        Side::Target => say!("editor-target"),
    }
}

pub fn challenge_name(challenge: Challenge) -> Phrase {
    match challenge {
        Challenge::Level(level) => say!(format!("level-{level}")),
        Challenge::Daily(day) => say!("daily-name", date = day.to_string()),
    }
}

pub fn chapter_title(number: u8) -> Phrase {
    say!("chapter-title", number = number, name = say!(format!("chapter-{number}")))
}

/// The plates, and whatever sets it apart from the classic puzzle.
pub fn puzzle_name(puzzle: &Puzzle) -> Phrase {
    let way = match (puzzle.start().tower_peg(), puzzle.tower_goal()) {
        (_, None) => say!("puzzle-pattern"),
        (None, _) => say!("puzzle-scrambled"),
        (Some(Peg::A), Some(to)) if to == puzzle.start().last_peg() => Phrase::Nothing,
        (Some(from), Some(to)) => say!("puzzle-way", from = from, to = to),
    };
    let pegs = (puzzle.peg_count() != MIN_PEGS).then(|| say!("pegs", n = puzzle.peg_count()));
    let rules = (puzzle.rules() != Rules::Classic).then(|| rules_name(puzzle.rules()));
    Phrase::several(
        ", ",
        [say!("plates", n = puzzle.plate_count())]
            .into_iter()
            .chain(pegs)
            .chain(rules)
            .chain([way]),
    )
}

pub fn game_name(game: &Game) -> Phrase {
    game.challenge().map_or_else(|| puzzle_name(game.puzzle()), challenge_name)
}

/// Each peg with its plates from the bottom up.
pub fn position(board: Board) -> Phrase {
    Phrase::several(
        "; ",
        board.pegs().map(|peg| say!("peg-holds", peg = peg, plates = stack(board, peg))),
    )
}

pub fn stack(board: Board, peg: Peg) -> Phrase {
    match Phrase::several(", ", board.stack(peg).map(Phrase::bare)) {
        Phrase::Nothing => say!("peg-empty"),
        plates => plates,
    }
}

/// The best move, and why it is best or else what remains.
pub fn hint(best: Move, game: &Game) -> [Phrase; 2] {
    let what = say!("hint-move", plate = best.plate(), from = best.from(), to = best.to());
    let why = game.way_on().and_then(|way| why_best(game, &way));
    // An estimate is always given, so that such a hint is not taken for a sure one.
    let left = game.fewest_left().filter(|left| why.is_none() || left.exact().is_none());
    [what, Phrase::sentences(why.into_iter().chain(left.map(remaining)))]
}

/// The fewest moves from the start, as a label.
pub fn fewest(fewest: Fewest) -> Phrase {
    match fewest {
        Fewest::Exact(moves) => say!("minimum", n = Value::Brief(moves)),
        Fewest::BestKnown(moves) | Fewest::AtMost(moves) => say!("best-known", n = moves),
    }
}

fn remaining(left: Fewest) -> Phrase {
    match left {
        Fewest::Exact(moves) => say!("hint-remaining", n = Value::Brief(moves)),
        Fewest::BestKnown(moves) | Fewest::AtMost(moves) => say!("hint-at-most", n = moves),
    }
}

/// The tutorial's line for the position, until it is solved. Off the shortest way, where it has
/// no line of its own, it gives the reason for the best move and then says that this is a detour.
pub fn coaching(game: &Game) -> Option<[Phrase; 2]> {
    let level = game.level().filter(|level| level.is_tutorial() && !game.is_solved())?;
    Some(match level.coaching(game.board()) {
        Some(line) => [say!(line), Phrase::Nothing],
        None => [why_best(game, &game.way_on()?).unwrap_or_default(), say!("coach-astray")],
    })
}

/// The move that was played and a better one, and why that is better.
pub fn slip(slip: &Slip, game: &Game) -> [Phrase; 2] {
    let (plate, to) = (slip.played.plate(), slip.played.to());
    let what = match slip.best {
        None => say!("slip-after-the-end", plate = plate, to = to),
        Some(best) if best.plate() == plate => {
            say!("slip-wrong-peg", plate = plate, to = to, best = best.to())
        }
        Some(best) => {
            say!("slip-wrong-plate", plate = plate, to = to, other = best.plate(), best = best.to())
        }
    };
    let way = slip.best.and(game.planner()).map(|planner| planner.solve(slip.before));
    let why = |way: Solution| why_best(game, &way).unwrap_or(remaining(Fewest::Exact(way.len())));
    [what, way.map(why).unwrap_or_default()]
}

fn why_best(game: &Game, way: &Solution) -> Option<Phrase> {
    let below = |plate: Plate| plate.number() - 1;
    Some(match Reason::of(game.puzzle(), way)? {
        Reason::WayIsClear { plate, to } => say!("reason-clear", plate = plate, to = to),
        Reason::ByWayOf { plate, via, to } => {
            say!("reason-stop", plate = plate, via = via, to = to, last = below(plate))
        }
        Reason::MakeWay { plate, via, to, aside, clearing } => {
            let id = match (via, clearing) {
                (None, None) => "reason-make-way",
                (None, Some(_)) => "reason-make-way-for",
                (Some(_), None) => "reason-make-way-via",
                (Some(_), Some(_)) => "reason-make-way-via-for",
            };
            // Each message uses only the variables that its case has.
            let (via, other) = (via.unwrap_or(to), clearing.unwrap_or(plate));
            say!(
                id,
                plate = plate,
                via = via,
                to = to,
                last = below(plate),
                aside = aside,
                other = other
            )
        }
        Reason::InTheWay { blocker, plate, to, clearing: None } => {
            say!("reason-in-the-way", blocker = blocker, plate = plate, to = to)
        }
        Reason::InTheWay { blocker, plate, to, clearing: Some(other) } => {
            say!("reason-in-the-way-for", blocker = blocker, plate = plate, to = to, other = other)
        }
        Reason::AvoidsCover { plate, from, cover } => {
            say!("reason-avoids-cover", plate = plate, from = from, cover = cover)
        }
    })
}

pub fn refusal(why: &Refusal, game: &Game) -> Phrase {
    match why {
        Refusal::Illegal(why) => illegal_move(*why),
        Refusal::IllegalInList(illegal) => Phrase::sentences(illegal_in_list(illegal, game)),
        Refusal::ListEnded => say!("refused-list-ended"),
        Refusal::NoList | Refusal::NotNext => Phrase::Nothing,
        Refusal::NothingToUndo => say!("refused-undo"),
        Refusal::NothingToRedo => say!("refused-redo"),
        Refusal::Solved => say!("refused-solved"),
        Refusal::Won => say!("refused-won"),
        Refusal::SolverPending => say!("solver-pending"),
    }
}

/// Which move it is, and why it cannot be played.
pub fn illegal_in_list(illegal: &Illegal, game: &Game) -> [Phrase; 2] {
    let which = say!(
        "list-illegal-move",
        number = game.length() + 1,
        line = illegal.line,
        from = illegal.from,
        to = illegal.to
    );
    [which, illegal_move(illegal.cause)]
}

pub fn illegal_move(why: IllegalMove) -> Phrase {
    match why {
        IllegalMove::NoSuchPeg(peg) => say!("illegal-no-peg", peg = peg),
        IllegalMove::EmptyPeg(peg) => say!("illegal-empty", peg = peg),
        IllegalMove::SamePeg(peg) => say!("illegal-same-peg", peg = peg),
        IllegalMove::NotOnTop { named, top, peg } => {
            say!("illegal-not-on-top", named = named, top = top, peg = peg)
        }
        IllegalMove::LargerOnSmaller { plate, below } => {
            say!("illegal-larger", plate = plate, below = below)
        }
        IllegalMove::ClosedWay { rules: Rules::Cyclic, .. } => say!("illegal-cyclic"),
        IllegalMove::ClosedWay { .. } => say!("illegal-adjacent"),
    }
}

/// Where a plate may go.
pub fn rule_sentence(rules: Rules) -> Phrase {
    match rules {
        Rules::Classic => say!("rule-classic"),
        Rules::Adjacent => say!("rule-adjacent"),
        Rules::Cyclic => say!("rule-cyclic"),
    }
}
