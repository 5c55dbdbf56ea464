//! Keeps the second half of a double click off whatever has just appeared under the pointer.

use bevy::input::mouse::MouseWheel;

use super::targets::{Target, Targets};
use crate::app::gameplay::prelude::*;

/// Something new takes a press only after this long without one.
const SETTLING_TIME: Duration = Duration::from_millis(450);
/// A pointer that moves further than this, in logical pixels, has been aimed anew.
const SLOP: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnderPointer>().add_systems(Last, notice_changes);
}

/// What lies where the pointer rests, or where a finger last was.
#[derive(Resource, Default)]
pub(super) struct UnderPointer(Option<Sighting>);

struct Sighting {
    position: Vec2,
    target: Target,
    name: Option<Phrase>,
    /// When it took the place of something else.
    appeared_at: Option<Duration>,
}

impl Sighting {
    fn at(position: Vec2, targets: &Targets) -> Self {
        let target = targets.target_at(position);
        Self { position, target, name: targets.name(target).cloned(), appeared_at: None }
    }

    fn look_again(&mut self, targets: &Targets, now: Duration) {
        let fresh = Self::at(self.position, targets);
        let is_same = match (self.target.entity(), fresh.target.entity()) {
            // A control that is built again, as + and - are, keeps its name.
            (Some(old), Some(new)) => old == new || self.name.is_some() && self.name == fresh.name,
            (old, new) => old == new,
        };
        *self = Self { appeared_at: if is_same { self.appeared_at } else { Some(now) }, ..fresh };
    }
}

impl UnderPointer {
    pub(super) fn follow(&mut self, position: Vec2, targets: &Targets) {
        if self.0.as_ref().is_none_or(|seen| seen.position.distance(position) > SLOP) {
            self.0 = Some(Sighting::at(position, targets));
        }
    }

    pub(super) fn admits_press(
        &mut self,
        position: Vec2,
        targets: &Targets,
        now: Duration,
    ) -> bool {
        self.follow(position, targets);
        let Some(seen) = &mut self.0 else { return true };
        seen.look_again(targets, now);
        // A press that is ignored starts the wait again, which also stops a triple click.
        seen.appeared_at = seen.appeared_at.filter(|&at| now < at + SETTLING_TIME).map(|_| now);
        seen.appeared_at.is_none()
    }
}

fn notice_changes(
    time: Res<Time<Real>>,
    targets: Targets,
    mut wheel: MessageReader<MouseWheel>,
    mut under_pointer: ResMut<UnderPointer>,
) {
    // Scrolling is a way of aiming too.
    if wheel.read().count() > 0 {
        under_pointer.0 = None;
    }
    if let Some(seen) = &mut under_pointer.0 {
        seen.look_again(&targets, time.elapsed());
    }
}
