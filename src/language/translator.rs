//! Words a phrase in one language, with English for whatever that lacks.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Language, Phrase, Value, numbers};

type Bundle = FluentBundle<FluentResource>;

pub struct Translator {
    language: Language,
    bundle: Bundle,
    english: OnceLock<Bundle>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        Self { language, bundle: bundle(language), english: OnceLock::new() }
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
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(between)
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
        format(&self.bundle)
            .or_else(|| format(self.english.get_or_init(|| bundle(Language::english()))))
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

fn bundle(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.tag.parse().unwrap_or_default()]);
    // The isolating marks are for right-to-left text, and the font draws them.
    bundle.set_use_isolating(false);
    // A faulty entry is left out and falls back to English. The tests name any such entry.
    let resource = FluentResource::try_new(language.source.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
    let _ = bundle.add_function("PLURAL", numbers::plural);
    bundle
}
