//! The window opens as it was last left.

use super::engine::window::Placement;
use crate::app::input::prelude::*;

pub struct WindowMemoryPlugin;

impl Plugin for WindowMemoryPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PreStartup, recall);
        app.add_systems(PreUpdate, remember.run_if(resource_changed::<Placement>));
    }
}

fn recall(preferences: Res<Preferences>, mut placement: ResMut<Placement>) {
    placement.0 = preferences.window;
}

fn remember(placement: Res<Placement>, preferences: Res<Preferences>, mut commands: Commands) {
    let place = placement.0;
    if place != preferences.window {
        commands.trigger(Adjust::by(move |settings| settings.window = place));
    }
}
