//! The fonts, which the page downloads. The other half is `assets/web/fonts.js`.

use std::iter;

use bevy::prelude::*;
use parley::fontique::Blob;

use super::page;
use crate::app::engine::{environment::LoadedFonts, notice::Notice, wake::Wake};
use crate::say;

/// Tried in turn for a character that is in none of the fonts loaded so far.
pub const SPARE_FONTS: &[&str] = &["names", "lists"];

pub(super) fn hear_of_fonts(
    mut loaded: ResMut<LoadedFonts>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    for () in page::collect("fontFetched") {
        loaded.set_changed();
        wake.settle();
    }
    for () in page::collect("languageNotFetched") {
        commands.trigger(Notice::Warning(say!("language-not-loaded")));
    }
}

/// The text font and the icon font, cut down to what the game uses.
pub fn main_fonts() -> [Blob<u8>; 2] {
    ["textFont", "iconFont"].map(|font| page::collect_bytes(font).unwrap_or_default().into())
}

/// A file for each weight. There are none until the page has fetched them.
pub fn font_files(name: &str) -> Vec<Blob<u8>> {
    page::post("wantFont", name);
    iter::from_fn(|| page::collect_bytes(&format!("font {name}"))).map(Blob::from).collect()
}
