//! What the game's own things are called, for the screens and for speech alike.

use crate::{
    explain::reason::Reason,
    game::{Game, Refusal, Slip},
    language::{Phrase, Value},
    levels::Challenge,
    move_list::Illegal,
    puzzle::{Board, IllegalMove, MIN_PEGS, Move, Peg, Plate, Puzzle, Rules},
    say,
};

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
    [what, why_best(game, game.board())]
}

/// The tutorial's line for the position, until it is solved. Off the shortest way, where it has
/// no line of its own, it gives the reason for the best move and then says that this is a detour.
pub fn coaching(game: &Game) -> Option<[Phrase; 2]> {
    let level = game.level().filter(|level| level.is_tutorial() && !game.is_solved())?;
    Some(match level.coaching(game.board()) {
        Some(line) => [say!(line), Phrase::Nothing],
        None => [why_best(game, game.board()), say!("coach-astray")],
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
    [what, slip.best.map(|_| why_best(game, slip.before)).unwrap_or_default()]
}

fn why_best(game: &Game, board: Board) -> Phrase {
    let Some(planner) = game.planner() else { return Phrase::Nothing };
    let below = |plate: Plate| plate.number() - 1;
    match Reason::of(game.puzzle(), planner, board) {
        None => say!("hint-remaining", n = Value::Brief(planner.distance(board))),
        Some(Reason::WayIsClear { plate, to }) => say!("reason-clear", plate = plate, to = to),
        Some(Reason::ByWayOf { plate, via, to }) => {
            say!("reason-stop", plate = plate, via = via, to = to, last = below(plate))
        }
        Some(Reason::MakeWay { plate, via, to, aside, clearing }) => {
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
        Some(Reason::InTheWay { blocker, plate, to, clearing: None }) => {
            say!("reason-in-the-way", blocker = blocker, plate = plate, to = to)
        }
        Some(Reason::InTheWay { blocker, plate, to, clearing: Some(other) }) => {
            say!("reason-in-the-way-for", blocker = blocker, plate = plate, to = to, other = other)
        }
        Some(Reason::AvoidsCover { plate, from, cover }) => {
            say!("reason-avoids-cover", plate = plate, from = from, cover = cover)
        }
    }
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
