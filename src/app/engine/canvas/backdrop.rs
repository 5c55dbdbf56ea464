//! Draws what stands still behind everything once, and copies that picture in later frames.
//!
//! The backdrop is the only mesh in Bevy's opaque pass, so after that pass the camera's texture
//! holds the backdrop alone. Once that is saved the pass is skipped, until the backdrop changes.

use bevy::core_pipeline::core_2d::{Opaque2d, main_opaque_pass_2d, main_transparent_pass_2d};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly;
use bevy::render::render_resource::{StoreOp, Texture, TextureDescriptor, TextureUsages};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ViewDepthTexture, ViewTarget};
use bevy::render::{Extract, GpuResourceAppExt, RenderApp, render_phase::ViewBinnedRenderPhases};
use bevy::{camera::CameraMainTextureUsages, prelude::*};

use crate::app::engine::wake::Renderer;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|camera: On<Add, Camera2d>, mut commands: Commands| {
        let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
        commands.entity(camera.entity).insert(usages);
    });
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app.init_gpu_resource::<Saved>().add_systems(ExtractSchedule, notice_changes);
    // A system takes no run condition once it is added, so Bevy's pass is added again with one.
    let _ = render_app.remove_systems_in_set(Core2d, main_opaque_pass_2d, RemoveSystemsOnly);
    let draw = (main_opaque_pass_2d, save).chain().run_if(|saved: Res<Saved>| !saved.is_current);
    let passes = (restore, draw).chain().before(main_transparent_pass_2d);
    render_app.add_systems(Core2d, passes.in_set(Core2dSystems::MainPass));
}

/// The one drawing that lies behind all others. However rich it is, a frame pays only for a copy.
#[derive(Component)]
pub struct Backdrop;

#[derive(Resource, Default)]
struct Saved {
    picture: Option<Texture>,
    is_current: bool,
}

fn notice_changes(
    changed: Extract<Query<(), Added<Backdrop>>>,
    renderer: Extract<Res<Renderer>>,
    mut saved: ResMut<Saved>,
) {
    // A picture that was saved before its pipeline was ready is blank.
    saved.is_current &= changed.is_empty() && !renderer.is_compiling();
}

fn restore(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture)>,
    mut saved: ResMut<Saved>,
    mut context: RenderContext,
) {
    let (target, depth) = view.into_inner();
    let frame = target.main_texture();
    saved.picture.take_if(|old| old.size() != frame.size() || old.format() != frame.format());
    saved.is_current &= saved.picture.is_some();
    if let Some(picture) = saved.picture.as_ref().filter(|_| saved.is_current) {
        // The first pass to ask for an attachment clears it, so this uses up those turns. Nothing
        // writes depth, so that is still clear.
        let _ = (target.get_color_attachment(), depth.get_attachment(StoreOp::Store));
        copy(picture, frame, &mut context);
    }
}

fn save(
    view: ViewQuery<&ViewTarget>,
    phases: Res<ViewBinnedRenderPhases<Opaque2d>>,
    mut saved: ResMut<Saved>,
    mut context: RenderContext,
) {
    saved.is_current = phases.values().any(|phase| !phase.is_empty());
    if saved.is_current {
        let frame = view.into_inner().main_texture();
        let picture = saved.picture.get_or_insert_with(|| texture_like(frame, &context));
        copy(frame, picture, &mut context);
    }
}

fn copy(from: &Texture, to: &Texture, context: &mut RenderContext) {
    let encoder = context.command_encoder();
    encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
}

fn texture_like(frame: &Texture, context: &RenderContext) -> Texture {
    context.render_device().create_texture(&TextureDescriptor {
        label: Some("backdrop"),
        size: frame.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: frame.dimension(),
        format: frame.format(),
        usage: frame.usage(),
        view_formats: &[],
    })
}
