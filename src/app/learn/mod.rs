use bevy::prelude::*;

pub struct LearnPlugin;

impl Plugin for LearnPlugin {
    fn build(&self, _app: &mut App) {}
}
