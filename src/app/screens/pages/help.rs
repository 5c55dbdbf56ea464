//! The rules, the gestures and the keys.

use super::frame::{PagePosition, add_page};
use crate::app::input::bindings::{Bindings, Stroke};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let position = PagePosition::Centred { max_width: 860.0 };
    add_page(app, Page::Help, say!("how-to-play"), position, contents);
}

fn contents(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    ui.spawn(text(rules, Type::Lead, Paint::Text));
    let is_special = |game: &CurrentGame| game.puzzle().rules() != Rules::Classic;
    let special_rule = |game: &CurrentGame| wording::rule_sentence(game.puzzle().rules());
    ui.spawn((text(special_rule, Type::Lead, Paint::AccentText), shown_if(is_special)));
    let uses_touch = |environment: &Environment| environment.uses_touch;
    ui.spawn((column(sizes.gap), built_from(uses_touch, gestures)));

    let may_have_keys =
        |environment: &Environment| environment.uses_keyboard || !environment.uses_touch;
    let lines = |bindings: &Bindings, environment: &Environment| {
        let name = |(message, chords): (_, Vec<_>)| (message, key_names(&chords, environment));
        bindings.help().into_iter().map(name).collect()
    };
    let table = built_from(lines, |ui, form, lines: &Vec<_>| keys(ui, form, lines));
    ui.spawn((column(sizes.gap), shown_if(may_have_keys), table));
    ui.spawn(caption(say!("credits")));
}

fn rules(game: &CurrentGame) -> Phrase {
    let goal =
        if game.puzzle().tower_goal().is_some() { say!("rule-goal") } else { say!("rule-pattern") };
    Phrase::sentences([goal, say!("rule-size")])
}

fn gestures(ui: &mut Builder, form: Form, &uses_touch: &bool) {
    let lines = if uses_touch {
        vec![
            (Icon::Pointer, say!("help-tap")),
            (Icon::Move, say!("help-drag")),
            (Icon::Undo2, say!("help-tap-again")),
            (Icon::Lightbulb, say!("help-tap-hint")),
        ]
    } else {
        vec![(Icon::MousePointerClick, say!("help-click"))]
    };
    for (picture, words) in lines {
        ui.spawn(row(form.sizes().space))
            .with_child((icon(live(picture)), Ink(Paint::AccentText)))
            .with_child(text(words, Type::Teaching, Paint::Text));
    }
}

fn keys(ui: &mut Builder, form: Form, lines: &[(&'static str, Phrase)]) {
    let columns = if form == Form::Narrow { 1 } else { 2 };
    ui.spawn(caption(say!("help-keys")));
    ui.spawn(grid(columns, form.sizes().space)).with_children(|ui| {
        for part in lines.chunks(lines.len().div_ceil(columns.into()).max(1)) {
            ui.spawn(column(form.sizes().gap)).with_children(|ui| {
                for (message, names) in part {
                    let caps = Node { width: percent(form.pick(42, 39, 39)), ..rigid() };
                    ui.spawn(Node { align_items: AlignItems::Start, ..row(form.sizes().gap) })
                        .with_child((text(names.clone(), Type::Strong, Paint::AccentText), caps))
                        .with_child(text(say!(*message), Type::Body, Paint::Text));
                }
            });
        }
    });
}

/// Each key once, with the digits first and a run of them as `1–6`.
fn key_names(chords: &[Chord], environment: &Environment) -> Phrase {
    let mut digits: Vec<u32> = chords.iter().filter_map(digit).collect();
    digits.sort_unstable();
    digits.dedup();
    let runs = digits.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => Phrase::bare(format!("{first}–{last}")),
        _ => Phrase::bare(run[0]),
    });
    let mut names: Vec<Phrase> = runs.collect();
    for chord in chords.iter().filter(|chord| digit(chord).is_none()) {
        let name = chord.name(environment.has_cmd_key);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Phrase::several(", ", names)
}

fn digit(chord: &Chord) -> Option<u32> {
    match chord.stroke {
        _ if chord.command || chord.shift => None,
        Stroke::DigitPlace(digit) => Some(digit.into()),
        Stroke::Printed(character) => character.to_digit(10),
        Stroke::Named(_) => None,
    }
}
