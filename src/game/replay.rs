//! A game whose history is somebody's list of moves.

use super::{
    Game, Motion,
    history::{History, Mover},
};
use crate::move_list::{Illegal, Report};

#[derive(Debug, Clone)]
pub struct Replay {
    wasted: Vec<u32>,
    illegal: Option<Illegal>,
    /// While the game is off the list: the list, and the move at which it was left.
    set_aside: Option<(History, u128)>,
}

impl Replay {
    /// The numbers of the moves that do not bring the goal nearer, in order.
    pub fn wasted(&self) -> &[u32] {
        &self.wasted
    }

    pub fn is_wasted(&self, number: u128) -> bool {
        u32::try_from(number).is_ok_and(|number| self.wasted.binary_search(&number).is_ok())
    }

    /// The move that ends the list, if it was refused.
    pub fn illegal(&self) -> Option<&Illegal> {
        self.illegal.as_ref()
    }
}

impl From<Report> for Game {
    fn from(report: Report) -> Self {
        let mut game = Self::new(report.puzzle);
        game.set_planner(report.planner);
        report.moves.into_iter().for_each(|step| game.history.push(step, Mover::Player));
        game.replay =
            Some(Replay { wasted: report.wasted, illegal: report.illegal, set_aside: None });
        game
    }
}

impl Game {
    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    /// The list, while the timeline is that list.
    pub fn followed_list(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|replay| replay.set_aside.is_none())
    }

    pub(super) fn leave_list(&mut self) -> Option<Motion> {
        let replay = self.replay.as_mut().filter(|replay| replay.set_aside.is_none())?;
        replay.set_aside = Some((self.history.clone(), self.cursor));
        self.history.truncate(self.cursor);
        Some(Motion::Jump)
    }

    pub(super) fn rejoin_list(&mut self) -> Option<Motion> {
        let (list, left_at) = self.replay.as_mut()?.set_aside.take()?;
        self.history = list;
        self.place_cursor(left_at);
        Some(Motion::Jump)
    }
}
