//! Says which control has the focus, for a browser. A desktop's screen reader asks the tree.

use bevy::ui::{Checkable, Checked, InteractionDisabled};

use crate::app::engine::notice::Announcement;
use crate::app::input::prelude::*;
use crate::app::theme::{controls::AccessibleName, slider::ValueText};

/// Speaks when Tab reaches a control, and again when its name, value or state changes.
pub(super) fn name_the_focus(
    (focus, environment, words): (Res<InputFocus>, Res<Environment>, Res<Words>),
    controls: Query<(
        &AccessibleName,
        Option<&ValueText>,
        (Has<Checkable>, Has<Checked>, Has<InteractionDisabled>),
    )>,
    mut last_said: Local<Option<Phrase>>,
    mut commands: Commands,
) {
    let control = focus.get().and_then(|entity| controls.get(entity).ok());
    let description = control.map(|(name, value, (is_checkable, is_checked, is_disabled))| {
        let state = if is_checked { say!("spoken-on") } else { say!("spoken-off") };
        let parts = [
            Some(name.0.clone()),
            value.map(|value| value.0.clone()),
            is_checkable.then_some(state),
            is_disabled.then(|| say!("spoken-unavailable")),
        ];
        Phrase::several(", ", parts.into_iter().flatten())
    });
    if description != *last_said {
        if let Some(description) = description.as_ref().filter(|_| environment.uses_keyboard) {
            commands.trigger(Announcement(words.say(description)));
        }
        *last_said = description;
    }
}
