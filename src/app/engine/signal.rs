//! An event of any type, kept to be sent later. Buttons and keys hold one.

use std::sync::Arc;

use bevy::prelude::*;

#[derive(Clone)]
pub struct Signal(Arc<dyn Fn(&mut World) + Send + Sync>);

impl<E: Clone + for<'a> Event<Trigger<'a>: Default>> From<E> for Signal {
    fn from(event: E) -> Self {
        Self(Arc::new(move |world| world.trigger(event.clone())))
    }
}

impl Command for Signal {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.0(world);
    }
}
