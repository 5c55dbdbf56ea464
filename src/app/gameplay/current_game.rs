//! The game on screen, and all that describes it.

use super::mode::{Mode, Request, Reviewing};
use super::summary::{Summary, Triumph};
use super::{hand::Hand, screen::Screen};
use crate::app::theme::prelude::*;
use crate::{draft::Draft, move_list::Illegal, puzzle::IllegalMove};

/// The one truth about where each plate is. It may be the menu's preview, a watch or a replay.
///
/// Opening a game replaces the whole of this, so nothing in it can outlive its game.
#[derive(Resource, Deref)]
pub struct CurrentGame {
    #[deref]
    pub(super) game: Game,
    pub(super) mode: Mode,
    pub(super) hand: Hand,
    pub(super) remark: Remark,
    /// Of the latest win. It is kept through Undo and Review, since both can lead back to it.
    pub(super) summary: Option<Summary>,
    /// A request that waits for the solver's table.
    pub(super) deferred: Option<Signal>,
    /// Where Back leads.
    pub(super) opened_from: Screen,
    /// In the editor, the puzzle that is being set up. The game is its preview.
    pub(super) draft: Option<Draft>,
}

/// What the game has to say, until the next change.
#[derive(Debug, Default)]
pub enum Remark {
    #[default]
    None,
    Hint(Move),
    Refusal(Refusal),
    /// A list was refused, so the one on screen is not the latest to be pasted.
    EarlierList,
}

impl From<Game> for CurrentGame {
    fn from(game: Game) -> Self {
        let was_watched = !game.has_moves_by_hand() && game.cursor() > 0;
        Self {
            game,
            mode: if was_watched { Mode::Watching } else { Mode::Playing },
            hand: Hand::default(),
            remark: Remark::None,
            summary: None,
            deferred: None,
            opened_from: Screen::Menu,
            draft: None,
        }
    }
}

impl From<Draft> for CurrentGame {
    fn from(draft: Draft) -> Self {
        Self { draft: Some(draft), ..Game::new(draft.preview()).into() }
    }
}

impl CurrentGame {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn is_watching(&self) -> bool {
        self.mode == Mode::Watching
    }

    pub fn shows_card(&self) -> bool {
        self.mode == Mode::Won { shows_card: true }
    }

    /// Whether neither a card nor a review has taken the controls' place.
    pub fn shows_controls(&self) -> bool {
        !self.shows_card() && self.reviewing().is_none()
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let Mode::Reviewing(reviewing) = &self.mode { Some(reviewing) } else { None }
    }

    /// What the win came to, in [`Mode::Won`].
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref().filter(|_| matches!(self.mode, Mode::Won { .. }))
    }

    /// How much there is to celebrate, in [`Mode::Won`].
    pub fn triumph(&self) -> Option<Triumph> {
        self.summary()?.triumph(&self.game)
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn remark(&self) -> &Remark {
        &self.remark
    }

    pub fn draft(&self) -> Option<Draft> {
        self.draft
    }

    pub fn opened_from(&self) -> Screen {
        self.opened_from
    }

    /// The illegal move that ends a list, while it is on show.
    pub fn illegal_move_on_show(&self) -> Option<&Illegal> {
        match &self.remark {
            Remark::Refusal(Refusal::IllegalInList(illegal)) => Some(illegal),
            _ => None,
        }
    }

    /// The plate that the illegal move on show names, if others lie on it.
    pub fn trapped(&self) -> Option<Plate> {
        match self.illegal_move_on_show()?.cause {
            IllegalMove::NotOnTop { named, .. } => Some(named),
            _ => None,
        }
    }

    /// Changes the mode as the request would, unless it means nothing in this one.
    pub(super) fn switch_mode(&mut self, request: Request) {
        if let Some(mode) = self.mode.after(request) {
            self.mode = mode;
        }
    }

    /// Enters [`Mode::Won`] if the board is the one that the summary tells of.
    pub(super) fn look_for_win(&mut self) {
        let won_at = self.summary.as_ref().map(|summary| summary.moves);
        if self.game.is_won() && won_at == Some(self.game.cursor()) {
            self.switch_mode(Request::ReachWin);
        }
    }
}
