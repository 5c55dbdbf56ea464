//! All that building a screen takes.

pub use lucide_icons::Icon;

pub use super::{
    backing::Backed,
    button::{Look, button, checkbox, radio_row},
    colours::{Paint, Theme},
    controls::{Solid, called, checked_if, enabled_if, group, shown_if},
    form::Form,
    live::{Source, live},
    nodes::{Builder, EditNode, column, panel, row, stretched, whole_window},
    rebuild::{built, built_from},
    scrolling::scrolling,
    slider::{Slider, slider},
    style::{Edge, Fill, Ink, Opacity, fill, ink},
    text::{Decoration, Type, centred, icon, text},
};
pub use crate::{
    language::{Phrase, Value},
    say,
};
