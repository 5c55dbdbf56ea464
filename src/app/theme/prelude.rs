//! All that building a screen takes.

pub use lucide_icons::Icon;

pub use super::button::{button, checkbox, icon_button, radio_row};
pub use super::colours::{Paint, Theme};
pub use super::controls::{
    BlocksPointer, Slider, accessible_name, checked_if, enabled_if, group, shown_if,
};
pub use super::controls::{Control, role};
pub use super::live::{Source, live};
pub use super::nodes::*;
pub use super::rebuild::{built, built_from};
pub use super::style::{Edge, Fill, Ink, Look, Opacity, fill, ink};
pub use super::text::{Decoration, ReadAloud, Type, caption, centred, icon, silent_text, text};
pub use super::text::{LocalizedText, Words};
pub use super::{backing::Backed, form::Form, scrolling::scrolling, slider::slider};
pub use crate::app::engine::prelude::*;
pub use accesskit::Role;
pub use bevy::input_focus::{InputFocus, tab_navigation::TabGroup};
