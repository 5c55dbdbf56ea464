//! What the panel's tabs share.

use bevy::{prelude::*, ui_widgets::ScrollIntoView};

use super::lesson::Lesson;
use crate::app::{engine::wake::Wake, theme::prelude::*};

pub(super) fn gap(form: Form) -> f32 {
    if form == Form::Wide { 8.0 } else { 4.0 }
}

/// Type for a sentence: as on a slide, where there is the room.
pub(super) fn prose(form: Form) -> Type {
    if form == Form::Wide { Type::Lead } else { Type::Body }
}

/// Type for what is said beside the point.
pub(super) fn fine_print(form: Form) -> Type {
    if form == Form::Wide { Type::Body } else { Type::Small }
}

pub(super) fn either(
    holds: impl Fn(&Lesson) -> bool,
    then: Paint,
    otherwise: Paint,
) -> impl Fn(&Lesson) -> Paint {
    move |lesson| if holds(lesson) { then } else { otherwise }
}

/// A node that is scrolled to, when the lesson moves on to it.
#[derive(Component)]
pub(super) struct KeptInView(Box<dyn Fn(&Lesson) -> bool + Send + Sync>);

impl KeptInView {
    pub(super) fn when(is_wanted: impl Fn(&Lesson) -> bool + Send + Sync + 'static) -> Self {
        Self(Box::new(is_wanted))
    }
}

pub(super) fn keep_in_view(
    lesson: Res<Lesson>,
    nodes: Query<(Entity, Ref<KeptInView>, &ComputedNode)>,
    mut was_changed: Local<bool>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let is_changed = lesson.is_changed() || nodes.iter().any(|(_, kept, _)| kept.is_added());
    // A change is laid out at the end of its frame, so this waits for the next.
    if std::mem::replace(&mut *was_changed, is_changed) {
        let wanted = nodes.iter().filter(|(_, kept, node)| !node.is_empty() && kept.0(&lesson));
        wanted.for_each(|(entity, ..)| commands.trigger(ScrollIntoView { entity }));
    }
    if is_changed {
        wake.settle();
    }
}
