//! The unfinished games: one for each puzzle, the latest first.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Game, attempt::Attempt};
use crate::{
    levels::Challenge,
    puzzle::{Board, Rules},
    storage::{Document, Fields, Salvage, Subject},
};

/// Every game here has a move by hand, and none is solved.
#[derive(Debug, Clone, Default, Serialize)]
pub struct SavedGames {
    #[serde(serialize_with = "write_games")]
    games: Vec<Arc<Game>>,
}

/// What two games have in common if one replaces the other. The seed is no part of it, but
/// a level is not replaced by free play of its puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    start: Board,
    challenge: Option<Challenge>,
    target: Board,
    rules: Rules,
}

impl Slot {
    pub(super) fn of(game: &Game) -> Self {
        let puzzle = game.puzzle();
        Self {
            start: puzzle.start(),
            challenge: game.challenge,
            target: puzzle.target(),
            rules: puzzle.rules(),
        }
    }
}

/// A game's clock and help, and enough of its moves to know it again.
#[derive(Debug, Clone)]
pub(super) struct Lull {
    pub(super) slot: Slot,
    place: Place,
    attempt: Attempt,
}

/// The cursor and the history's length, with the position at each.
type Place = [(u128, Board); 2];

impl Lull {
    pub(super) fn of(game: &Game) -> Self {
        Self { slot: Slot::of(game), place: place(game), attempt: game.attempt.clone() }
    }
}

fn place(game: &Game) -> Place {
    [(game.cursor, game.board), (game.history.len(), game.history.end())]
}

impl SavedGames {
    pub const LIMIT: usize = 20;

    /// The latest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.games.iter().map(|game| &**game)
    }

    /// The one that was last moved in.
    pub fn latest(&self) -> Option<&Game> {
        self.iter().next()
    }

    /// The game that a move by hand in `game` would replace.
    pub fn for_game(&self, game: &Game) -> Option<&Game> {
        self.iter().find(|saved| Slot::of(saved) == Slot::of(game))
    }

    /// Makes `game` its puzzle's game, and the latest. One that is over frees the place, and
    /// one with no move by hand changes nothing.
    pub fn put(&mut self, game: &Game) {
        if game.has_moves_by_hand() {
            self.replace(Slot::of(game), game.to_resume().map(Arc::new));
        }
    }

    pub(super) fn replace(&mut self, slot: Slot, game: Option<Arc<Game>>) {
        self.games.retain(|saved| Slot::of(saved) != slot);
        self.games.splice(..0, game);
        self.games.truncate(Self::LIMIT);
    }

    /// Adds time and help to the saved game, unless it has moved on. Says whether it changed.
    pub(super) fn catch_up(&mut self, lull: &Lull) -> bool {
        let is_same = |game: &Game| Slot::of(game) == lull.slot && place(game) == lull.place;
        let Some(game) = self.games.iter_mut().find(|game| is_same(game)) else { return false };
        let mut attempt = game.attempt.clone();
        attempt.catch_up(&lull.attempt);
        let has_changed = attempt != game.attempt;
        if has_changed {
            Arc::make_mut(game).attempt = attempt;
        }
        has_changed
    }
}

impl Game {
    /// This game as it would be resumed, unless it is over.
    pub(super) fn to_resume(&self) -> Option<Self> {
        // Walking back through a win, as a review does, does not reopen it.
        if self.attempt.won {
            return None;
        }
        // Without its table, of which twenty would hold hundreds of megabytes.
        let mut game = Self { challenge: self.challenge, ..Self::new(self.puzzle) };
        (game.history, game.attempt) = (self.history.clone(), self.attempt.clone());
        game.place_cursor(self.cursor);
        // A seek to the end is no win, and must not cost the moves before it.
        if game.is_solved() {
            game.place_cursor(self.history.last_by_hand()?);
        }
        game.revision = None;
        (!game.is_solved()).then_some(game)
    }

    /// The move to offer somebody who is at move 0 already.
    pub fn resuming_place(&self) -> u128 {
        self.history.last_by_hand().filter(|_| self.cursor == 0).unwrap_or(self.cursor)
    }
}

impl Document for SavedGames {
    const FILE: &str = "game.json";
    const SUBJECT: Subject = Subject::Games;

    fn read(format: u64, mut fields: Fields, salvage: &mut Salvage) -> Option<Self> {
        let mut games = Self::default();
        if format == 1 {
            games.put(&Game::from_first_format(fields)?);
            return Some(games);
        }
        let Value::Array(saved) = fields.remove("games")? else { return None };
        for game in saved.into_iter().rev() {
            if let Some(game) = salvage.keep(serde_json::from_value(game)) {
                games.put(&game);
            }
        }
        Some(games)
    }
}

fn write_games<S: Serializer>(games: &[Arc<Game>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(|game| &**game))
}
