//! How far the player has come through the levels.

use crate::{
    game::Records,
    levels::{Challenge, Level},
};

/// The icon font's star is only an outline.
pub const STAR: &str = "★";

/// Over all the levels.
pub fn stars_earned(records: &Records) -> u32 {
    Level::all().map(|level| u32::from(records.stars(Challenge::Level(level)).count())).sum()
}

/// The first level without a star.
pub fn next_level(records: &Records) -> Option<Level> {
    Level::all().find(|&level| !records.is_done(Challenge::Level(level)))
}
