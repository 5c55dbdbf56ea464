//! The game's systems are so small that handing them to other threads costs several times their
//! work, so each schedule runs its systems in turn, and transforms are not sorted by other threads.
//!
//! This can go when the multi-threaded executor runs small systems in place.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::{prelude::*, transform::StaticTransformOptimizations};

pub(super) struct InTurn;

impl Plugin for InTurn {
    fn build(&self, app: &mut App) {
        app.insert_resource(StaticTransformOptimizations::Disabled);
    }

    /// By now every plugin has added its schedules, and the adapter is chosen.
    fn finish(&self, app: &mut App) {
        #[cfg(not(target_arch = "wasm32"))]
        if !wants_render_thread(app.world().get_resource()) {
            app.remove_sub_app(bevy::render::pipelined_rendering::RenderExtractApp);
        }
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

/// Drawing on a thread of its own shows a drag one frame later, which pays only where the CPU
/// draws. macOS never can: it lets only the main thread make a surface, and only the
/// multi-threaded executor would send that system back there.
#[cfg(not(target_arch = "wasm32"))]
fn wants_render_thread(adapter: Option<&bevy::render::renderer::RenderAdapterInfo>) -> bool {
    !cfg!(target_os = "macos") && adapter.is_some_and(|it| it.device_type == wgpu::DeviceType::Cpu)
}
