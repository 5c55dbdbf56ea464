//! A list that a finger flicks glides on, and slows to a stop.

use super::targets::Targets;
use crate::app::gameplay::prelude::*;

/// A finger's speed is an average over about this many seconds.
const FINGER_MEMORY: f32 = 0.05;
/// A glide loses about two thirds of its speed in this many seconds.
const GLIDE_MEMORY: f32 = 0.325;
/// In logical pixels a second. Anything slower is at rest.
const LEAST_SPEED: f32 = 60.0;

#[derive(Resource, Default)]
pub(super) struct Glide {
    /// What the finger let go of, for as long as it glides.
    node: Option<Entity>,
    speed: f32,
    measured_at: Duration,
}

impl Glide {
    /// Notes that a finger has dragged a list so far.
    pub(super) fn follow(&mut self, distance: f32, now: Duration) {
        self.slow_down(FINGER_MEMORY, now);
        self.speed += distance / FINGER_MEMORY;
    }

    pub(super) fn let_go(&mut self, node: Entity, now: Duration) {
        self.slow_down(FINGER_MEMORY, now);
        self.node = Some(node).filter(|_| self.speed.abs() > LEAST_SPEED);
    }

    /// Says whether anything was gliding.
    pub(super) fn stop(&mut self) -> bool {
        std::mem::take(self).node.is_some()
    }

    /// Gives the distance covered meanwhile.
    fn slow_down(&mut self, memory: f32, now: Duration) -> f32 {
        let before = self.speed;
        self.speed *= (-(now - self.measured_at).as_secs_f32() / memory).exp();
        self.measured_at = now;
        (before - self.speed) * memory
    }
}

pub(super) fn glide_on(
    time: Res<Time<Real>>,
    mut glide: ResMut<Glide>,
    mut targets: Targets,
    mut wake: ResMut<Wake>,
) {
    let Some(node) = glide.node else { return };
    let distance = glide.slow_down(GLIDE_MEMORY, time.elapsed());
    let has_room = targets.scroll(node, distance).is_some_and(|room| room > 0.0 || distance == 0.0);
    if has_room && glide.speed.abs() > LEAST_SPEED {
        wake.now();
    } else {
        glide.stop();
    }
}
