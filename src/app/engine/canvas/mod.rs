//! Gets drawings onto the screen: their material, their layers, and when to draw them again.

mod shapes;

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::{Shader, ShaderRef},
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

pub use shapes::{Canvas, blend, by_distance, outline};

const SHADER: Handle<Shader> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d10");
const MATERIAL: Handle<VertexColours> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d11");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../../../assets/shaders/vertex_colours.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(Material2dPlugin::<VertexColours>::default());
    // Each drawing adds a mesh of its own, so their order is of no account.
    app.allow_ambiguous_resource::<Assets<Mesh>>();
    // Only a handle that counts references can be stale, and this is a fixed one.
    let _ =
        app.world_mut().resource_mut::<Assets<VertexColours>>().insert(&MATERIAL, VertexColours {});
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct VertexColours {}

impl Material2d for VertexColours {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// What is drawn over what, from the back.
#[derive(Debug, Clone, Copy)]
pub enum Layer {
    Sky,
    Column,
    Pegs,
    Base,
    Plates,
    Marks,
    Confetti,
    Panel,
    Map,
    MapMarks,
}

impl Layer {
    pub fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(f32::from(self as u8) * 10.0))
    }
}

/// Turns canvases into components.
#[derive(SystemParam)]
pub struct Meshes<'w, 's> {
    meshes: ResMut<'w, Assets<Mesh>>,
    window: Single<'w, 's, &'static Window>,
}

impl Meshes<'_, '_> {
    pub fn canvas(&self) -> Canvas {
        Canvas::new(self.window.scale_factor())
    }

    pub fn drawing(&mut self, canvas: Canvas) -> (Mesh2d, MeshMaterial2d<VertexColours>) {
        (Mesh2d(self.meshes.add(canvas.into_mesh())), MeshMaterial2d(MATERIAL))
    }
}

/// A drawing that follows the game, with the key that it was last drawn from.
pub struct Sketch<K>(Option<(Entity, K)>);

impl<K> Default for Sketch<K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq> Sketch<K> {
    /// Draws it again only if `key` has changed. With no key it is removed.
    pub fn update(
        &mut self,
        commands: &mut Commands,
        key: Option<K>,
        draw: impl FnOnce(&K, &mut EntityCommands),
    ) {
        if let Some((entity, _)) = self.0.take_if(|(_, drawn)| Some(&*drawn) != key.as_ref()) {
            commands.entity(entity).despawn();
        }
        if let (None, Some(key)) = (&self.0, key) {
            let mut entity = commands.spawn_empty();
            draw(&key, &mut entity);
            self.0 = Some((entity.id(), key));
        }
    }
}
