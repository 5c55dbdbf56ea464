//! The procedure's code, with the lit call's line marked and its values beside their names.

use bevy::prelude::*;

use super::{
    lesson::Lesson,
    panel::{KeptInView, either},
};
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
        min_height: px(match form {
            Form::Wide => 33,
            Form::Narrow => 20,
            Form::Short => 17,
        }),
        padding: px(indent * unit).left(),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        border_radius: BorderRadius::all(px(2.0 * unit)),
        ..row(0.0)
    };

    ui.spawn((
        node,
        fill(either(is_lit(line), Paint::Highlight, Paint::Clear)),
        ink(either(is_lit(line), Paint::AccentText, Paint::Text)),
        group(move |lesson: &Lesson| spoken(lesson, line)),
        KeptInView::when(move |lesson| is_lit(line)(lesson) && !lesson.is_at_parting()),
    ))
    .with_children(|ui| {
        for &token in line.tokens() {
            // A space at the end of a text would take no room.
            let source = token.source().replace(' ', "\u{a0}");
            ui.spawn((Text(source), Type::Code, TextLayout::no_wrap(), Decoration));
            if !matches!(token, Token::Code(_)) {
                value(ui, form, unit, line, token);
            }
        }
    });
}

fn is_lit(line: Line) -> impl Fn(&Lesson) -> bool {
    move |lesson| lesson.lit_call().is_some_and(|call| call.line == line)
}

fn value(ui: &mut Builder, form: Form, unit: f32, line: Line, token: Token) {
    let value = move |lesson: &Lesson| lesson.lit_call()?.value(line, token);
    let chip = Node {
        min_width: px(6.0 * unit),
        margin: UiRect::new(px(1.5 * unit), px(unit / 2.0), px(0), px(0)),
        padding: px(unit * 0.75).horizontal(),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(1.5 * unit)),
        ..row(0.0)
    };
    let kind = if form == Form::Wide { Type::Subheading } else { Type::SmallStrong };
    let words = move |lesson: &Lesson| value(lesson).map(Phrase::bare).unwrap_or_default();
    ui.spawn((
        chip,
        fill(either(is_lit(line), Paint::AccentText, Paint::Trail)),
        shown_if(move |lesson: &Lesson| value(lesson).is_some()),
    ))
    .with_child((text(words, kind, Paint::Panel), TextLayout::no_wrap(), Decoration));
}

/// The line with values in place of names.
fn spoken(lesson: &Lesson, line: Line) -> Phrase {
    let call = lesson.lit_call();
    let written = |&token: &Token| {
        call.and_then(|call| call.value(line, token)).unwrap_or_else(|| token.source().to_owned())
    };
    Phrase::bare(line.tokens().iter().map(written).collect::<String>())
}
