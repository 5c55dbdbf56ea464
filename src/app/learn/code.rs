//! The procedure's code, with the lit call's line marked and its values beside their names.

use bevy::prelude::*;

use super::{lesson::Lesson, panel::KeptInView};
use crate::{
    app::theme::prelude::*,
    learn::recursion::{Line, Token},
};

pub(super) fn code(ui: &mut Builder, form: Form) {
    ui.spawn(column(0.0)).with_children(|ui| {
        Line::ALL.into_iter().for_each(|line| code_line(ui, form, line));
    });
}

fn code_line(ui: &mut Builder, form: Form, line: Line) {
    // Lengths here follow the size of the type.
    let unit = if form == Form::Wide { 4.0 } else { 2.0 };
    let indent = if line == Line::Enter { 2.0 } else { 7.0 };
    let node = Node {
        min_height: px(if form == Form::Wide { 36 } else { 20 }),
        padding: px(indent * unit).left(),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        border_radius: BorderRadius::all(px(2.0 * unit)),
        ..row(0.0)
    };
    let is_lit = move |lesson: &Lesson| lesson.lit_call().is_some_and(|call| call.line == line);
    let paint = move |lit, unlit| move |lesson: &Lesson| if is_lit(lesson) { lit } else { unlit };
    ui.spawn((
        node,
        fill(paint(Paint::Highlight, Paint::Clear)),
        ink(paint(Paint::AccentText, Paint::Text)),
        group(move |lesson: &Lesson| spoken(lesson, line)),
        KeptInView::when(move |lesson| is_lit(lesson) && !lesson.is_at_parting()),
    ))
    .with_children(|ui| {
        for &token in line.tokens() {
            // A space at the end of a text would take no room.
            let source = token.source().replace(' ', "\u{a0}");
            ui.spawn((Text(source), Type::Code, TextLayout::no_wrap(), Decoration));
            if !matches!(token, Token::Code(_)) {
                value(ui, unit, line, token);
            }
        }
    });
}

fn value(ui: &mut Builder, unit: f32, line: Line, token: Token) {
    let value = move |lesson: &Lesson| lesson.lit_call()?.value(line, token);
    let chip = Node {
        min_width: px(6.5 * unit),
        margin: UiRect::new(px(unit), px(unit / 2.0), px(0), px(0)),
        padding: px(unit * 0.75).horizontal(),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(1.5 * unit)),
        ..row(0.0)
    };
    let words = move |lesson: &Lesson| value(lesson).map(Phrase::bare).unwrap_or_default();
    ui.spawn((
        chip,
        Fill(Paint::Control),
        shown_if(move |lesson: &Lesson| value(lesson).is_some()),
    ))
    .with_child((text(words, Type::Code, Paint::Trail), TextLayout::no_wrap(), Decoration));
}

/// The line with values in place of names.
fn spoken(lesson: &Lesson, line: Line) -> Phrase {
    let call = lesson.lit_call();
    let written = |&token: &Token| {
        call.and_then(|call| call.value(line, token)).unwrap_or_else(|| token.source().to_owned())
    };
    Phrase::bare(line.tokens().iter().map(written).collect::<String>())
}
