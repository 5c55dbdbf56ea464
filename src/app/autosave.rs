use bevy::prelude::*;

pub struct AutosavePlugin;

impl Plugin for AutosavePlugin {
    fn build(&self, _app: &mut App) {}
}
