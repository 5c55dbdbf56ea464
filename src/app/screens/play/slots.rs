//! The places on the game screen that another plugin may fill.

use bevy::prelude::*;

/// The empty node beside the board, or under it in portrait, that a panel may fill and size.
#[derive(Component)]
pub struct PanelSlot;

/// The empty row in the top bar where a feature may put its button.
#[derive(Component)]
pub struct ToolbarSlot;
