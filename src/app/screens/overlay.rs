//! What lies over what, above the screens.

use crate::app::input::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Overlay {
    Notice = 1,
    Page,
}

impl From<Overlay> for GlobalZIndex {
    fn from(overlay: Overlay) -> Self {
        Self(overlay as i32)
    }
}
