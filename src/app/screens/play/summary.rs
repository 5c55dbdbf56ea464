//! What a win came to, and what to offer next.

use super::review::BeginReview;
use crate::{
    app::{
        engine::signal::Signal,
        gameplay::{Open, opening::one_more_plate},
        screens::lists::CopyPuzzle,
    },
    game::{Bests, Game, Needs, Record, Stars, WinResult},
    language::{Phrase, Value},
    levels::{Challenge, Level},
    say,
};

/// All that the card says and offers.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Summary {
    pub(super) heading: Phrase,
    pub(super) stars: Option<Stars>,
    pub(super) result: Phrase,
    pub(super) verdict: Phrase,
    /// The record or the next star, and whether that is good news.
    pub(super) standing: (Phrase, bool),
    /// The main one is last.
    pub(super) offers: Vec<Offer>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Offer {
    Again,
    Review,
    OneMorePlate,
    AnotherScramble,
    CopyPuzzle,
    NextLevel(Level),
    Levels,
}

impl Offer {
    pub(super) fn words_and_event(self) -> (Phrase, Signal) {
        match self {
            Self::Again => (say!("again"), Open::Play.into()),
            Self::Review => (say!("review"), BeginReview.into()),
            Self::OneMorePlate => (say!("one-more-plate"), Open::OneMorePlate.into()),
            Self::AnotherScramble => (say!("another-scramble"), Open::AnotherScramble.into()),
            Self::CopyPuzzle => (say!("copy-puzzle"), CopyPuzzle.into()),
            Self::NextLevel(level) => {
                (say!("next-level"), Open::Challenge(Challenge::Level(level)).into())
            }
            Self::Levels => (say!("levels"), Open::Levels.into()),
        }
    }
}

impl Summary {
    /// `None` until the minimum is known.
    pub(super) fn of(
        game: &Game,
        standing: WinResult,
        record: Option<Record>,
        shows_clock: bool,
    ) -> Option<Self> {
        let minimum = game.minimum()?;
        let (moves, over) = (Value::Brief(game.cursor()), game.cursor().saturating_sub(minimum));
        Some(Self {
            heading: if over == 0 && !game.is_helped() {
                say!("card-perfect")
            } else {
                say!("card-solved")
            },
            stars: standing.stars,
            result: if shows_clock {
                say!("card-result", n = moves, time = game.clock())
            } else {
                say!("moves", n = moves)
            },
            verdict: match (over, game.is_helped()) {
                (0, false) => say!("card-minimum"),
                (0, true) => say!("card-minimum-helped"),
                (_, false) => {
                    say!("card-over", over = Value::Brief(over), minimum = Value::Brief(minimum))
                }
                (_, true) => say!(
                    "card-over-helped",
                    over = Value::Brief(over),
                    minimum = Value::Brief(minimum)
                ),
            },
            standing: match standing.stars {
                Some(stars) => stars
                    .next_needs(minimum)
                    .map_or((say!("stars-all"), true), |needs| (next_star(needs), false)),
                None => record_line(game, standing.bests, record),
            },
            offers: offers(game, over > 0),
        })
    }
}

fn next_star(needs: Needs) -> Phrase {
    match needs.most_moves {
        None => say!("star-needs-own-moves"),
        Some(most) if needs.no_undo => say!("star-needs-perfect", n = most),
        Some(most) => say!("star-needs-no-help", n = most),
    }
}

fn record_line(game: &Game, bests: Option<Bests>, record: Option<Record>) -> (Phrase, bool) {
    match (bests.map(|bests| (bests.moves, bests.time)), record) {
        (Some((true, true)), _) => (say!("record-both"), true),
        (Some((true, false)), _) => (say!("record-moves"), true),
        (Some((false, true)), _) => (say!("record-time"), true),
        (Some(_), Some(record)) => (
            Phrase::facts([
                say!("card-fewest-moves", n = record.moves),
                say!("card-best-time", time = record.time),
            ]),
            false,
        ),
        (Some(_), None) => (Phrase::Nothing, false),
        (None, _) if game.is_helped() => (say!("record-helped"), false),
        (None, _) => (say!("record-first-win"), false),
    }
}

fn offers(game: &Game, has_slips: bool) -> Vec<Offer> {
    let puzzle = game.puzzle();
    let mut offers: Vec<Offer> =
        has_slips.then_some(Offer::Review).into_iter().chain([Offer::Again]).collect();
    match game.challenge() {
        Some(Challenge::Level(level)) => {
            offers.extend([Offer::Levels].into_iter().chain(level.next().map(Offer::NextLevel)))
        }
        Some(Challenge::Daily(_)) => offers.extend([Offer::CopyPuzzle, Offer::Levels]),
        None => {
            if puzzle.tower_goal().is_some()
                && (puzzle.start().tower_peg().is_none() || puzzle.seed().is_some())
            {
                offers.extend([Offer::CopyPuzzle, Offer::AnotherScramble]);
            }
            offers.extend(one_more_plate(puzzle).map(|_| Offer::OneMorePlate));
        }
    }
    offers
}
