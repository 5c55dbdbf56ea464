//! The game's systems are so small that handing them to other threads costs several times their
//! work, so each schedule runs its systems in turn.
//!
//! Rendering must then stay on the main thread. macOS lets no other thread make a surface, and
//! only the multi-threaded executor would send that system back from a rendering thread.
//!
//! This can go when the multi-threaded executor runs small systems in place.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

/// A browser has no second thread to begin with.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn amend(plugins: bevy::app::PluginGroupBuilder) -> bevy::app::PluginGroupBuilder {
    plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
}

pub(super) struct InTurn;

impl Plugin for InTurn {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has added its schedules.
    fn finish(&self, app: &mut App) {
        for sub_app in app.sub_apps_mut().iter_mut() {
            let mut schedules = sub_app.world_mut().get_resource_or_init::<Schedules>();
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
                // The renderer applies these commands itself, and had told the old executor so.
                schedule.set_apply_final_deferred(schedule.label() != ExtractSchedule.intern());
            }
        }
    }
}
