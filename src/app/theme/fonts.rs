//! The fonts, and what is shown for a character that none of them has.
//!
//! Text is set in Inter. What Inter lacks comes from the fonts in `assets/fonts`, each of which is
//! loaded when it is first needed.

use bevy::{asset::uuid_handle, platform::collections::HashSet, text::FontCx};
use parley::fontique::{Blob, FontInfoOverride, QueryStatus, Script};

use crate::app::engine::prelude::*;
use crate::app::engine::{environment::LoadedFonts, platform};
use crate::language::Language;

pub(super) const ICONS: Handle<Font> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d12");

/// These share many characters but draw them differently, so each has a font named after it.
const LANGUAGES_WITH_FONTS: [&str; 4] = ["ja", "ko", "zh-CN", "zh-TW"];

/// Parley tries this script's fallbacks for text in any script.
const HAN: Script = Script::from_bytes(*b"Hani");

pub(super) fn plugin(app: &mut App) {
    let world = app.init_resource::<LoadedFonts>().world_mut();
    let [letters, icons] = platform::main_fonts();
    for (name, handle, data) in [("letters", Handle::default(), letters), ("icons", ICONS, icons)] {
        add_fallback(name, data.clone(), &mut world.resource_mut());
        let font = Font { data, alias: String::new() };
        // Only a handle that counts references can be stale, and these are fixed ones.
        let _ = world.resource_mut::<Assets<Font>>().insert(&handle, font);
    }
}

fn add_fallback(name: &str, data: Blob<u8>, context: &mut FontCx) {
    // Fonts that were cut from one original all have its name.
    let renamed = FontInfoOverride { family_name: Some(name), ..default() };
    let families = context.collection.register_fonts(data, Some(renamed));
    context.collection.append_fallbacks(HAN, families.into_iter().map(|(family, _)| family));
}

#[derive(SystemParam)]
pub struct Fonts<'w, 's> {
    loaded: ResMut<'w, LoadedFonts>,
    context: ResMut<'w, FontCx>,
    /// The characters found so far. No font is ever unloaded.
    found: Local<'s, HashSet<char>>,
}

impl Fonts<'_, '_> {
    /// Whether what could not be drawn before is worth trying again.
    pub fn have_changed(&self) -> bool {
        self.loaded.is_changed()
    }

    /// Puts the language's own font first. It is false while a browser has not fetched that font.
    pub fn switch_to(&mut self, language: Language) -> bool {
        let is_ready = !LANGUAGES_WITH_FONTS.contains(&language.tag) || self.load(language.tag);
        let collection = &mut self.context.collection;
        if let Some(own) = collection.family_id(language.tag) {
            let mut families: Vec<_> = collection.fallback_families(HAN).collect();
            families.sort_by_key(|&family| family != own);
            collection.set_fallbacks(HAN, families.into_iter());
        }
        is_ready
    }

    /// The text, with a box for each character that no font has.
    pub(super) fn drawable(&mut self, text: &str) -> String {
        let mut can_draw = |character: char| {
            character.is_ascii()
                || character.is_whitespace()
                || self.has(character)
                || platform::SPARE_FONTS.iter().any(|spare| self.load(spare) && self.has(character))
        };
        text.chars().map(|character| if can_draw(character) { character } else { '□' }).collect()
    }

    fn has(&mut self, character: char) -> bool {
        if self.found.contains(&character) {
            return true;
        }
        let (context, mut is_found) = (&mut self.context.context, false);
        let mut query = context.collection.query(&mut context.source_cache);
        query.set_fallbacks(HAN);
        query.matches_with(|font| {
            is_found = font.charmap().and_then(|map| map.map(character)).is_some_and(|id| id != 0);
            if is_found { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        self.found.extend(is_found.then_some(character));
        is_found
    }

    fn load(&mut self, name: &'static str) -> bool {
        if !self.loaded.0.contains(name) {
            for file in platform::font_files(name) {
                add_fallback(name, file, &mut self.context);
                self.loaded.0.insert(name);
            }
        }
        self.loaded.0.contains(name)
    }
}
