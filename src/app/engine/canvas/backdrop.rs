//! Draws what stands still behind everything once, and copies that picture in later frames.
//!
//! The backdrop is the only mesh in Bevy's opaque pass, so after that pass the camera's texture
//! holds the backdrop alone. Once it is saved the mesh is hidden, until it changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::camera::{CameraMainTextureUsages, visibility::VisibilitySystems};
use bevy::core_pipeline::core_2d::{Opaque2d, main_opaque_pass_2d, main_transparent_pass_2d};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::render_resource::{Texture, TextureDescriptor, TextureUsages};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{RenderApp, RenderStartup, render_phase::ViewBinnedRenderPhases};

use crate::app::engine::wake::Renderer;

pub(super) fn plugin(app: &mut App) {
    let is_saved = IsSaved::default();
    app.insert_resource(is_saved.clone());
    app.add_observer(|camera: On<Add, Camera2d>, mut commands: Commands| {
        let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
        commands.entity(camera.entity).insert(usages);
    });
    app.add_systems(PostUpdate, show_until_saved.before(VisibilitySystems::VisibilityPropagate));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let copy = save_or_restore.after(main_opaque_pass_2d).before(main_transparent_pass_2d);
        render_app.insert_resource(is_saved);
        // This runs again if the graphics device is replaced.
        render_app.add_systems(RenderStartup, |mut commands: Commands| {
            commands.insert_resource(SavedPicture(None));
        });
        render_app.add_systems(Core2d, copy.in_set(Core2dSystems::MainPass));
    }
}

/// The one drawing that lies behind all others. However rich it is, a frame pays only for a copy.
#[derive(Component)]
pub struct Backdrop;

/// Whether the renderer has the picture of the present backdrop. Both worlds share it.
#[derive(Resource, Clone, Default, Deref)]
struct IsSaved(Arc<AtomicBool>);

#[derive(Resource)]
struct SavedPicture(Option<Texture>);

fn show_until_saved(
    backdrop: Single<(Ref<Mesh2d>, &mut Visibility), With<Backdrop>>,
    is_saved: Res<IsSaved>,
    renderer: Res<Renderer>,
) {
    let (mesh, mut visibility) = backdrop.into_inner();
    // A picture that was saved before its pipeline was ready is blank.
    if mesh.is_changed() || renderer.is_compiling() {
        is_saved.store(false, Ordering::Relaxed);
    }
    let is_saved = is_saved.load(Ordering::Relaxed);
    visibility.set_if_neq(if is_saved { Visibility::Hidden } else { Visibility::Inherited });
}

fn save_or_restore(
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    phases: Res<ViewBinnedRenderPhases<Opaque2d>>,
    is_saved: Res<IsSaved>,
    mut saved: ResMut<SavedPicture>,
    mut context: RenderContext,
) {
    let (view, target) = view.into_inner();
    let (frame, size) = (target.main_texture(), target.main_texture().size());
    saved.0.take_if(|picture| picture.size() != size || picture.format() != frame.format());
    let was_drawn = phases.get(&view.retained_view_entity).is_some_and(|phase| !phase.is_empty());
    let (from, to) = match &saved.0 {
        _ if was_drawn => {
            is_saved.store(true, Ordering::Relaxed);
            (frame, &*saved.0.get_or_insert_with(|| texture_like(frame, &context)))
        }
        Some(picture) => {
            // The first pass to ask for the attachment clears it, so this uses up that turn.
            target.get_color_attachment();
            (picture, frame)
        }
        None => return is_saved.store(false, Ordering::Relaxed),
    };
    let encoder = context.command_encoder();
    encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), size);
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
