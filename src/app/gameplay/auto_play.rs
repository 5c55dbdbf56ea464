//! The Solver resource with its queue of moves, and the timer that plays them.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    CurrentGame,
    speed::{self, SpeedRange},
    validation::SolversMove,
};
use crate::{
    app::engine::wake::{Renderer, Wake},
    game::{Action, Game},
    puzzle::Move,
};

const QUEUE_LENGTH: usize = 32;
/// A frame that owes more moves than this seeks instead.
const MOST_SHOWN: u128 = 3;
/// How long a watch rests on the start position.
pub(super) const OPENING_HOLD: Duration = Duration::from_millis(900);
/// A part of the solution that would take over a minute is played in this many seconds.
const HURRIED_SECONDS: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solver>();
    app.add_observer(change_speed);
}

#[derive(Event, Debug, Clone, Copy)]
pub enum ChangeSpeed {
    Faster,
    Slower,
    /// To this fraction of the slider.
    Slide(f32),
}

#[derive(Resource, Debug)]
pub struct Solver {
    /// The next few moves. A whole solution would not fit in memory.
    queue: VecDeque<Move>,
    timer: Option<MoveTimer>,
    /// Moves a second.
    pub(super) speed: f64,
    pub(super) is_watching: bool,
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
        Self { queue: VecDeque::new(), timer: None, speed: speed::DEFAULT, is_watching: false }
    }
}

impl Solver {
    pub fn is_playing(&self) -> bool {
        self.timer.is_some()
    }

    /// Whether the player is watching or seeking, paused or not, and has not lifted a plate since.
    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// Moves a second, as they are being played or would be.
    pub fn rate(&self) -> f64 {
        self.timer.as_ref().and_then(|timer| timer.hurried_speed).unwrap_or(self.speed)
    }

    /// The moves to go, if the solver will stop short of the end.
    pub fn limit(&self) -> Option<u128> {
        self.timer.as_ref()?.limit
    }

    pub(super) fn start(&mut self, hold: Duration, limit: Option<u128>) {
        let too_long = limit.map(|moves| moves as f64).filter(|moves| moves / self.speed > 60.0);
        let hurried_speed = too_long.map(|moves| moves / HURRIED_SECONDS);
        self.queue.clear();
        self.is_watching = true;
        self.timer = Some(MoveTimer { hold, owed: 1.0, limit, hurried_speed });
    }

    pub(super) fn stop(&mut self) {
        self.queue.clear();
        self.timer = None;
    }

    /// Runs the timer on, and takes the moves that have come due.
    fn tick(&mut self, elapsed: Duration) -> u128 {
        let rate = self.rate();
        let Some(timer) = &mut self.timer else { return 0 };
        if timer.hold.is_zero() {
            timer.owed = (timer.owed + elapsed.as_secs_f64() * rate).min(f64::MAX);
        } else {
            timer.hold = timer.hold.saturating_sub(elapsed);
        }
        if !timer.hold.is_zero() {
            return 0;
        }
        let due = (timer.owed as u128).min(timer.limit.unwrap_or(u128::MAX));
        timer.owed = timer.owed.fract();
        timer.limit = timer.limit.map(|limit| limit - due);
        due
    }

    /// Takes `count` moves from the queue, if the game has that many to come.
    fn dequeue(&mut self, count: usize, game: &Game) -> Option<Vec<Move>> {
        if self.queue.len() < count {
            self.queue = game.upcoming(QUEUE_LENGTH).into();
        }
        (count <= self.queue.len()).then(|| self.queue.drain(..count).collect())
    }
}

pub(super) fn auto_play(
    time: Res<Time<Real>>,
    game: Res<CurrentGame>,
    renderer: Res<Renderer>,
    mut solver: ResMut<Solver>,
    mut commands: Commands,
) {
    if !solver.is_playing() || game.upcoming_count().is_none() || !renderer.has_drawn() {
        return;
    }
    // What is on show changes with a move, and not with the timer between moves.
    let due = solver.bypass_change_detection().tick(time.delta());
    if due == 0 {
        return;
    }
    match (due <= MOST_SHOWN).then(|| solver.dequeue(due as usize, &game)).flatten() {
        Some(moves) => {
            moves.into_iter().for_each(|step| commands.trigger(SolversMove(Action::Follow(step))))
        }
        None => {
            solver.queue.clear();
            commands.trigger(SolversMove(Action::Advance(due)));
        }
    }
    if solver.limit() == Some(0) {
        commands.queue(|world: &mut World| world.resource_mut::<Solver>().stop());
    }
}

pub(super) fn wake_for_next_move(solver: Res<Solver>, mut wake: ResMut<Wake>) {
    let Some(timer) = &solver.timer else { return };
    // The slowest speeds would overflow a duration.
    let until_due = ((1.0 - timer.owed) / solver.rate()).clamp(0.0, 60.0);
    match timer.hold + Duration::from_secs_f64(until_due) {
        soon if soon < Duration::from_millis(50) => wake.now(),
        later => wake.after(later),
    }
}

fn change_speed(change: On<ChangeSpeed>, game: Res<CurrentGame>, mut solver: ResMut<Solver>) {
    let range = SpeedRange::of(&game);
    solver.speed = match *change {
        ChangeSpeed::Faster => range.faster(solver.rate()),
        ChangeSpeed::Slower => range.slower(solver.rate()),
        ChangeSpeed::Slide(fraction) => range.at(fraction),
    };
    if let Some(timer) = &mut solver.timer {
        timer.hurried_speed = None;
    }
}
