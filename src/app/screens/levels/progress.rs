//! How far the player has come through the levels.

use crate::app::gameplay::Profile;
use crate::game::{Game, Records};
use crate::levels::{Challenge, Level};

/// The icon font's star is only an outline.
pub const STAR: &str = "★";

/// Over all the levels.
pub fn stars_earned(records: &Records) -> u32 {
    Level::all().map(|level| u32::from(records.stars(Challenge::Level(level)).count())).sum()
}

/// The first level without a star, counting from the furthest chapter that has one. Somebody who
/// has skipped a chapter is sent back to it only when nothing is left ahead.
pub fn next_level(records: &Records) -> Option<Level> {
    let is_done = |&level: &Level| records.is_done(Challenge::Level(level));
    let furthest = Level::all().rfind(is_done).unwrap_or(Level::FIRST).chapter();
    let ahead = Level::all().filter(|level| level.chapter() >= furthest);
    ahead.chain(Level::all()).find(|level| !is_done(level))
}

/// What the Levels screen shows of the player's profile.
#[derive(PartialEq)]
pub struct LevelProgress {
    pub records: Records,
    /// The levels that have an unfinished game.
    pub half_played: Vec<Level>,
}

impl LevelProgress {
    pub fn of(profile: &Profile) -> Self {
        let half_played = profile.games().iter().filter_map(Game::level).collect();
        Self { records: profile.records().clone(), half_played }
    }
}
