//! The mouse pointer's shape.

use bevy::window::{CursorIcon, SystemCursorIcon};
use bevy::{picking::hover::Hovered, ui::InteractionDisabled};

use crate::app::gameplay::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shape_the_cursor.in_set(Phase::Report));
}

fn shape_the_cursor(
    game: Res<CurrentGame>,
    controls: Query<&Hovered, (With<Control>, Without<InteractionDisabled>)>,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    mut commands: Commands,
) {
    let icon = CursorIcon::from(
        match (controls.iter().any(Hovered::get), game.hand().follows_pointer()) {
            (true, _) => SystemCursorIcon::Pointer,
            (_, true) => SystemCursorIcon::Grabbing,
            _ => SystemCursorIcon::Default,
        },
    );
    if window.1 != Some(&icon) {
        commands.entity(window.0).try_insert(icon);
    }
}
