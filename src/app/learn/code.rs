//! The procedure's code with its present line marked, and the present call's values.

use super::parts::{either, gap};
use super::{lesson::Lesson, wording};
use crate::app::input::prelude::*;
use crate::explain::recursion::{Call, Line};

/// The values go under the code in a narrow column, and to its right in a wide one.
pub(super) fn code_and_values(ui: &mut Builder, form: Form, is_in_column: bool) {
    let (whole, values_line) = match is_in_column {
        true => (column(gap(form) / 2.0), row(gap(form) / 2.0)),
        false => (row(gap(form)), Node { width: percent(28), ..column(gap(form) / 2.0) }),
    };
    scrolling(ui, 0.0, |ui| {
        ui.spawn(whole).with_children(|ui| {
            let lines = Node { flex_grow: 1.0, flex_shrink: 1.0, ..column(0.0) };
            ui.spawn(lines).with_children(|ui| {
                Line::ALL.into_iter().for_each(|line| code_line(ui, form, line));
            });
            ui.spawn(values_line).with_children(|ui| {
                let [from, to, spare] = wording::peg_names();
                value(ui, form, Phrase::bare("n"), |call| call.plates.into());
                value(ui, form, from, |call| call.from.into());
                value(ui, form, to, |call| call.to.into());
                value(ui, form, spare, |call| call.spare().into());
            });
        });
    });
}

fn code_line(ui: &mut Builder, form: Form, line: Line) {
    let is_present = move |lesson: &Lesson| lesson.stack.line() == Some(line);
    let indent = gap(form) * if line == Line::Enter { 1.0 } else { 4.0 };
    let padding = px(gap(form) / 8.0).vertical().with_left(px(indent));
    let node = row(0.0).padded(padding).rounded(gap(form));
    ui.spawn((node, fill(either(is_present, Paint::Highlight, Paint::Clear)))).with_child((
        text(wording::code(line), Type::Code, Paint::Text),
        ink(either(is_present, Paint::AccentText, Paint::Text)),
    ));
}

fn value(ui: &mut Builder, form: Form, name: Phrase, of: fn(Call) -> Value) {
    let equation = move |lesson: &Lesson| {
        let value = lesson.stack.present().map(|call| Phrase::Bare(of(call)));
        Phrase::several(" = ", [name.clone(), value.unwrap_or_default()])
    };
    let padding = px(gap(form) / 2.0).vertical();
    let chip = Node { flex_grow: 1.0, padding, ..row(0.0).centred().rounded(gap(form)) };
    let kind = if form == Form::Short { Type::Small } else { Type::Teaching };
    ui.spawn((chip, Fill(Paint::Control)))
        .with_child((text(equation, kind, Paint::Text), TextLayout::no_wrap()));
}
