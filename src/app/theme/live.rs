//! Widgets that follow the game.
//!
//! A widget holds a function of the resources that it shows, such as
//! `|game: &CurrentGame| game.can_redo()`. The function runs again only when one of them changes.

use std::marker::PhantomData;

use crate::app::engine::prelude::*;
use bevy::ecs::component::Mutable;

/// A fixed `T`, or a function from up to six resources to one. `Inputs` tells which.
pub trait Source<T, Inputs>: Send + Sync + 'static {
    fn read(&self, world: &World) -> T;

    /// Whether an input has changed since the running system last ran.
    fn has_changed(world: &World) -> bool;
}

/// A value that can stand where a function could. If any could, a function would be ambiguous.
pub trait Fixed: Clone + Send + Sync + 'static {}

impl Fixed for () {}
impl Fixed for bool {}
impl Fixed for lucide_icons::Icon {}
impl Fixed for super::colours::Paint {}
impl Fixed for crate::language::Phrase {}

impl<T: Fixed> Source<T, ()> for T {
    fn read(&self, _: &World) -> T {
        self.clone()
    }

    fn has_changed(_: &World) -> bool {
        false
    }
}

macro_rules! sources {
    ($(($($input:ident),+)),+) => {$(
        impl<T, $($input: Resource,)+ Function> Source<T, ($($input,)+)> for Function
        where
            Function: Fn($(&$input),+) -> T + Send + Sync + 'static,
        {
            fn read(&self, world: &World) -> T {
                self($(world.resource::<$input>()),+)
            }

            fn has_changed(world: &World) -> bool {
                $(world.is_resource_changed::<$input>())||+
            }
        }
    )+};
}

sources!((A), (A, B), (A, B, C), (A, B, C, D), (A, B, C, D, E), (A, B, C, D, E, F));

/// Keeps this entity's `T` up to date.
#[derive(Component)]
pub struct Live<T: 'static> {
    read: Arc<dyn Fn(&World) -> T + Send + Sync>,
    has_changed: fn(&World) -> bool,
}

pub fn live<T: 'static, I, S: Source<T, I>>(source: S) -> Live<T> {
    Live { read: Arc::new(move |world| source.read(world)), has_changed: S::has_changed }
}

impl<T: 'static> Live<T> {
    pub fn read(&self, world: &World) -> T {
        (self.read)(world)
    }

    pub fn has_changed(&self, world: &World) -> bool {
        (self.has_changed)(world)
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U + Send + Sync + 'static) -> Live<U> {
        let read = self.read.clone();
        Live { read: Arc::new(move |world| convert(read(world))), has_changed: self.has_changed }
    }
}

/// Something that can be true of a widget.
pub(super) trait Aspect: 'static {
    /// Writes only a difference, so that what is unchanged is not laid out again.
    fn put_on(self, widget: &mut EntityWorldMut);
}

impl<C: Component<Mutability = Mutable> + PartialEq> Aspect for C {
    fn put_on(self, widget: &mut EntityWorldMut) {
        match widget.get_mut::<C>() {
            Some(mut old) => _ = old.set_if_neq(self),
            None => _ = widget.insert(self),
        }
    }
}

/// Whether a widget has the marker `C`.
pub struct Flag<C>(bool, PhantomData<C>);

impl<C> From<bool> for Flag<C> {
    fn from(is_set: bool) -> Self {
        Self(is_set, PhantomData)
    }
}

impl<C: Component + Default> Aspect for Flag<C> {
    fn put_on(self, widget: &mut EntityWorldMut) {
        match (self.0, widget.contains::<C>()) {
            (true, false) => _ = widget.insert(C::default()),
            (false, true) => _ = widget.remove::<C>(),
            _ => {}
        }
    }
}

pub(super) fn follow<T: Aspect>(
    world: &mut World,
    widgets: &mut QueryState<(Entity, Ref<Live<T>>)>,
) {
    let stale =
        widgets.iter(world).filter(|(_, live)| live.is_changed() || live.has_changed(world));
    let fresh: Vec<(Entity, T)> =
        stale.map(|(entity, live)| (entity, Live::read(&live, world))).collect();
    for (entity, aspect) in fresh {
        aspect.put_on(&mut world.entity_mut(entity));
    }
}
