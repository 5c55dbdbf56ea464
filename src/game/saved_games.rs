//! The unfinished games: one for each puzzle, and those that another attempt has replaced.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::attempt::{Attempt, AttemptId};
use super::{Game, Help, Imported};
use crate::levels::Challenge;
use crate::puzzle::{Board, Planner, Rules};
use crate::storage::{Document, Fields, Salvage, Subject};

/// Every game here has a move by hand, and none is solved. The latest comes first.
#[derive(Debug, Clone, Default, Serialize)]
pub struct SavedGames {
    #[serde(serialize_with = "write_games")]
    games: Vec<Arc<Game>>,
    /// Each is kept until another attempt in its slot has more moves by hand, or is won.
    #[serde(serialize_with = "write_games", skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Arc<Game>>,
}

/// What two games have in common if one replaces the other. The seed is no part of it, but
/// a level is not replaced by free play of its puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Slot {
    start: Board,
    challenge: Option<Challenge>,
    target: Board,
    rules: Rules,
}

impl Slot {
    fn of(game: &Game) -> Self {
        let Game { puzzle, challenge, .. } = *game;
        Self { start: puzzle.start(), challenge, target: puzzle.target(), rules: puzzle.rules() }
    }

    fn has_puzzle_of(self, other: Self) -> bool {
        Self { challenge: other.challenge, ..self } == other
    }
}

/// Names one attempt at one puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct GameKey {
    slot: Slot,
    id: AttemptId,
}

impl GameKey {
    pub(super) fn of(game: &Game) -> Self {
        Self { slot: Slot::of(game), id: game.attempt.id }
    }
}

/// A game's clock and help, between two moves.
#[derive(Debug, Clone)]
pub(super) struct ClockAndHelp {
    pub(super) key: GameKey,
    edition: u64,
    attempt: Attempt,
}

impl ClockAndHelp {
    pub(super) fn of(game: &Game) -> Self {
        Self { key: GameKey::of(game), edition: game.edition, attempt: game.attempt.clone() }
    }
}

impl SavedGames {
    pub const LIMIT: usize = 20;

    /// Each puzzle's game, the latest first.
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

    /// The other attempt to offer beside `game`: before its first move by hand the latest, and
    /// from then on the longest, until `game` is longer.
    pub fn to_offer(&self, game: &Game) -> Option<&Game> {
        if !game.has_moves_by_hand() {
            return self.in_slot_of(game).next();
        }
        let length = |game: &Game| game.history.count_by_hand();
        let others = self.in_slot_of(game).filter(|saved| saved.attempt.id != game.attempt.id);
        others.max_by_key(|saved| length(saved)).filter(|saved| length(saved) >= length(game))
    }

    /// What has become of `game` in another copy of the program, if it has gone on there or has
    /// given way to a longer attempt.
    pub fn newer_than(&self, game: &Game) -> Option<&Game> {
        match self.find(GameKey::of(game)) {
            _ if !game.has_unfinished_work() => None,
            Some(saved) => (saved.edition > game.edition).then_some(saved),
            None => self.for_game(game).filter(|saved| saved.attempt.id > game.attempt.id),
        }
    }

    /// Makes `game` its puzzle's game, and the latest, unless a later edition of it is here. One
    /// that is over frees its place, and one with no move by hand changes nothing.
    pub fn put(&mut self, game: &Game) {
        let key = GameKey::of(game);
        let stored_edition = self.find(key).map(|saved| saved.edition);
        if stored_edition > Some(game.edition) || !game.has_moves_by_hand() {
            return;
        }
        let is_overtaken = |saved: &Game| {
            // A game that was won some time ago, and is only being reviewed, ends no later attempt.
            let ends_it = match game.attempt.won {
                true => stored_edition.is_some() || saved.attempt.id < key.id,
                false => saved.history.count_by_hand() < game.history.count_by_hand(),
            };
            Slot::of(saved) == key.slot && (saved.attempt.id == key.id || ends_it)
        };
        self.games.retain(|saved| !is_overtaken(saved));
        self.replaced.retain(|saved| !is_overtaken(saved));
        if let Some(game) = game.to_resume() {
            let other = self.games.extract_if(.., |saved| Slot::of(saved) == key.slot);
            self.replaced.splice(..0, other);
            self.games.insert(0, Arc::new(game));
        }
        self.games.truncate(Self::LIMIT);
        self.replaced.truncate(Self::LIMIT);
    }

    /// Takes in another device's games, and gives up none of this one's to make room.
    pub(super) fn merge(&mut self, other: &Self) -> Imported {
        let mut merged = Imported::default();
        let length = |game: &Game| game.history.count_by_hand();
        for game in other.games.iter().chain(&other.replaced) {
            if let Some(own) = self.all_mut().find(|own| GameKey::of(own) == GameKey::of(game)) {
                // Games from before format 3 all have one id, and may be different attempts.
                let is_further = match game.attempt.id == AttemptId::default() {
                    true => length(game) > length(own),
                    false => game.edition > own.edition,
                };
                if is_further {
                    *own = game.clone();
                    merged.games += 1;
                }
                continue;
            }
            let list = match self.for_game(game).map(length) {
                // Here too, a longer attempt would have ended it.
                Some(own) if own > length(game) => continue,
                Some(_) => &mut self.replaced,
                None => &mut self.games,
            };
            if list.len() < Self::LIMIT {
                list.push(game.clone());
                merged.games += 1;
            } else {
                merged.games_left_out += 1;
            }
        }
        merged
    }

    /// Adds time and help to the saved game, unless it has moved on. Says whether it changed.
    pub(super) fn catch_up(&mut self, news: &ClockAndHelp) -> bool {
        let is_same = |game: &Game| GameKey::of(game) == news.key && game.edition == news.edition;
        let Some(game) = self.all_mut().find(|game| is_same(game)) else { return false };
        let mut attempt = game.attempt.clone();
        attempt.catch_up(&news.attempt);
        let has_changed = attempt != game.attempt;
        if has_changed {
            Arc::make_mut(game).attempt = attempt;
        }
        has_changed
    }

    /// Marks the other games of a puzzle, one of whose games has had help. Says whether any changed.
    pub(super) fn share_help(&mut self, helped: GameKey) -> bool {
        let mut has_changed = false;
        for game in self.all_mut() {
            let is_other = GameKey::of(game) != helped && Slot::of(game).has_puzzle_of(helped.slot);
            if is_other && !game.is_helped() {
                let game = Arc::make_mut(game);
                game.attempt.note_help(Help::ADVICE);
                // A copy that has the game open then takes this edition up.
                game.edition = game.edition.saturating_add(1);
                has_changed = true;
            }
        }
        has_changed
    }

    fn in_slot_of(&self, game: &Game) -> impl Iterator<Item = &Game> + use<'_> {
        let slot = Slot::of(game);
        self.all().filter(move |saved| Slot::of(saved) == slot)
    }

    fn find(&self, key: GameKey) -> Option<&Game> {
        self.all().find(|saved| GameKey::of(saved) == key)
    }

    /// Each puzzle's game, and then the attempts that those have replaced.
    pub fn all(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().chain(&self.replaced).map(|game| &**game)
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Arc<Game>> {
        self.games.iter_mut().chain(&mut self.replaced)
    }
}

impl Game {
    /// A copy to keep. It has no table, of which twenty would hold hundreds of megabytes.
    pub(super) fn to_keep(&self) -> Self {
        let planner = Planner::immediate(&self.puzzle);
        Self { planner, replay: None, is_revised: false, ..self.clone() }
    }

    /// This game as it would be resumed, unless it is over.
    fn to_resume(&self) -> Option<Self> {
        // Walking back through a win, as a review does, does not reopen it.
        if self.attempt.won {
            return None;
        }
        let mut game = self.to_keep();
        // A seek to the end is no win, and must not cost the moves before it.
        if game.is_solved() {
            game.place_cursor(self.history.last_by_hand()?);
            (game.edition, game.is_revised) = (self.edition, false);
        }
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
        salvage.list(fields.remove("games"))?.iter().rev().for_each(|game| games.put(game));
        let replaced = salvage.list(fields.remove("replaced")).unwrap_or_default();
        let unfinished = replaced.iter().filter_map(Game::to_resume);
        games.replaced = unfinished.take(Self::LIMIT).map(Arc::new).collect();
        Some(games)
    }
}

fn write_games<S: Serializer>(games: &[Arc<Game>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(|game| &**game))
}
