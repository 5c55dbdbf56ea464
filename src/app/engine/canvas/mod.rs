//! Gets drawings onto the screen: their material, their layers, and when to draw them again.

mod backdrop;
mod noise;
mod raster;
mod shapes;

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendState, CompareFunction, RenderPipelineDescriptor,
    SpecializedMeshPipelineError,
};
use bevy::shader::{Shader, ShaderRef};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use bevy::{ecs::system::SystemParam, mesh::MeshVertexBufferLayoutRef};

pub use backdrop::Backdrop;
pub use noise::{noise, scatter};
pub use raster::DrawnSize;
pub use shapes::{Canvas, Vertex, blend, by_distance, outline, shade};

const SHADER: Handle<Shader> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d10");
const BLENDED: Handle<VertexColours> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d11");
const BACKDROP: Handle<VertexColours> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d0f");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../../../assets/shaders/vertex_colours.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins((Material2dPlugin::<VertexColours>::default(), backdrop::plugin));
    app.register_required_components_with::<Backdrop, _>(|| MeshMaterial2d(BACKDROP));
    // Each drawing adds a mesh of its own, so their order is of no account.
    app.allow_ambiguous_resource::<Assets<Mesh>>();
    let mut materials = app.world_mut().resource_mut::<Assets<VertexColours>>();
    for (handle, is_backdrop) in [(BLENDED, false), (BACKDROP, true)] {
        // Only a handle that counts references can be stale, and these are fixed ones.
        let _ = materials.insert(&handle, VertexColours { is_backdrop });
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Copy, PartialEq, Eq, Hash)]
#[bind_group_data(VertexColours)]
pub struct VertexColours {
    is_backdrop: bool,
}

impl From<&Self> for VertexColours {
    fn from(material: &Self) -> Self {
        *material
    }
}

impl Material2d for VertexColours {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// This only chooses the pass. Both blend, and draw from the back with no depth test.
    fn alpha_mode(&self) -> AlphaMode2d {
        if self.is_backdrop { AlphaMode2d::Opaque } else { AlphaMode2d::Blend }
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
            depth.depth_write_enabled = Some(false);
        }
        if let Some(fragment) = &mut pipeline.fragment
            && key.bind_group_data.is_backdrop
        {
            fragment.shader_defs.push("GRAIN".into());
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = Some(BlendState::ALPHA_BLENDING);
            }
        }
        Ok(())
    }
}

/// What is drawn over what, from the back.
#[derive(Debug, Clone, Copy)]
pub enum Layer {
    Backdrop,
    Lights,
    Plank,
    Goal,
    Ghost,
    PlateBacks,
    Pegs,
    Plates,
    Marks,
    Writing,
    Panel,
    Map,
    MapMarks,
}

impl Layer {
    /// The room in z that each layer has.
    pub const DEPTH: f32 = 10.0;

    pub fn at(self, point: Vec2) -> Transform {
        self.within(Self::Backdrop, point)
    }

    /// For the child of something in the layer `parent`.
    pub fn within(self, parent: Self, point: Vec2) -> Transform {
        Transform::from_translation(
            point.extend(f32::from(self as i8 - parent as i8) * Self::DEPTH),
        )
    }
}

/// Turns drawings into components.
#[derive(SystemParam)]
pub struct Meshes<'w, 's> {
    meshes: ResMut<'w, Assets<Mesh>>,
    window: Single<'w, 's, &'static Window>,
}

impl Meshes<'_, '_> {
    pub fn canvas(&self) -> Canvas {
        Canvas::new(self.window.scale_factor())
    }

    pub fn draw(
        &mut self,
        draw: impl FnOnce(&mut Canvas),
    ) -> (Mesh2d, MeshMaterial2d<VertexColours>) {
        let mut canvas = self.canvas();
        draw(&mut canvas);
        (Mesh2d(self.meshes.add(canvas.into_mesh())), MeshMaterial2d(BLENDED))
    }
}

pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// A drawing that follows the game, with the key that it was last drawn from.
#[derive(SystemParam)]
pub struct Sketch<'w, 's, K: Send + 'static> {
    drawn: Local<'s, Option<(Entity, K)>>,
    window: Single<'w, 's, &'static Window>,
    commands: Commands<'w, 's>,
}

impl<K: PartialEq + Send> Sketch<'_, '_, K> {
    /// Draws it again only if `key` has changed. With no key it is removed.
    pub fn update(
        &mut self,
        name: &'static str,
        layer: Layer,
        key: Option<K>,
        draw: impl FnOnce(&K, &mut Canvas, &mut EntityCommands),
    ) {
        if let Some((entity, _)) = self.drawn.take_if(|(_, drawn)| Some(&*drawn) != key.as_ref()) {
            self.commands.entity(entity).despawn();
        }
        let (None, Some(key)) = (&*self.drawn, key) else { return };
        let mut canvas = Canvas::new(self.window.scale_factor());
        let place = (layer.at(Vec2::ZERO), Visibility::default());
        let mut entity = self.commands.spawn((Name::new(name), place));
        draw(&key, &mut canvas, &mut entity);
        *self.drawn = Some((entity.id(), key));
        if !canvas.is_empty() {
            entity.queue(|mut entity: EntityWorldMut| {
                let mesh = entity.resource_mut::<Assets<Mesh>>().add(canvas.into_mesh());
                entity.insert_if_new((Mesh2d(mesh), MeshMaterial2d(BLENDED)));
            });
        }
    }
}
