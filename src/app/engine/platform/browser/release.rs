//! A newer release of the game, which the page has fetched in the background.

use bevy::prelude::*;

use super::page;
use crate::app::engine::{environment::Environment, platform::events::SwitchRelease, wake::Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, notice_release);
    app.add_observer(|_: On<SwitchRelease>| page::post("switchRelease", ()));
}

fn notice_release(mut environment: ResMut<Environment>, mut wake: ResMut<Wake>) {
    if page::collect::<()>("releaseFetched").count() > 0 {
        environment.has_new_release = true;
        wake.settle();
    }
}
