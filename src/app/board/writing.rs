//! Numbers and words on the board.

use bevy::text::FontHinting;

use crate::app::gameplay::prelude::*;

/// A number smaller than this many logical pixels cannot be read, and is left out.
pub(super) const SMALLEST_NUMBER: f32 = 10.0;

pub(super) fn font(size: f32) -> TextFont {
    // Each exact size costs an atlas.
    let size = if size < 16.0 { size.round().max(1.0) } else { (size / 3.0).round() * 3.0 + 1.0 };
    TextFont::from_font_size(size).with_font_weight(FontWeight::SEMIBOLD)
}

/// Writing for a parent in the layer `on`. All of it shares a layer, and so a draw.
pub(super) fn inscription(
    text: String,
    size: f32,
    colour: Color,
    at: Vec2,
    on: Layer,
) -> impl Bundle {
    // Hinted as the UI's text is, so that the two can share an atlas.
    (
        Text2d(text),
        font(size),
        FontHinting::Enabled,
        TextColor(colour),
        Layer::Writing.within(on, at),
    )
}
