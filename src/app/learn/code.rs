//! The procedure's code, with the lit call's line marked and its values beside their names.

use bevy::prelude::*;

use super::{
    lesson::Lesson,
    panel::{KeptInView, either},
    wording,
};
use crate::{
    app::theme::{form::SlideScale, prelude::*, text::Words},
    explain::recursion::{Line, Token},
};

/// Characters that no language uses. One follows each name in a worded line, to show where its
/// value goes.
const MARKS: [(char, Token); 5] = [
    ('\u{1}', Token::N),
    ('\u{2}', Token::Fewer),
    ('\u{3}', Token::From),
    ('\u{4}', Token::To),
    ('\u{5}', Token::Spare),
];

pub(super) fn code(ui: &mut Builder) {
    let marked = |token| {
        let mark = MARKS.iter().filter(|mark| mark.1 == token).map(|mark| Phrase::bare(mark.0));
        Phrase::several("", [wording::name_in_code(token)].into_iter().chain(mark))
    };
    let worded = move |words: &Words, scale: &SlideScale| {
        (Line::ALL.map(|line| (line, words.say(&wording::code(line, marked)))), *scale)
    };
    ui.spawn((
        column(0.0),
        built_from(worded, |ui, form, (lines, scale): &([(Line, String); 6], SlideScale)| {
            // Lengths here follow the size of the type.
            let unit = if form == Form::Wide { 4.0 * scale.0 } else { 2.0 };
            lines.iter().for_each(|(line, source)| code_line(ui, form, unit, *line, source));
        }),
    ));
}

fn code_line(ui: &mut Builder, form: Form, unit: f32, line: Line, source: &str) {
    let indent = if line == Line::Enter { 2.0 } else { 7.0 };
    let node = Node {
        min_height: px(match form {
            Form::Wide => 7.5 * unit,
            Form::Narrow => 20.0,
            Form::Short => 17.0,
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
        for piece in source.split_inclusive(char::is_control) {
            // A space at the end of a text would take no room.
            let words = piece.trim_end_matches(char::is_control).replace(' ', "\u{a0}");
            ui.spawn((Text(words), Type::Code, TextLayout::no_wrap(), Decoration));
            if let Some(&(_, token)) = MARKS.iter().find(|mark| piece.ends_with(mark.0)) {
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
    wording::code(line, |token| {
        let value = lesson.lit_call().and_then(|call| call.value(line, token));
        value.map_or_else(|| wording::name_in_code(token), Phrase::bare)
    })
}
