//! What Learn offers on four pegs or more: Frame and Stewart's three stages, with the present one lit.

use bevy::prelude::*;

use super::{
    lesson::Lesson,
    parts::{either, fine_print, gap},
};
use crate::{app::theme::prelude::*, explain::stages::Stage};

const HEADINGS: [&str; 3] = ["learn-stage-park", "learn-stage-carry", "learn-stage-return"];

/// Only a tower has stages. From any other start the panel gives the best move alone.
pub(super) fn stages(ui: &mut Builder, form: Form) {
    let line = if form == Form::Narrow { column(gap(form)) } else { row(gap(form)) };
    ui.spawn((
        Node { align_items: AlignItems::Stretch, ..line },
        group(say!("learn-stages")),
        shown_if(|lesson: &Lesson| lesson.stages.is_some()),
    ))
    .with_children(|ui| (0..HEADINGS.len()).for_each(|index| stage(ui, form, index)));
}

fn stage(ui: &mut Builder, form: Form, index: usize) {
    let from_stage = move |words: fn(&Stage, &'static str) -> Phrase| {
        move |lesson: &Lesson| match &lesson.stages {
            Some(all) => words(&all.stages[index], HEADINGS[index]),
            None => Phrase::Nothing,
        }
    };
    let is_current =
        move |lesson: &Lesson| lesson.stages.as_ref().is_some_and(|all| all.current == Some(index));
    let node = Node {
        padding: UiRect::axes(px(1.5 * gap(form)), px(gap(form))),
        border_radius: BorderRadius::all(px(gap(form))),
        justify_content: JustifyContent::Center,
        ..if form == Form::Narrow { column(0.0) } else { stretched(column(0.0)) }
    };
    let kind = if form == Form::Wide { Type::Subheading } else { Type::Strong };
    ui.spawn((
        node,
        fill(either(is_current, Paint::Highlight, Paint::Control)),
        children![
            (
                text(from_stage(heading), kind, Paint::Text),
                ink(either(is_current, Paint::AccentText, Paint::Text)),
            ),
            text(from_stage(|stage, _| facts(stage)), fine_print(form), Paint::DimText),
        ],
    ));
}

fn heading(stage: &Stage, message: &'static str) -> Phrase {
    let plates = match (*stage.plates.start(), *stage.plates.end()) {
        (first, last) if first == last => say!("learn-stage-plate", plate = first),
        (first, last) => say!("learn-stage-plates", first = first, last = last),
    };
    say!(message, plates = plates)
}

fn facts(stage: &Stage) -> Phrase {
    Phrase::facts([
        Phrase::bare(format!("{} → {}", stage.from, stage.to)),
        say!("pegs", n = stage.pegs),
        say!("moves", n = stage.moves),
    ])
}
