//! The window's words, in the player's language. No Bevy.
//!
//! Code says what it means with a [`Phrase`], and a [`Translator`] words it from one of the
//! Fluent files in `assets/locales`.

mod line_breaks;
mod number_style;
mod numbers;
mod phrase;
mod translator;

pub use line_breaks::keep_words_whole;
pub use number_style::NumberStyle;
pub use phrase::{Phrase, Value};
pub use translator::Translator;

/// One file of `assets/locales`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Language {
    /// Such as `de` or `pt-BR`.
    pub tag: &'static str,
    pub source: &'static str,
}

impl Language {
    pub fn all() -> &'static [Self] {
        // A constant would be copied, with every file's text, into each place that uses it.
        static ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
        ALL
    }

    pub fn english() -> Self {
        Self::tagged("en").unwrap_or(Self { tag: "en", source: "" })
    }

    /// The first of these wishes that there is a file for, or else English.
    pub fn best_of<'a>(wishes: impl IntoIterator<Item = &'a str>) -> Self {
        wishes.into_iter().find_map(Self::tagged).unwrap_or_else(Self::english)
    }

    /// Takes `pt-BR`, `pt_br.UTF-8` or `pt`. Another region's file beats none.
    pub fn tagged(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let tag = chinese_by_script(&tag.to_ascii_lowercase()).map_or(tag, str::to_owned);
        let tongue = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let exact = Self::all().iter().find(|language| language.tag.eq_ignore_ascii_case(&tag));
        exact
            .or_else(|| Self::all().iter().find(|language| tongue(language.tag) == tongue(&tag)))
            .copied()
    }

    /// What its speakers call it. Reading one line spares parsing every file.
    pub fn own_name(self) -> &'static str {
        let name = self.source.lines().find_map(|line| line.strip_prefix("language-name ="));
        name.map_or(self.tag, str::trim)
    }
}

/// Chinese has a file for each script. Where a tag names no script, its region implies one.
fn chinese_by_script(tag: &str) -> Option<&'static str> {
    let has = |subtag| tag.split('-').any(|part| part == subtag);
    let is_traditional = !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has);
    has("zh").then_some(if is_traditional { "zh-TW" } else { "zh-CN" })
}
