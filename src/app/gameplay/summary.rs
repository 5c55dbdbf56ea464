//! What a win came to.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Finish, Game, Records, Stars, WinResult};
use crate::levels::{Challenge, Level};

/// The facts as they stood at the win, which a review would otherwise change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub moves: u128,
    pub time: Duration,
    pub is_helped: bool,
    pub is_first_win: bool,
    pub result: WinResult,
    /// Whether every level of this one's chapter has a star.
    pub is_chapter_done: bool,
    pub are_all_levels_done: bool,
    /// Whether this win gave the level its first star.
    is_newly_done: bool,
    /// On the app's clock. `None` after a reload, when there is nothing left to celebrate.
    #[serde(skip)]
    pub won_at: Option<Duration>,
}

/// From the least to the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Triumph {
    Plain,
    Perfect,
    /// An earlier record has been beaten.
    Record,
    /// A chapter's last level, or the last of its levels to be won.
    Chapter,
    /// The same for all the levels.
    Finale,
}

impl Summary {
    /// `before` are the records without this win.
    pub(super) fn of(
        game: &Game,
        is_first_win: bool,
        result: WinResult,
        before: &Records,
        now: Duration,
    ) -> Self {
        let has_star = result.stars > Some(Stars::NONE);
        let is_done = |level: Level| {
            let level = Challenge::Level(level);
            before.is_done(level) || has_star && game.challenge() == Some(level)
        };
        let chapter = game.level().map(Level::chapter);
        Self {
            moves: game.cursor(),
            time: game.clock(),
            is_helped: game.is_helped(),
            is_first_win,
            result,
            is_chapter_done: Level::all().filter(|it| Some(it.chapter()) == chapter).all(is_done),
            are_all_levels_done: Level::all().all(is_done),
            is_newly_done: has_star && game.challenge().is_some_and(|it| !before.is_done(it)),
            won_at: Some(now),
        }
    }

    /// The minimum at the first try, with no help, and every star if there are stars.
    pub fn is_perfect(&self, game: &Game) -> bool {
        let has_every_star = self.result.stars.is_none_or(|stars| stars == Stars::ALL);
        game.minimum() == Some(self.moves) && !self.is_helped && self.is_first_win && has_every_star
    }

    /// `None` if the solver made the last move.
    pub(super) fn triumph(&self, game: &Game) -> Option<Triumph> {
        let level = game.level().filter(|_| self.result.stars > Some(Stars::NONE));
        let is_record = self.result.previous.is_some()
            && self.result.bests.is_some_and(|bests| bests.moves || bests.time);
        Some(match level {
            _ if game.finish() != Some(Finish::ByHand) => return None,
            Some(level) if level.next().is_none() => Triumph::Finale,
            Some(_) if self.is_newly_done && self.are_all_levels_done => Triumph::Finale,
            Some(level) if level.number() == Level::PER_CHAPTER => Triumph::Chapter,
            Some(_) if self.is_newly_done && self.is_chapter_done => Triumph::Chapter,
            _ if is_record => Triumph::Record,
            _ if self.is_perfect(game) => Triumph::Perfect,
            _ => Triumph::Plain,
        })
    }
}
