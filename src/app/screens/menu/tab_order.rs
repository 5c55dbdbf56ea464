//! The order of Tab, which reaches Play first wherever the other parts are put.

use bevy::input_focus::tab_navigation::TabGroup;

#[derive(Clone, Copy)]
pub(super) enum TabOrder {
    /// The count and Play come before this, in the screen's own group.
    Variations = 1,
    OtherWaysIn,
    NextLevel,
    Pages,
}

impl From<TabOrder> for TabGroup {
    fn from(order: TabOrder) -> Self {
        Self::new(order as i32)
    }
}
