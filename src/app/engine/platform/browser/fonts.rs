//! The fonts, which the page downloads. The other half is `assets/web/fonts.js`.

use std::iter;

use bevy::prelude::*;
use parley::fontique::Blob;

use super::page;
use crate::{
    app::engine::{notice::Notice, platform::events::FontFetched},
    say,
};

/// Tried in turn for a character that is in none of the fonts loaded so far.
pub const SPARE_FONTS: &[&str] = &["names", "lists"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, |mut commands: Commands| {
        page::collect("fontFetched").for_each(|()| commands.trigger(FontFetched));
        for () in page::collect("languageNotFetched") {
            commands.trigger(Notice::Warning(say!("language-not-loaded")));
        }
    });
}

/// The text font and the icon font, cut down to what the game uses.
pub fn main_fonts() -> [Blob<u8>; 2] {
    ["textFont", "iconFont"].map(|font| page::collect_bytes(font).unwrap_or_default().into())
}

/// A file for each weight. If they are not here yet there are none, and [`FontFetched`] follows.
pub fn font_files(name: &str) -> Vec<Blob<u8>> {
    page::post("wantFont", name);
    iter::from_fn(|| page::collect_bytes(&format!("font {name}"))).map(Blob::from).collect()
}
