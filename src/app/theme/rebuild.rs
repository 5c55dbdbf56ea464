//! The one place where widgets are built, and built again.
//!
//! A node that has a recipe gets its children from it. It gets new ones when the window's form
//! changes, or the key that the recipe takes. Since one system does all of this, from the outside
//! in, no command can meet an entity that another has just despawned.

use std::any::Any;

use bevy::ecs::world::CommandQueue;

use super::live::{Live, Source, live};
use super::{form::Form, nodes::Builder};
use crate::app::engine::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_now.in_set(Phase::Build));
}

type Key = Box<dyn Any + Send + Sync>;

#[derive(Component)]
pub struct Recipe {
    key: Live<Key>,
    is_same: fn(&Key, &Key) -> bool,
    build: Arc<dyn Fn(&mut Builder, Form, &Key) + Send + Sync>,
    built_for: Option<(Form, Key)>,
}

/// Children that depend only on the form.
pub fn built(build: impl Fn(&mut Builder, Form) + Send + Sync + 'static) -> Recipe {
    built_from::<(), ()>((), move |ui, form, ()| build(ui, form))
}

/// Children that also depend on a key, which follows the game.
pub fn built_from<K: PartialEq + Send + Sync + 'static, I>(
    key: impl Source<K, I>,
    build: impl Fn(&mut Builder, Form, &K) + Send + Sync + 'static,
) -> Recipe {
    Recipe {
        key: live(key).map(|key| Box::new(key) as Key),
        is_same: |one, other| one.downcast_ref::<K>() == other.downcast_ref::<K>(),
        build: Arc::new(move |ui, form, key| {
            key.downcast_ref().into_iter().for_each(|key| build(ui, form, key));
        }),
        built_for: None,
    }
}

pub fn rebuild_now(world: &mut World) {
    // Cached, so that every caller shares one idea of what has changed since.
    let _ = world.run_system_cached(rebuild);
}

fn rebuild(world: &mut World, recipes: &mut QueryState<(Entity, &Recipe)>) {
    let form = *world.resource::<Form>();
    let mut may_be_stale: fn(&Recipe, &World) -> bool = |recipe, world| {
        recipe.built_for.is_none()
            || recipe.key.has_changed(world)
            || world.is_resource_changed::<Form>()
    };
    loop {
        let due = recipes.iter(world).filter(|(_, recipe)| may_be_stale(recipe, world));
        let mut due: Vec<Entity> = due.map(|(node, _)| node).collect();
        if due.is_empty() {
            return;
        }
        let parent = |node: &Entity| world.get::<ChildOf>(*node).map(ChildOf::parent);
        due.sort_by_key(|&node| std::iter::successors(Some(node), parent).count());
        due.into_iter().for_each(|node| _ = renew(world, node, form));
        // What was built may hold recipes of its own.
        may_be_stale = |recipe, _| recipe.built_for.is_none();
    }
}

fn renew(world: &mut World, node: Entity, form: Form) -> Option<()> {
    let recipe = world.get::<Recipe>(node)?;
    let key = recipe.key.read(world);
    if matches!(&recipe.built_for, Some((was, old)) if *was == form && (recipe.is_same)(old, &key))
    {
        return None;
    }
    let mut queue = CommandQueue::default();
    Commands::new(&mut queue, world)
        .entity(node)
        .despawn_children()
        .with_children(|ui| (recipe.build)(ui, form, &key));
    world.get_mut::<Recipe>(node)?.built_for = Some((form, key));
    queue.apply(world);
    world.resource_mut::<Wake>().settle();
    Some(())
}
