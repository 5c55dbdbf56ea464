//! What validation has to tell the rest of the game.

use crate::app::theme::prelude::*;
use crate::game::{Change, Motion, Slip};

/// What came of a request. It is triggered at once, for observers, and written as a message, for
/// systems that want a frame's outcomes together.
#[derive(Event, Message, Debug, Clone)]
pub struct Outcome {
    pub event: Happening,
    /// The position just after it, since the game may have moved on by the time it is read.
    pub board: Board,
    /// Whether auto-play's timer brought it about.
    pub is_auto_play: bool,
}

#[derive(Debug, Clone)]
pub enum Happening {
    /// Another game has come on screen.
    Opened,
    Lifted(Plate),
    PutBack(Plate),
    /// In the editor a plate has gone to another peg, where others may have made room for it.
    Placed(Plate),
    Changed(Change),
    /// `tried` is the plate that was refused, and the peg that refused it.
    Refused {
        why: Refusal,
        tried: Option<(Plate, Peg)>,
    },
    Hinted(Move),
    ShowedSlip(Slip),
}

impl Happening {
    /// The move, if one plate flies.
    pub fn step(&self) -> Option<Move> {
        match self {
            Self::Changed(Change { motion: Motion::Step(step), .. }) => Some(*step),
            _ => None,
        }
    }

    pub fn is_win(&self) -> bool {
        matches!(self, Self::Changed(change) if change.won)
    }
}
