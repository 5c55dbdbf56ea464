//! The menu, the bars around the board, the pages and the Learn panel.

mod backing;
mod controls;
mod hud;
mod learn;
mod live;
mod menu;
mod notice;
mod pages;
mod readout;
mod scrolling;
mod slider;
mod style;
mod transport;
mod widgets;
mod win_card;

use bevy::prelude::*;

pub use controls::{Control, Controls, Label, Selected, Solid};
pub use learn::{Learn, Lesson, Tab};
pub use notice::Notice;
pub use readout::hint_text;
pub use scrolling::scroll_by;
pub use slider::{Fraction, Nudge, Reading, Slider};
pub use widgets::Decoration;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        backing::plugin,
        live::plugin,
        style::plugin,
        widgets::plugin,
        slider::plugin,
        scrolling::plugin,
    ));
    app.add_plugins((
        menu::plugin,
        hud::plugin,
        transport::plugin,
        learn::plugin,
        pages::plugin,
        win_card::plugin,
        notice::plugin,
    ));
}

/// What lies over what, above the screens.
#[derive(Clone, Copy)]
enum Overlay {
    WinCard = 1,
    Notice,
    Page,
}

impl From<Overlay> for GlobalZIndex {
    fn from(overlay: Overlay) -> Self {
        Self(overlay as i32)
    }
}
