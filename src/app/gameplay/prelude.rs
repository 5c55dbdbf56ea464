//! What it takes to show the game, and to send it requests.

pub use super::current_game::{CurrentGame, Remark};
pub use super::outcome::{Happening, Outcome};
pub use super::preferences::{Adjust, Preferences, ReducedMotion};
pub use super::screen::{Page, Screen, Show, is_at};
pub use super::{auto_play::Solve, hand::Gesture, opening::Open, profile::Profile};
pub use super::{solver::Solver, system_set::Gameplay, validation::Act, wording};
pub use crate::app::theme::prelude::*;
