//! The camera blends in sRGB, but Bevy's UI writes its colours' linear values regardless.
//!
//! This can go when the UI's shaders heed `CompositingSpace`.

use bevy::prelude::*;

/// A colour whose linear values are this one's sRGB values.
pub fn for_ui(colour: Color) -> Color {
    LinearRgba::from_f32_array(colour.to_srgba().to_f32_array()).into()
}
