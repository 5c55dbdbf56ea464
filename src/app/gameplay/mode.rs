//! What the player is doing with the game on screen, and every way in which that changes.

use std::sync::Arc;

use crate::game::{Review, Slip};

#[derive(Debug, Clone, PartialEq)]
pub enum Mode {
    Playing,
    /// Following the solver or the timeline, paused or not.
    Watching,
    /// On the board of a win that the player took part in.
    Won {
        shows_card: bool,
    },
    Reviewing(Reviewing),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reviewing {
    pub review: Arc<Review>,
    /// The wasted move on show.
    pub slip: Slip,
    /// The place on the timeline to come back to.
    pub(super) opened_at: u128,
}

/// The requests, as far as a mode tells them apart.
#[derive(Debug, Clone)]
pub(super) enum Request {
    /// Lifting a plate.
    Lift,
    /// A move by hand, Restart, or Try from here.
    Play,
    /// Undo, Redo or Next.
    Step,
    /// Solve, or a seek.
    Watch,
    Hint,
    ShowSlip(Reviewing),
    EndReview,
    ShowCard(bool),
    /// A change has brought the board to the player's win.
    ReachWin,
}

impl Mode {
    /// The mode that a request leads to. `None` where it means nothing, and must change nothing.
    pub(super) fn after(&self, request: Request) -> Option<Self> {
        match (self, request) {
            (_, Request::Play) => Some(Self::Playing),
            (_, Request::ShowSlip(reviewing)) => Some(Self::Reviewing(reviewing)),

            (Self::Reviewing(_), Request::Lift) => Some(self.clone()),
            (Self::Reviewing(_), Request::EndReview) => Some(Self::Watching),
            (Self::Reviewing(_), _) | (_, Request::EndReview) => None,

            (_, Request::ReachWin) => Some(Self::Won { shows_card: true }),
            (_, Request::Watch) => Some(Self::Watching),

            (Self::Won { .. }, Request::ShowCard(shows_card)) => Some(Self::Won { shows_card }),
            (Self::Won { .. }, Request::Step) => Some(Self::Playing),
            (Self::Won { shows_card: false }, Request::Lift) => Some(self.clone()),
            (Self::Won { .. }, Request::Lift | Request::Hint) | (_, Request::ShowCard(_)) => None,

            (Self::Playing | Self::Watching, Request::Lift) => Some(Self::Playing),
            (Self::Playing | Self::Watching, Request::Step | Request::Hint) => Some(self.clone()),
        }
    }
}
