//! A game whose history is somebody's list of moves.

use std::{mem, sync::Arc};

use super::history::{History, Mover};
use super::{Game, ListText, Motion, attempt::Attempt};
use crate::{levels::Challenge, move_list::Report};

#[derive(Debug, Clone)]
pub struct Replay {
    /// How the list was read and judged. Its `moves` are empty: they are the game's history.
    pub report: Arc<Report>,
    /// The list as it came, to be judged again on another puzzle.
    pub text: ListText,
    /// While the game is off the list: the list, and the move at which it was left.
    set_aside: Option<(Arc<History>, u128)>,
}

impl Replay {
    /// Whether it is fair to speak of waste, which it is not if the list solves another puzzle.
    pub fn is_for_this_puzzle(&self) -> bool {
        self.report.solves_instead.is_none()
    }

    pub fn is_wasted(&self, number: u128) -> bool {
        u32::try_from(number).is_ok_and(|number| self.report.wasted.binary_search(&number).is_ok())
    }
}

impl Game {
    /// The replay of `text`, as `report` has judged it. On the puzzle of `challenge` it belongs to
    /// that level or day.
    pub fn replay(mut report: Report, text: ListText, challenge: Option<Challenge>) -> Self {
        let mut game = Self::new(report.puzzle);
        game.challenge = challenge.filter(|challenge| challenge.puzzle() == game.puzzle);
        game.set_planner(report.planner.clone());
        for step in mem::take(&mut report.moves) {
            game.history.push(step, Mover::List);
        }
        game.replay = Some(Replay { report: Arc::new(report), text, set_aside: None });
        game
    }

    /// Whether the game came from a list, and no move by hand has made it the player's.
    pub fn is_replay(&self) -> bool {
        self.followed_list().is_some() || self.replay.is_some() && !self.has_moves_by_hand()
    }

    /// The list that the game came from, whether it is being followed or can be gone back to.
    pub fn list(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// The list, while the timeline is that list.
    pub fn followed_list(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|replay| replay.set_aside.is_none())
    }

    pub(super) fn leave_list(&mut self) -> Option<Motion> {
        let replay = self.replay.as_mut().filter(|replay| replay.set_aside.is_none())?;
        replay.set_aside = Some((Arc::new(self.history.clone()), self.cursor));
        self.history.truncate(self.cursor);
        Some(Motion::Jump)
    }

    pub(super) fn rejoin_list(&mut self) -> Option<Motion> {
        let (list, left_at) = self.replay.as_mut()?.set_aside.take()?;
        self.history = Arc::unwrap_or_clone(list);
        self.attempt = Attempt::default();
        self.place_cursor(left_at);
        Some(Motion::Jump)
    }
}
