//! Where this folder's systems run.

use bevy::prelude::*;

/// This folder's systems. Whatever else shares a phase with them comes after.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gameplay;
