//! What the panel's parts share.

use super::lesson::Lesson;
use crate::app::gameplay::places::SidePanel;
use crate::app::input::prelude::*;

pub(super) fn is_open(panel: &SidePanel) -> bool {
    panel.is_open
}

pub(super) fn gap(form: Form) -> f32 {
    if form == Form::Wide { 8.0 } else { 4.0 }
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
