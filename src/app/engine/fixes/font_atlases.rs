//! Bevy gives each size of type an atlas of a megabyte, mostly empty, and copies it whole for each
//! new glyph. So a new atlas is swapped for a smaller one before the renderer has seen it. If that
//! fills up, Bevy adds another.
//!
//! This can go when an atlas starts at a size that suits its type.

use bevy::text::{FontAtlas, FontAtlasSet, FontHinting};
use bevy::{asset::AssetEventSystems, camera::visibility::VisibilitySystems, prelude::*};
use bevy::{sprite::update_text2d_layout, ui::widget::text_system};

/// Room for two alphabets in both cases.
const SIDE_IN_EMS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let shrink = shrink_new_atlases.after(text_system).after(update_text2d_layout);
    // Bevy lays out no `Text2d` while none is visible, so that must not change in between.
    let shrink = shrink.before(VisibilitySystems::CheckVisibility);
    app.add_systems(PostUpdate, shrink.before(AssetEventSystems));
}

fn shrink_new_atlases(
    (mut set, mut images): (ResMut<FontAtlasSet>, ResMut<Assets<Image>>),
    texts: Query<&mut FontHinting>,
    mut commands: Commands,
) {
    let mut has_swapped = false;
    for (key, atlases) in set.iter_mut() {
        let side = (f32::from_bits(key.font_size_bits) * SIDE_IN_EMS).max(64.0) as u32;
        if let Some(first) = atlases.first_mut().filter(|it| it.texture_atlas.size.x > side) {
            images.remove(&first.texture);
            *first = FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing);
            has_swapped = true;
        }
    }
    if has_swapped {
        // Each text is then laid out again, in the same frame.
        texts.into_iter().for_each(|mut hinting| hinting.set_changed());
        commands.run_system_cached(text_system);
        commands.run_system_cached(update_text2d_layout);
    }
}
