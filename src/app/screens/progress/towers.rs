//! The records of each puzzle, and the wins of the chosen one.

use bevy::text::LineBreak;

use super::plot;
use super::section::{heading, scrolling_if_wide, section};
use super::selection::{Select, Selection};
use crate::app::input::prelude::*;
use crate::app::{gameplay::wording::puzzle_name, screens::levels::STAR};
use crate::game::{Category, PastWin, Record, Records};

/// The table's columns, by their share of its width.
const COLUMNS: [f32; 4] = [32.0, 17.0, 28.0, 23.0];

#[derive(PartialEq)]
struct Line {
    category: Category,
    record: Record,
    wins: usize,
}

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    let has_records = |profile: &Profile| profile.records().iter().len() > 0;
    ui.spawn((section(form, 8.0), group(say!("records")), built_from(has_records, contents)));
}

fn contents(ui: &mut Builder, form: Form, has_records: &bool) {
    let terms = caption(say!("records-terms"));
    if !has_records {
        ui.spawn(silent_text(say!("records"), Type::Subheading, Paint::Text));
        ui.spawn(text(say!("records-none"), Type::Body, Paint::Text));
        ui.spawn(terms);
        return;
    }
    let name = |selection: &Selection, profile: &Profile| {
        selection.category(profile).map(category_name).unwrap_or_default()
    };
    ui.spawn(heading(
        text(name, Type::Subheading, Paint::Text),
        text(figures, Type::Body, Paint::DimText),
    ));
    plot::spawn(ui, form);
    let titles = ["records-puzzle", "records-wins", "records-moves", "records-time"];
    ui.spawn(row(0.0).padded(px(9).horizontal().with_top(px(8))))
        .with_children(|ui| cells(ui, titles.map(|id| say!(id)), Type::Small, Paint::DimText));
    scrolling_if_wide(ui, form, |ui| {
        ui.spawn((column(0.0), built_from(lines, table)));
        ui.spawn(terms);
    });
}

fn category_name(category: Category) -> Phrase {
    let mark = category.is_one_key.then(|| say!("one-key-mark"));
    Phrase::several(", ", [puzzle_name(&category.puzzle)].into_iter().chain(mark))
}

fn figures(selection: &Selection, profile: &Profile) -> Phrase {
    let Some(category) = selection.category(profile) else { return Phrase::Nothing };
    let (record, wins) = (profile.records().get(category), profile.wins().of(category));
    let best = record.map(|record| say!("best-time", time = Value::Tenths(record.time)));
    let mean = PastWin::mean_of_last_five(&wins)
        .map(|mean| say!("wins-last-five", time = Value::Tenths(mean)));
    let count = (!wins.is_empty()).then(|| say!("wins-count", n = wins.len()));
    Phrase::facts([best, mean, count].into_iter().flatten())
}

fn lines(profile: &Profile) -> Vec<Line> {
    let line =
        |(category, record)| Line { category, record, wins: profile.wins().of(category).len() };
    profile.records().iter().map(line).collect()
}

fn table(ui: &mut Builder, _: Form, lines: &impl AsRef<[Line]>) {
    for &Line { category, record, wins } in lines.as_ref() {
        let moves = Phrase::bare(Value::Brief(record.moves));
        let fewest = match Records::minimum(&category.puzzle) {
            Some(minimum) if minimum == record.moves => {
                Phrase::several("\u{a0}", [Phrase::bare(STAR), moves])
            }
            Some(minimum) => say!("records-over", moves = moves, minimum = Value::Brief(minimum)),
            None => moves,
        };
        // Earlier releases kept a record, and not the wins that set it.
        let wins = if wins > 0 { Phrase::bare(wins) } else { Phrase::bare('–') };
        let words =
            [category_name(category), wins, fewest, Phrase::bare(Value::Tenths(record.time))];
        let is_chosen = move |selection: &Selection, profile: &Profile| {
            selection.category(profile) == Some(category)
        };
        button(Phrase::facts(words.clone()), Select::Category(category))
            .wordless()
            .quiet()
            .spawn(ui)
            .insert(checked_if(is_chosen))
            .edit_node(|node| (node.padding, node.column_gap) = (UiRect::axes(px(8), px(2)), px(0)))
            .with_children(|ui| cells(ui, words, Type::Body, Paint::Text));
    }
}

fn cells(ui: &mut Builder, words: [Phrase; 4], kind: Type, paint: Paint) {
    for (index, (words, share)) in words.into_iter().zip(COLUMNS).enumerate() {
        let justify = if index == 0 { Justify::Left } else { Justify::Right };
        let layout = TextLayout::new(justify, LineBreak::WordOrCharacter);
        let padding = px(if index == 0 { 0 } else { 6 }).left();
        let node = Node { width: percent(share), padding, ..column(0.0) };
        ui.spawn(node).with_child((silent_text(words, kind, paint), layout));
    }
}
