//! The fonts, and what is shown for a character that none of them has.
//!
//! Text is set in Inter. What Inter lacks comes from the fonts in `assets/fonts`, each of which is
//! loaded when it is first needed.

use bevy::{asset::uuid_handle, ecs::system::SystemParam, prelude::*, text::FontCx};
use parley::fontique::{Blob, CharmapIndex, FamilyId, FontInfo, FontInfoOverride, Script};

use crate::{
    app::engine::{platform, wake::Wake},
    language::Language,
};

pub(super) const ICONS: Handle<Font> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d12");

/// These share many characters but draw them differently, so each has a font named after it.
const LANGUAGES_WITH_FONTS: [&str; 4] = ["ja", "ko", "zh-CN", "zh-TW"];

/// Parley tries this script's fallbacks for text in any script.
const HAN: Script = Script::from_bytes(*b"Hani");

pub(super) fn plugin(app: &mut App) {
    let (mut loaded, world) = (LoadedFonts::default(), app.world_mut());
    let [letters, icons] = platform::main_fonts();
    for (name, handle, data) in [("letters", Handle::default(), letters), ("icons", ICONS, icons)] {
        loaded.add(name, data.clone(), &mut world.resource_mut());
        let font = Font { data, alias: String::new() };
        // Only a handle that counts references can be stale, and these are fixed ones.
        let _ = world.resource_mut::<Assets<Font>>().insert(&handle, font);
    }
    app.insert_resource(loaded);
    app.add_observer(try_again);
}

fn try_again(
    _: On<platform::FontFetched>,
    mut loaded: ResMut<LoadedFonts>,
    mut wake: ResMut<Wake>,
) {
    loaded.set_changed();
    wake.settle();
}

struct Face {
    name: &'static str,
    family: FamilyId,
    data: Blob<u8>,
    characters: CharmapIndex,
}

/// In the order in which they are tried.
#[derive(Resource, Default)]
struct LoadedFonts(Vec<Face>);

impl LoadedFonts {
    fn add(&mut self, name: &'static str, data: Blob<u8>, context: &mut FontCx) {
        // Fonts that were cut from one original all have its name.
        let renamed = FontInfoOverride { family_name: Some(name), ..default() };
        for (family, faces) in context.collection.register_fonts(data.clone(), Some(renamed)) {
            for characters in faces.iter().map(FontInfo::charmap_index) {
                self.0.push(Face { name, family, data: data.clone(), characters });
            }
        }
        context.collection.set_fallbacks(HAN, self.0.iter().map(|face| face.family));
    }

    fn contains(&self, name: &str) -> bool {
        self.0.iter().any(|face| face.name == name)
    }

    fn can_draw(&self, character: char) -> bool {
        let mut maps = self.0.iter().filter_map(|face| face.characters.charmap(face.data.data()));
        maps.any(|map| map.map(character).is_some_and(|glyph| glyph != 0))
    }
}

#[derive(SystemParam)]
pub struct Fonts<'w> {
    loaded: ResMut<'w, LoadedFonts>,
    context: ResMut<'w, FontCx>,
}

impl Fonts<'_> {
    /// Whether what could not be drawn before is worth trying again.
    pub fn have_changed(&self) -> bool {
        self.loaded.is_changed()
    }

    /// Puts the language's own font first. It is false while a browser has not fetched that font.
    pub fn switch_to(&mut self, language: Language) -> bool {
        if LANGUAGES_WITH_FONTS.contains(&language.tag) && !self.load(language.tag) {
            return false;
        }
        self.loaded.0.sort_by_key(|face| face.name != language.tag);
        self.context.collection.set_fallbacks(HAN, self.loaded.0.iter().map(|face| face.family));
        true
    }

    /// The text, with a box for each character that no font has.
    pub(super) fn drawable(&mut self, text: &str) -> String {
        let mut can_draw = |character: char| {
            character.is_ascii()
                || character.is_whitespace()
                || self.loaded.can_draw(character)
                || (platform::SPARE_FONTS.iter())
                    .any(|spare| self.load(spare) && self.loaded.can_draw(character))
        };
        text.chars().map(|character| if can_draw(character) { character } else { '□' }).collect()
    }

    fn load(&mut self, name: &'static str) -> bool {
        if !self.loaded.contains(name) {
            for file in platform::font_files(name) {
                self.loaded.add(name, file, &mut self.context);
            }
        }
        self.loaded.contains(name)
    }
}
