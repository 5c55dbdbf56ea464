//! Every language says everything, and the window speaks the right one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use hanoi::{
    app::{engine::environment::Environment, theme::text::Words},
    language::{Language, Phrase, Translator, Value},
    levels::Level,
    say,
};

use crate::{
    architecture::{files_under, in_project},
    player::Player,
};

#[derive(Default)]
struct Message {
    variables: BTreeSet<&'static str>,
    /// The forms of each choice by number.
    plurals: Vec<BTreeSet<&'static str>>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.note(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.note(selector);
                    variants.iter().for_each(|variant| self.read(&variant.value));
                    let forms = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key } => key,
                    });
                    if matches!(selector, InlineExpression::FunctionReference { .. }) {
                        self.plurals.push(forms.collect());
                    }
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn note(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "PLURAL");
                arguments.positional.iter().for_each(|argument| self.note(argument));
            }
            _ => {}
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Message> {
    let resource = parser::parse(language.source)
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(entry) = entry {
            let mut message = Message::default();
            message.read(entry.value.as_ref().unwrap());
            assert!(
                messages.insert(entry.id.name, message).is_none(),
                "{} has {} twice",
                language.tag,
                entry.id.name
            );
        }
    }
    messages
}

fn say_in(tag: &str, phrase: Phrase) -> String {
    Translator::new(Language::tagged(tag).unwrap()).say(&phrase)
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let variables = |language| -> BTreeSet<_> {
        // Languages differ in which powers of ten they name.
        let shared = messages(language).into_iter().filter(|(id, _)| !id.starts_with("ten-to-"));
        shared.map(|(id, message)| (id, message.variables)).collect()
    };
    let english = variables(Language::english());
    for &language in Language::all() {
        let own = variables(language);
        let differences: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(differences.is_empty(), "{}: {differences:?}", language.tag);
    }
}

#[test]
fn the_slavic_languages_have_all_their_plurals() {
    for tag in ["pl", "ru", "uk"] {
        for (id, message) in messages(Language::tagged(tag).unwrap()) {
            for forms in message.plurals.iter().filter(|forms| forms.contains("few")) {
                assert!(forms.contains("one") && forms.contains("many"), "{id} in {tag}");
            }
        }
    }
    let moves = [1u8, 2, 5, 11, 21, 22].map(|n| say_in("ru", say!("moves", n = n)));
    assert_eq!(moves, ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "22 хода"]);
    assert!(say_in("ru", say!("moves", n = (1u128 << 63) - 7)).ends_with("801 ход"));
}

#[test]
fn every_message_is_used_and_every_one_used_exists() {
    let files = ["src", "assets/web"].map(|folder| files_under(&in_project(folder)));
    let code: String = files.into_iter().flatten().map(|(_, source)| source).collect();

    let levels = Level::all()
        .flat_map(|level| [format!("level-{level}"), format!("chapter-{}", level.chapter())]);
    let tutorial = include_str!("../../assets/levels.toml").lines();
    let coaching =
        tutorial.filter_map(|line| Some(line.strip_prefix("coaching.")?.split(' ').next()?.into()));
    let built: BTreeSet<String> = levels
        .flat_map(|id| [format!("{id}-idea"), id])
        .chain(coaching)
        .chain((6..=36).step_by(3).map(|power| format!("ten-to-{power}")))
        .collect();

    let english = messages(Language::english());
    for id in english.keys().filter(|id| !built.contains(**id) && **id != "language-name") {
        assert!(code.contains(&format!("\"{id}\"")), "{id} is unused");
    }
    // The terminal's flags have help of their own.
    let code: String = (files_under(&in_project("src/app")).iter())
        .flat_map(|(_, source)| source.lines())
        .filter(|line| !line.trim().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect();
    let said = ["say!(\"", ".help(\""].into_iter().flat_map(|call| code.split(call).skip(1));
    for id in
        said.map(|rest| rest.split('"').next().unwrap()).chain(built.iter().map(String::as_str))
    {
        assert!(english.contains_key(id), "{id} is missing");
    }
}

#[test]
fn every_language_names_all_the_powers_of_ten_that_it_counts_by() {
    for &language in Language::all() {
        let ids = messages(language).into_keys();
        let named: BTreeSet<u8> =
            ids.filter_map(|id| id.strip_prefix("ten-to-")?.parse().ok()).collect();
        let (least, step) = if named.contains(&4) { (4, 4) } else { (6, 3) };
        assert_eq!(named, (least..=36).step_by(step).collect(), "{}", language.tag);
    }
}

#[test]
fn numbers_are_grouped_and_named_as_each_language_does() {
    let bare = |tag, value| say_in(tag, Phrase::Bare(value));
    for (value, english) in [
        (Value::Count(999), "999"),
        (Value::Count(1_048_575), "1,048,575"),
        (Value::Brief(9_999_999), "9,999,999"),
        (Value::Brief(999_999_999), "1 billion"),
        (Value::Brief(u64::MAX.into()), "18.4 quintillion"),
        (Value::Brief(3u128.pow(64) - 1), "3.43 nonillion"),
        (Value::Amount(0.25), "0.25"),
        (Value::Amount(0.001), "0.001"),
        (Value::Amount(1e300), "1.0e300"),
        (Value::Span(0.2), "1 second"),
        (Value::Span(511.5), "9 minutes"),
        (Value::Span(3.0 * 86_400.0), "3 days"),
        (Value::Span(u64::MAX as f64 / 2.0), "292 billion years"),
    ] {
        assert_eq!(bare("en", value), english);
    }
    assert_eq!(bare("de", Value::Count(1_048_575)), "1.048.575");
    assert_eq!(bare("de", Value::Brief(u64::MAX.into())), "18,4 Trillionen");
    assert_eq!(
        [1023, 16_383].map(|count| bare("pl", Value::Count(count))),
        ["1023", "16\u{a0}383"]
    );
}

#[test]
fn large_numbers_go_by_ten_thousands_in_chinese_japanese_and_korean() {
    for (tag, value, written) in [
        ("ja", Value::Amount(9_999.0), "9999"),
        ("ja", Value::Amount(9_999.6), "1万"),
        ("ja", Value::Brief(1_048_575), "1,048,575"),
        ("ja", Value::Brief(16_777_215), "1678万"),
        ("ja", Value::Brief(99_999_999), "1億"),
        ("ja", Value::Brief(u64::MAX.into()), "1845京"),
        ("zh-CN", Value::Brief((1 << 30) - 1), "10.7亿"),
        ("zh-CN", Value::Brief((1 << 40) - 1), "1.1万亿"),
        ("zh-TW", Value::Brief((1 << 40) - 1), "1.1兆"),
        ("ko", Value::Span(u64::MAX as f64 / 2.0), "2923억년"),
    ] {
        assert_eq!(say_in(tag, Phrase::Bare(value)), written);
    }
}

#[test]
fn sentences_and_lists_are_joined_as_the_script_joins_them() {
    let sentences = || Phrase::sentences([say!("cannot-save"), say!("cause-full")]);
    assert!(say_in("en", sentences()).contains(". There"));
    assert!(say_in("ko", sentences()).contains(". 남은"));
    assert!(say_in("ja", sentences()).contains("。空き"));
    let list = || Phrase::several(", ", [3u8, 1].map(Phrase::bare));
    assert_eq!(["de", "zh-CN", "ko"].map(|tag| say_in(tag, list())), ["3, 1", "3、1", "3, 1"]);
}

#[test]
fn a_tag_finds_its_language_and_what_is_missing_is_english() {
    for (wishes, tag) in [
        (&["pt_BR.UTF-8"][..], "pt-BR"),
        (&["pt-PT"], "pt-BR"),
        (&["tlh", "DE-at"], "de"),
        (&["ja_JP.eucJP"], "ja"),
        (&["zh"], "zh-CN"),
        (&["zh-SG"], "zh-CN"),
        (&["zh-Hans-HK"], "zh-CN"),
        (&["zh_HK.UTF-8"], "zh-TW"),
        (&["zh-MO"], "zh-TW"),
        (&["zh-Hant"], "zh-TW"),
        (&["zh-Hant-CN"], "zh-TW"),
        (&["C"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(Language::best_of(wishes.iter().copied()).tag, tag);
    }
    let partial = Translator::new(Language {
        tag: "de",
        source: "undo = Zurück\nredo = { $oops }\nhint = {",
    });
    assert_eq!(
        [say!("undo"), say!("redo"), say!("hint")].map(|phrase| partial.say(&phrase)),
        ["Zurück", "Redo", "Hint"]
    );
}

#[test]
fn the_window_follows_the_system_until_the_player_chooses() {
    let mut player = Player::new("");
    player.get_mut::<Environment>().languages = vec!["tlh".into(), "de-DE".into()];
    assert_eq!(player.look().title(), "Türme von Hanoi");
    player.click(&say_in("de", say!("settings"))).click("Sprache").click("Русский");
    assert_eq!(player.sees("Язык").title(), "Ханойская башня");
    assert_eq!(Player::new("--language fr").title(), "Tours de Hanoï");
    assert_eq!(Player::new("--language tlh").title(), "Towers of Hanoi");
}

#[test]
fn numbers_are_written_as_the_players_region_writes_them() {
    for (flags, system, written) in [
        ("", "es-ES", "1.048.575 · 18,4 trillones"),
        ("", "es-MX", "1,048,575 · 18.4 trillones"),
        ("--language es", "es-MX", "1,048,575 · 18.4 trillones"),
        ("--language es-ES", "es-MX", "1.048.575 · 18,4 trillones"),
        ("", "pt-BR pt-PT", "1.048.575 · 18,4 quintilhões"),
        ("--language pt_PT.UTF-8", "en-GB", "1\u{a0}048\u{a0}575 · 18,4 triliões"),
        ("", "de-CH", "1’048’575 · 18.4 Trillionen"),
        ("--language en", "de-CH", "1,048,575 · 18.4 quintillion"),
    ] {
        let mut player = Player::new(flags);
        player.get_mut::<Environment>().languages = system.split(' ').map(Into::into).collect();
        let numbers = [Value::Count(1_048_575), Value::Brief(u64::MAX.into())].map(Phrase::Bare);
        let said = player.look().get::<Words>().say(&Phrase::several(" · ", numbers));
        assert_eq!(said, written, "{flags} on {system}");
    }
}
