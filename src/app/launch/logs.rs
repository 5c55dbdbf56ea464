//! The terminal is left alone, unless `RUST_LOG` is set or this is a `dev` build.

use std::env;

use bevy::{app::PluginGroupBuilder, log::LogPlugin, prelude::*};

use crate::app::gameplay::{Outcome, Page, Screen};

const IS_DEV: bool = cfg!(feature = "dev");

pub(super) fn only_if_wanted(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    if IS_DEV || env::var_os("RUST_LOG").is_some() {
        plugins
    } else {
        plugins.disable::<LogPlugin>()
    }
}

pub(super) fn plugin(app: &mut App) {
    if IS_DEV {
        app.add_systems(Last, (log_changes::<Screen>, log_changes::<Page>));
        app.add_observer(|outcome: On<Outcome>| {
            info!("{:?}, leaving {}", outcome.event, outcome.board)
        });
    }
}

fn log_changes<S: States>(mut changes: MessageReader<StateTransitionEvent<S>>) {
    for change in changes.read().filter(|change| change.exited != change.entered) {
        info!("{}: {:?} to {:?}", ShortName::of::<S>(), change.exited, change.entered);
    }
}
