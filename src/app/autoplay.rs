//! The Solver resource with its queue of moves, and the timer that plays them.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    Phase,
    request::{GameRequest, Request, SpeedChange},
    rest::{Renderer, Wake},
    speed::{self, SpeedRange},
    validation::OnScreen,
};
use crate::{game::Game, puzzle::Move};

const QUEUE_LENGTH: usize = 32;
/// A frame that owes more moves than this seeks instead.
const MOST_SHOWN: u128 = 3;
/// How long a watch rests on the start position.
pub const OPENING_HOLD: Duration = Duration::from_millis(900);
/// A part of the solution that would take over a minute is played in this many seconds.
const HURRIED_SECONDS: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solver>();
    app.add_observer(change_speed);
    app.add_systems(Update, auto_play.in_set(AutoPlay).in_set(Phase::Elapse));
    app.add_systems(Update, wake_for_next_move.in_set(Phase::Show));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct AutoPlay;

#[derive(Resource, Debug)]
pub struct Solver {
    /// The next few moves. A whole solution would not fit in memory.
    queue: VecDeque<Move>,
    timer: Option<MoveTimer>,
    /// Moves a second.
    pub(super) speed: f64,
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
        Self { queue: VecDeque::new(), timer: None, speed: speed::DEFAULT }
    }
}

impl Solver {
    pub fn is_playing(&self) -> bool {
        self.timer.is_some()
    }

    /// Moves a second, as they are being played or would be.
    pub fn rate(&self) -> f64 {
        self.timer.as_ref().and_then(|timer| timer.hurried_speed).unwrap_or(self.speed)
    }

    /// The moves to go, if the solver will stop short of the end.
    pub(super) fn limit(&self) -> Option<u128> {
        self.timer.as_ref()?.limit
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

fn auto_play(
    time: Res<Time<Real>>,
    game: Res<OnScreen>,
    renderer: Res<Renderer>,
    mut solver: ResMut<Solver>,
    mut commands: Commands,
) {
    if !solver.is_playing() || game.upcoming_count().is_none() || !renderer.has_drawn() {
        return;
    }
    let due = solver.tick(time.delta());
    match (due <= MOST_SHOWN).then(|| solver.dequeue(due as usize, &game)).flatten() {
        Some(moves) => moves
            .into_iter()
            .for_each(|step| commands.trigger(Request::from(GameRequest::QueuedMove(step)))),
        None => {
            solver.queue.clear();
            commands.trigger(Request::from(GameRequest::SkipMoves(due)));
        }
    }
    if solver.limit() == Some(0) {
        commands.queue(|world: &mut World| world.resource_mut::<Solver>().stop());
    }
}

fn wake_for_next_move(solver: Res<Solver>, mut wake: ResMut<Wake>) {
    let Some(timer) = &solver.timer else { return };
    // The time left is on show, so even the slowest speed has a frame every second.
    let until_due = ((1.0 - timer.owed) / solver.rate()).clamp(0.0, 1.0);
    match timer.hold + Duration::from_secs_f64(until_due) {
        soon if soon < Duration::from_millis(50) => wake.now(),
        later => wake.after(later),
    }
}

fn change_speed(request: On<Request>, game: Res<OnScreen>, mut solver: ResMut<Solver>) {
    let Request::Speed(change) = *request else { return };
    let range = SpeedRange::of(&game);
    solver.speed = match change {
        SpeedChange::Faster => range.faster(solver.rate()),
        SpeedChange::Slower => range.slower(solver.rate()),
        SpeedChange::Slide(fraction) => range.at(fraction),
    };
    if let Some(timer) = &mut solver.timer {
        timer.hurried_speed = None;
    }
}
