//! A game as a browser's tab keeps it through a reload, and for Forward.
//!
//! The autosave is not enough: it leaves out watched and finished games, and lists.

use serde::{Deserialize, Serialize};

use super::{current_game::CurrentGame, screen::Screen, summary::Summary};
use crate::game::{Action, Game, ListText};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Snapshot {
    game: Game,
    summary: Option<Summary>,
    /// A game is written without its list, which is then judged again from this.
    list: Option<ListText>,
    #[serde(default)]
    opened_from: Screen,
}

impl Snapshot {
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl From<&CurrentGame> for Snapshot {
    fn from(current: &CurrentGame) -> Self {
        let mut game = current.game.clone();
        if let Some(reviewing) = current.reviewing() {
            // A seek is never refused.
            let _ = game.apply(Action::Seek(reviewing.opened_at));
        }
        let list = game.followed_list().map(|list| &list.text);
        let list = list.filter(|text| text.is_short_enough_to_save()).cloned();
        Self { game, summary: current.summary.clone(), list, opened_from: current.opened_from }
    }
}

impl From<Snapshot> for CurrentGame {
    fn from(Snapshot { mut game, summary, list, opened_from }: Snapshot) -> Self {
        if let Some(text) = list.filter(|_| game.list().is_none())
            && let Ok(report) = text.checker().finish()
        {
            let cursor = game.cursor();
            game = Game::replay(report, text, game.challenge());
            let _ = game.apply(Action::Seek(cursor));
        }
        let mut current = Self { summary, opened_from, ..game.into() };
        current.look_for_win();
        current
    }
}
