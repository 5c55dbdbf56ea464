//! What Learn offers on four pegs or more: Frame and Stewart's three stages, with the present one lit.

use super::parts::{fine_print, gap};
use crate::app::input::prelude::*;
use crate::explain::stages::{Stage, Stages};

const HEADINGS: [&str; 3] = ["learn-stage-park", "learn-stage-carry", "learn-stage-return"];

/// Only a tower has stages. From any other start the panel gives the best move alone.
pub(super) fn stages(ui: &mut Builder, form: Form) {
    let line = if form == Form::Narrow { column(gap(form)) } else { row(gap(form)) };
    let cards = built_from(|game: &CurrentGame| Stages::of(game), cards);
    let node = Node { align_items: AlignItems::Stretch, ..line };
    ui.spawn((node, group(say!("learn-stages")), cards));
}

fn cards(ui: &mut Builder, form: Form, stages: &Option<Stages>) {
    let Some(Stages { stages, current }) = stages else { return };
    let node = if form == Form::Narrow { column(0.0) } else { stretched(column(0.0)) };
    let node = node.padded(UiRect::axes(px(1.5 * gap(form)), px(gap(form)))).rounded(gap(form));
    for (index, stage) in stages.iter().enumerate() {
        let (ground, ink) = match *current == Some(index) {
            true => (Paint::Highlight, Paint::AccentText),
            false => (Paint::Control, Paint::Text),
        };
        let way = Phrase::bare(format!("{} → {}", stage.from, stage.to));
        let facts = [way, say!("pegs", n = stage.pegs), say!("moves", n = stage.moves)];
        ui.spawn((node.clone(), Fill(ground)))
            .with_child(text(say!(HEADINGS[index], plates = plates(stage)), Type::Subheading, ink))
            .with_child(text(Phrase::facts(facts), fine_print(form), Paint::DimText));
    }
}

fn plates(stage: &Stage) -> Phrase {
    match (*stage.plates.start(), *stage.plates.end()) {
        (first, last) if first == last => say!("learn-stage-plate", plate = first),
        (first, last) => say!("learn-stage-plates", first = first, last = last),
    }
}
