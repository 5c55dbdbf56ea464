//! The table of records.

use bevy::prelude::*;

use super::frame::{PagePosition, add_page};
use crate::{
    app::{
        gameplay::{Page, Profile, wording::puzzle_name},
        screens::levels::STAR,
        theme::prelude::*,
    },
    game::{Category, Records},
};

pub(super) fn plugin(app: &mut App) {
    add_page(
        app,
        Page::Records,
        say!("records"),
        PagePosition::Centred { max_width: 560.0 },
        |ui, form| {
            let records = |profile: &Profile| profile.records().clone();
            ui.spawn((column(form.sizes().space), built_from(records, table)));
            ui.spawn(text(say!("records-terms"), Type::Small, Paint::DimText));
        },
    );
}

fn table(ui: &mut Builder, form: Form, records: &Records) {
    if records.iter().len() == 0 {
        ui.spawn(text(say!("records-none"), Type::Body, Paint::Text));
        return;
    }
    let node = Node {
        display: Display::Grid,
        grid_template_columns: vec![
            GridTrack::flex(1.0),
            RepeatedGridTrack::fit_content_percent(3, 20.0),
        ],
        align_items: AlignItems::Center,
        column_gap: px(form.sizes().padding),
        row_gap: px(form.sizes().gap),
        ..default()
    };
    ui.spawn(node).with_children(|ui| {
        let titles = [
            say!("records-puzzle"),
            say!("records-moves"),
            say!("records-minimum"),
            say!("records-time"),
        ];
        line(ui, Type::Small, titles.map(|title| (title, Paint::DimText)));
        for (Category { puzzle, .. }, record) in records.iter() {
            let (moves, minimum) =
                (Phrase::bare(Value::Brief(record.moves)), Records::minimum(&puzzle));
            let fewest = if minimum == Some(record.moves) {
                (Phrase::several("\u{a0}", [Phrase::bare(STAR), moves]), Paint::AccentText)
            } else {
                (moves, Paint::Text)
            };
            let minimum =
                minimum.map(|moves| Phrase::bare(Value::Brief(moves))).unwrap_or_default();
            let (name, time) = (puzzle_name(&puzzle), Phrase::bare(record.time));
            line(
                ui,
                Type::Body,
                [(name, Paint::Text), fewest, (minimum, Paint::DimText), (time, Paint::Text)],
            );
        }
    });
    ui.spawn(text(say!("records-perfect", star = STAR), Type::Small, Paint::DimText));
}

fn line(ui: &mut Builder, kind: Type, cells: [(Phrase, Paint); 4]) {
    let justifications = [Justify::Left, Justify::Right, Justify::Right, Justify::Right];
    for ((words, paint), justify) in cells.into_iter().zip(justifications) {
        ui.spawn((text(words, kind, paint), TextLayout { justify, ..default() }));
    }
}
