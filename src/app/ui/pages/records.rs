//! The table of records.

use bevy::prelude::*;

use super::spawn_page;
use crate::{
    app::{
        screen::{Form, Page},
        theme::Paint,
        ui::widgets::*,
        validation::BestResults,
    },
    puzzle::{MIN_PEGS, Peg, Puzzle, Rules},
    words::{clock, counted, grouped},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Records), spawn_records);
}

fn spawn_records(form: Res<Form>, records: Res<BestResults>, mut commands: Commands) {
    let form = *form;
    spawn_page(&mut commands, Page::Records, form, "Records", 520.0, |ui| {
        if records.iter().len() == 0 {
            ui.spawn(text("None yet.", regular(form.body()), Paint::Text));
        } else {
            line(
                ui,
                ["Puzzle", "Fewest moves", "Best time"].map(str::to_owned),
                regular(form.small()),
                Paint::DimText,
            );
        }
        for (puzzle, record) in records.iter() {
            line(
                ui,
                [name(&puzzle), grouped(record.moves), clock(record.time)],
                regular(form.body()),
                Paint::Text,
            );
        }
        let terms = "A record is set by winning from a tower with no hint, no move of the solver's and no Learn panel.";
        ui.spawn(text(terms, regular(form.small()), Paint::DimText));
    });
}

fn line(ui: &mut Builder, [puzzle, moves, time]: [String; 3], font: TextFont, ink: Paint) {
    ui.spawn(row(8.0)).with_children(|ui| {
        ui.spawn(stretched(column(0.0))).with_child(text(puzzle, font.clone(), ink));
        for (figure, width) in [(moves, 92), (time, 72)] {
            let cell = Node { width: px(width), justify_content: JustifyContent::End, ..row(0.0) };
            ui.spawn(cell).with_child((text(figure, font.clone(), ink), TextLayout::no_wrap()));
        }
    });
}

/// Names only what sets it apart from the classic puzzle.
fn name(puzzle: &Puzzle) -> String {
    let from = puzzle.start().tower_peg().unwrap_or(Peg::A);
    let parts = [
        Some(counted(puzzle.plate_count(), "plate")),
        (puzzle.peg_count() != MIN_PEGS).then(|| counted(puzzle.peg_count(), "peg")),
        (puzzle.rules() != Rules::Classic).then(|| puzzle.rules().to_string()),
        ((from, puzzle.goal()) != (Peg::A, puzzle.start().last_peg()))
            .then(|| format!("{from} to {}", puzzle.goal())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
