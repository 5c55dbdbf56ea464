//! What nearly every file of the game uses. Each layer's prelude adds to the one below it.

pub use std::{sync::Arc, time::Duration};

pub use bevy::{ecs::system::SystemParam, prelude::*};

pub use super::canvas::{Canvas, Layer, Meshes, Sketch, blend};
pub use super::notice::{Notice, Speak};
pub use super::{environment::Environment, phase::Phase, platform::IS_BROWSER};
pub use super::{signal::Signal, wake::Wake, window::Presence};
pub use crate::game::{Action, Game, Refusal, Stars};
pub use crate::language::{Phrase, Value};
pub use crate::levels::{Challenge, Level};
pub use crate::puzzle::{Board, Move, Peg, Plate, Puzzle, Rules};
pub use crate::say;
