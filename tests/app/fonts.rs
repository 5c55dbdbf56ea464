//! Every character is drawn, in its language's form, and lines break where they should.

use std::{collections::BTreeSet, fs};

use bevy::{prelude::*, text::ComputedTextBlock};
use hanoi::{
    app::{
        engine::platform::Pasted,
        gameplay::Adjust,
        theme::text::{LocalizedText, Type},
    },
    language::{Language, Phrase},
};
use skrifa::{FontRef, MetadataProvider};

use crate::{
    architecture::{files_under, in_project},
    player::Player,
};

fn font_file(name: &str) -> Vec<u8> {
    fs::read(in_project(&format!("assets/fonts/{name}.otf"))).unwrap_or_default()
}

/// The characters of the text that neither Inter nor both weights of the named font have.
fn lacking(text: &str, font: &str) -> BTreeSet<char> {
    let has = |file: &[u8], character: char| {
        FontRef::new(file).is_ok_and(|font| font.charmap().map(character).is_some())
    };
    let files = ["regular", "bold"].map(|weight| font_file(&format!("{font}-{weight}")));
    let mut characters: BTreeSet<char> = text.chars().filter(|it| !it.is_control()).collect();
    characters
        .retain(|&it| !has(ttf_inter::REGULAR, it) && !files.iter().all(|file| has(file, it)));
    characters
}

#[test]
fn the_fonts_have_every_character() {
    let none = BTreeSet::new();
    for language in Language::all() {
        assert_eq!(lacking(language.source, language.tag), none, "run scripts/cut-fonts");
        assert_eq!(lacking(language.own_name(), "names"), none, "run scripts/cut-fonts");
    }
    assert_eq!(lacking(include_str!("../../assets/fonts/lists.txt"), "lists"), none);
    for (path, source) in files_under(&in_project("src/app")) {
        assert_eq!(lacking(&source, "none"), none, "in {path:?}");
    }
}

#[test]
fn the_four_languages_add_less_than_two_megabytes() {
    let fonts = fs::read_dir(in_project("assets/fonts")).unwrap();
    let fonts: u64 = fonts.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    let words =
        ["ja", "ko", "zh-CN", "zh-TW"].map(|tag| Language::best_of([tag]).source.len() as u64);
    assert!(fonts + words.iter().sum::<u64>() < 2_000_000);
}

fn show(player: &mut Player, words: &str, width: f32) -> Entity {
    let node = Node { position_type: PositionType::Absolute, width: px(width), ..default() };
    let text =
        player.app.world_mut().spawn((LocalizedText(Phrase::bare(words)), Type::Body, node)).id();
    player.look();
    text
}

#[test]
fn a_character_that_languages_share_takes_the_form_of_the_one_in_use() {
    let mut player = Player::new("--language ja");
    let text = show(&mut player, "音量", 200.0);
    for tag in ["ja", "zh-TW", "zh-CN", "ja"] {
        player.app.world_mut().trigger(Adjust::language(Language::tagged(tag)));
        let block = player.look().app.world().get::<ComputedTextBlock>(text).unwrap();
        let line = block.buffer().lines().next().unwrap();
        let run = line.runs().next().unwrap();
        assert!(run.font().data.data() == font_file(&format!("{tag}-regular")), "{tag}");
    }
}

#[test]
fn a_line_breaks_in_no_word_or_label_and_a_number_keeps_its_unit() {
    for (tag, words, expected) in [
        ("ko", "12번 원판을 C로 옮기세요", &["12번", "원판을", "C로", "옮기세요"][..]),
        ("ja", "円盤12をゴールへ運びます。", &["円盤12を", "ゴールへ", "運びます。"]),
        ("ja", "振り返り", &["振り返り"]),
        ("zh-CN", "请看第12行的字", &["请", "看", "第12行", "的", "字"]),
        ("zh-CN", "下一步", &["下一步"]),
    ] {
        let mut player = Player::new(&format!("--language {tag}"));
        let entity = show(&mut player, words, 1.0);
        let text = player.app.world().get::<Text>(entity).unwrap();
        let block = player.app.world().get::<ComputedTextBlock>(entity).unwrap();
        let lines = block.buffer().lines().map(|line| &text.0[line.text_range()]);
        let lines = lines.map(|line| line.replace(['\u{2060}', ' '], ""));
        assert_eq!(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_pasted_list_is_drawn_in_any_language_with_boxes_for_what_no_font_has() {
    for (line, shown) in [
        ("把1号盘从A移到C", "把1号盘从A移到C"),
        ("円盤1をAからCへ移動", "円盤1をAからCへ移動"),
        ("원판 1을 A에서 C로 이동", "원판 1을 A에서 C로 이동"),
        ("จาน 1: A -> C", "□□□ 1: A -> C"),
    ] {
        let mut player = Player::new("--plates 1");
        player.app.world_mut().trigger(Pasted(line.into()));
        player.until(|player| player.game().is_replay()).look().sees(shown);
        let world = player.app.world_mut();
        for block in world.query::<&ComputedTextBlock>().iter(world) {
            for line in block.buffer().lines() {
                for run in line.runs() {
                    assert!(run.clusters().all(|cluster| cluster.glyphs().all(|it| it.id != 0)));
                }
            }
        }
    }
}
