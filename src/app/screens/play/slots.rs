//! The places on the game screen that another plugin may fill.

use crate::app::input::prelude::*;

/// Where a panel is. Its plugin writes this. While it is open it stands in for the readout and
/// the controls.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum PanelPlace {
    #[default]
    Closed,
    Below,
    Beside,
}

/// The empty node under the board or beside it, that a panel may fill and size.
#[derive(Component)]
pub struct PanelSlot;

/// The empty row in the top bar where a feature may put its button.
#[derive(Component)]
pub struct ToolbarSlot;
