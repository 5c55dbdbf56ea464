//! Words a phrase in one language, with English for whatever that lacks.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Language, Phrase, Value, number_style::NumberStyle, numbers};

type Bundle = FluentBundle<FluentResource>;

pub struct Translator {
    language: Language,
    number_style: NumberStyle,
    pub(super) bundle: Bundle,
    english: OnceLock<Bundle>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        Self::with_number_style(language, NumberStyle::default())
    }

    pub fn with_number_style(language: Language, number_style: NumberStyle) -> Self {
        let bundle = bundle(language, number_style);
        Self { language, number_style, bundle, english: OnceLock::new() }
    }

    pub fn number_style(&self) -> NumberStyle {
        self.number_style
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Nothing => String::new(),
            Phrase::Message(id, values) => {
                self.message(id, values.iter().map(|(name, value)| (*name, self.argument(value))))
            }
            Phrase::Bare(value) => self.written(value).text,
            Phrase::Several(between, parts) => {
                let between = match *between {
                    " " => self.message("between-sentences", []),
                    ", " => self.message("between-items", []),
                    other => other.to_owned(),
                };
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(&between)
            }
        }
    }

    pub(super) fn message<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let arguments: FluentArgs = arguments.into_iter().collect();
        let format = |bundle: &Bundle| {
            let mut errors = Vec::new();
            let pattern = bundle.get_message(id)?.value()?;
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        };
        let english = || bundle(Language::english(), NumberStyle::default());
        format(&self.bundle)
            .or_else(|| format(self.english.get_or_init(english)))
            .unwrap_or_else(|| format!("⟨{id}⟩"))
    }

    fn argument(&self, value: &Value) -> FluentValue<'static> {
        match value {
            // As plain text it can choose a variant by name.
            Value::Text(text) => text.clone().into(),
            other => self.written(other).into(),
        }
    }
}

fn bundle(language: Language, number_style: NumberStyle) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.tag.parse().unwrap_or_default()]);
    // The isolating marks are for right-to-left text, and the font draws them.
    bundle.set_use_isolating(false);
    // A faulty entry is left out and falls back to English. The tests name any such entry.
    for source in [language.source, number_style.source] {
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
    }
    let _ = bundle.add_function("PLURAL", numbers::plural);
    bundle
}
