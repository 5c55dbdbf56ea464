//! All of the layers below, and what it takes to bind a key.

pub use bevy::input::keyboard::Key;

pub use super::bindings::{Bind, Binding, Chord, Precedence};
pub use crate::app::gameplay::prelude::*;
