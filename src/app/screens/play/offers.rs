//! Where the player can go from a won board, and the keys that lead there.

use crate::app::gameplay::{BeginReview, Mode, ShowCard, opening::one_more_plate};
use crate::app::input::prelude::*;
use crate::app::screens::{daily::ShareDay, lists::CopyPuzzle};
use crate::{game::Finish, levels::Day};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_main_offer);
    let has_offer = |game: &CurrentGame| !offers(game).is_empty();
    for binding in [
        Binding::new([Key::Enter], TakeMainOffer).when(has_offer),
        Binding::new([Key::Escape], ShowCard(false)).when(CurrentGame::shows_card),
    ] {
        app.bind(binding.when(is_at(Screen::Game)).over(Precedence::Card));
    }
}

#[derive(Event, Clone, Copy)]
struct TakeMainOffer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Offer {
    Again,
    /// Again, after the solver has finished a level.
    YourTurn,
    Review,
    OneMorePlate,
    AnotherScramble,
    CopyPuzzle,
    NextLevel(Level),
    Levels,
    Share(Day),
    Progress,
}

impl Offer {
    pub(super) fn words(self) -> Phrase {
        match self {
            Self::Again => say!("again"),
            Self::YourTurn => say!("your-turn"),
            Self::Review => say!("review"),
            Self::OneMorePlate => say!("one-more-plate"),
            Self::AnotherScramble => say!("another-scramble"),
            Self::CopyPuzzle => say!("copy-puzzle"),
            Self::NextLevel(level) if level.number() == 1 => say!("next-chapter"),
            Self::NextLevel(_) => say!("next-level"),
            Self::Levels => say!("levels"),
            Self::Share(_) => say!("share-result"),
            Self::Progress => say!("progress"),
        }
    }

    pub(super) fn signal(self) -> Signal {
        match self {
            Self::Again | Self::YourTurn => Open::Play.into(),
            Self::Review => BeginReview.into(),
            Self::OneMorePlate => Open::OneMorePlate.into(),
            Self::AnotherScramble => Open::AnotherScramble.into(),
            Self::CopyPuzzle => CopyPuzzle.into(),
            Self::NextLevel(level) => Open::Challenge(Challenge::Level(level)).into(),
            Self::Levels => Open::Levels.into(),
            Self::Share(day) => ShareDay(day).into(),
            Self::Progress => Open::Progress.into(),
        }
    }
}

/// Whether the solver has finished a level or a day's puzzle, with no result to show for it.
pub(super) fn awaits_players_turn(game: &CurrentGame) -> bool {
    let is_unclaimed = matches!(game.mode(), Mode::Playing | Mode::Watching) && !game.is_replay();
    game.challenge().is_some() && game.is_solved() && is_unclaimed
}

/// The main one is last. There are none until the puzzle is solved.
pub(super) fn offers(game: &CurrentGame) -> Vec<Offer> {
    if game.summary().is_none() {
        return awaits_players_turn(game).then_some(Offer::YourTurn).into_iter().collect();
    }
    let puzzle = game.puzzle();
    let onward = match game.challenge() {
        Some(_) if game.finish() != Some(Finish::ByHand) => vec![Offer::Levels, Offer::YourTurn],
        Some(Challenge::Level(level)) => {
            let next = level.next().map(Offer::NextLevel);
            [Offer::Again, Offer::Levels].into_iter().chain(next).collect()
        }
        Some(Challenge::Daily(day)) => {
            let has_star = game.summary().and_then(|it| it.result.stars) > Some(Stars::NONE);
            let share = if has_star { Offer::Share(day) } else { Offer::CopyPuzzle };
            vec![Offer::Again, share, Offer::Progress]
        }
        None => {
            let is_scrambled = puzzle.tower_goal().is_some()
                && (puzzle.start().tower_peg().is_none() || puzzle.seed().is_some());
            let scrambles = is_scrambled.then_some([Offer::CopyPuzzle, Offer::AnotherScramble]);
            let taller = one_more_plate(puzzle).map(|_| Offer::OneMorePlate);
            [Offer::Again]
                .into_iter()
                .chain(scrambles.into_iter().flatten())
                .chain(taller)
                .collect()
        }
    };
    game.can_review().then_some(Offer::Review).into_iter().chain(onward).collect()
}

fn take_main_offer(_: On<TakeMainOffer>, game: Res<CurrentGame>, mut commands: Commands) {
    if let Some(main) = offers(&game).last() {
        commands.queue(main.signal());
    }
}
