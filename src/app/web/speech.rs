//! A screen reader cannot see into a canvas, so the page's live region speaks for it.

use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};

use crate::app::engine::{environment::Environment, notice::Announcement, platform::page};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|said: On<Announcement>| page::post("announce", &said.0));
    app.add_systems(Last, name_the_focus);
}

/// Says which control Tab has reached, and its value whenever that changes.
fn name_the_focus(
    focus: Res<InputFocus>,
    environment: Res<Environment>,
    nodes: Query<&AccessibilityNode>,
    mut last_said: Local<String>,
) {
    let node = focus.get().and_then(|entity| nodes.get(entity).ok());
    let parts = node.into_iter().flat_map(|node| [node.label(), node.value()]).flatten();
    let name = parts.collect::<Vec<_>>().join(": ");
    if name != *last_said {
        if environment.uses_keyboard && !name.is_empty() {
            page::post("announce", &name);
        }
        *last_said = name;
    }
}
