//! All that building a screen takes.

pub use lucide_icons::Icon;

pub use super::{
    backing::Backed,
    button::{button, checkbox, radio_row},
    colours::{Paint, Theme},
    controls::{BlocksPointer, Slider, accessible_name, checked_if, enabled_if, group, shown_if},
    form::Form,
    live::{Source, live},
    nodes::{Builder, EditNode, column, grid, panel, row, stretched, whole_window},
    rebuild::{built, built_from},
    scrolling::scrolling,
    slider::slider,
    style::{Edge, Fill, Ink, Look, Opacity, fill, ink},
    text::{Decoration, ReadAloud, Type, centred, icon, text},
};
pub use crate::{
    language::{Phrase, Value},
    say,
};
