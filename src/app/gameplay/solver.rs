//! The Solver resource: a queue of moves, and the timer that says when each is due.

use std::collections::VecDeque;

use super::speed::{self, SpeedRange};
use crate::app::theme::prelude::*;

const QUEUE_LENGTH: usize = 32;
/// A frame that owes more moves than this seeks instead.
const MOST_SHOWN: u128 = 3;
/// How long a watch rests on the start position.
pub(super) const OPENING_HOLD: Duration = Duration::from_millis(900);
/// A part of the solution that would take over a minute is played in this many seconds.
const HURRIED_SECONDS: f64 = 10.0;
/// In moves a second.
const FASTEST_READ: f64 = 20.0;

#[derive(Resource, Debug)]
pub struct Solver {
    /// The next few moves. A whole solution would not fit in memory.
    queue: VecDeque<Move>,
    timer: Option<MoveTimer>,
    /// Moves a second.
    speed: f64,
    /// The puzzle that the speed was set for, once one has been opened.
    puzzle: Option<Puzzle>,
}

/// Counts the moves owed by the real clock. A `Timer` with one period a move cannot go fast enough.
#[derive(Debug)]
struct MoveTimer {
    hold: Duration,
    owed: f64,
    /// The moves still to play, if only a part of the solution is wanted.
    limit: Option<u128>,
    hurried_speed: Option<f64>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { queue: VecDeque::new(), timer: None, speed: speed::DEFAULT, puzzle: None }
    }
}

impl Solver {
    pub fn is_playing(&self) -> bool {
        self.timer.is_some()
    }

    /// Whether it plays too fast for anybody to read along.
    pub(super) fn is_racing(&self) -> bool {
        self.is_playing() && self.rate() > FASTEST_READ
    }

    /// Moves a second, as they are being played or would be.
    pub fn rate(&self) -> f64 {
        self.timer.as_ref().and_then(|timer| timer.hurried_speed).unwrap_or(self.speed)
    }

    /// The moves to go, if the solver will stop short of the end.
    pub fn limit(&self) -> Option<u128> {
        self.timer.as_ref()?.limit
    }

    pub(super) fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
        if let Some(timer) = &mut self.timer {
            timer.hurried_speed = None;
        }
    }

    /// Another puzzle starts at the usual speed, since one that suited 64 plates would finish 3
    /// in a frame.
    pub(super) fn prepare_for(&mut self, game: &Game) {
        let puzzle = *game.puzzle();
        let is_another = self.puzzle.replace(puzzle).is_some_and(|last| last != puzzle);
        self.speed =
            if is_another { speed::DEFAULT } else { self.speed.min(SpeedRange::of(game).fastest) };
    }

    /// How long until the next move is due, while the solver is playing.
    pub(super) fn until_next_move(&self) -> Option<Duration> {
        let timer = self.timer.as_ref()?;
        // The slowest speeds would overflow a duration.
        let until_due = ((1.0 - timer.owed) / self.rate()).clamp(0.0, 60.0);
        Some(timer.hold + Duration::from_secs_f64(until_due))
    }

    pub(super) fn start(&mut self, hold: Duration, limit: Option<u128>) {
        let too_long = limit.map(|moves| moves as f64).filter(|moves| moves / self.speed > 60.0);
        let hurried_speed = too_long.map(|moves| moves / HURRIED_SECONDS);
        self.queue.clear();
        self.timer = Some(MoveTimer { hold, owed: 1.0, limit, hurried_speed });
    }

    pub(super) fn stop(&mut self) {
        self.queue.clear();
        self.timer = None;
    }

    /// Runs the timer on, and takes the moves that have come due. While the moves are not yet
    /// known, only the opening hold passes.
    pub(super) fn tick(&mut self, elapsed: Duration, knows_moves: bool) -> u128 {
        let rate = self.rate();
        let Some(timer) = &mut self.timer else { return 0 };
        let was_holding = !timer.hold.is_zero();
        timer.hold = timer.hold.saturating_sub(elapsed);
        if !timer.hold.is_zero() || !knows_moves {
            return 0;
        }
        if !was_holding {
            timer.owed = (timer.owed + elapsed.as_secs_f64() * rate).min(f64::MAX);
        }
        let due = (timer.owed as u128).min(timer.limit.unwrap_or(u128::MAX));
        timer.owed = timer.owed.fract();
        timer.limit = timer.limit.map(|limit| limit - due);
        due
    }

    /// Takes the moves that are due from the queue. With too many to show, or more than the game
    /// has to come, it empties the queue and gives `None`.
    pub(super) fn dequeue(&mut self, due: u128, game: &Game) -> Option<Vec<Move>> {
        let count = due.min(MOST_SHOWN + 1) as usize;
        if due <= MOST_SHOWN && self.queue.len() < count {
            self.queue = game.upcoming(QUEUE_LENGTH).into();
        }
        if due > MOST_SHOWN || count > self.queue.len() {
            self.queue.clear();
            return None;
        }
        Some(self.queue.drain(..count).collect())
    }
}
