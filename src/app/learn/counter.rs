//! The Counter tab: the move number in binary, and the rule for solving by hand.

use super::lesson::Lesson;
use super::parts::{either, fine_print, gap};
use crate::app::input::prelude::*;
use crate::explain::{IdealPlace, counter::Half};

/// Up to this many bits fit on one line, each with its plate's number.
const LARGE_BITS: u8 = 10;

pub(super) fn counter(ui: &mut Builder, form: Form, puzzle: &Puzzle, is_ideal: bool) {
    scrolling(ui, gap(form), |ui| {
        if is_ideal {
            count(ui, form, puzzle);
        } else {
            ui.spawn(text(say!("learn-count-is-off"), Type::Teaching, Paint::Warning));
        }
    });
}

pub(super) fn rule_by_hand(ui: &mut Builder, form: Form) {
    scrolling(ui, gap(form) / 2.0, |ui| {
        ui.spawn(text(say!("learn-by-hand"), fine_print(form), Paint::DimText));
        rule_half(ui, form, Half::Smallest, circle);
        rule_half(ui, form, Half::Other, |_| say!("learn-rule-other"));
    });
}

fn from_place(words: fn(IdealPlace) -> Phrase) -> impl Fn(&Lesson) -> Phrase {
    move |lesson| lesson.place.map(words).unwrap_or_default()
}

fn count(ui: &mut Builder, form: Form, puzzle: &Puzzle) {
    let heading = from_place(|place| say!("learn-count", number = place.moves));
    let kind = if form == Form::Wide { Type::Subheading } else { Type::SmallStrong };
    ui.spawn(text(heading, kind, Paint::Text));
    let digits = from_place(|place| Phrase::bare(format!("{:b}", place.moves)));
    ui.spawn((row(0.0).wrapping().centred(), group(digits))).with_children(|ui| {
        puzzle.start().plates().rev().for_each(|plate| bit(ui, form, plate, puzzle.plate_count()));
    });
    let last = from_place(|place| match place.last_plate() {
        Some(plate) => say!("learn-bit-last", plate = plate),
        None => say!("learn-bit-names-plate"),
    });
    let next = from_place(|place| match place.next_plate() {
        Some(plate) => say!("learn-bit-next", plate = plate),
        None => say!("learn-bits-all-on"),
    });
    let kind = if form == Form::Short { Type::Small } else { Type::Teaching };
    let both = move |lesson: &Lesson| Phrase::several("\n", [last(lesson), next(lesson)]);
    ui.spawn(text(both, kind, Paint::Text));
}

fn bit(ui: &mut Builder, form: Form, plate: Plate, plates: u8) {
    let is_on = move |lesson: &Lesson| lesson.place.is_some_and(|place| place.bit(plate));
    let is_latest =
        move |lesson: &Lesson| lesson.place.and_then(IdealPlace::last_plate) == Some(plate);
    let is_large = plates <= LARGE_BITS;
    // Small bits go sixteen to a line, or twice that where they would need too many lines.
    let (width, height, kind) = match (is_large, form) {
        (true, Form::Wide) => (9.9, 72.0, Type::Title),
        (true, Form::Narrow) => (9.9, 36.0, Type::Figure),
        (true, Form::Short) => (9.9, 23.0, Type::Subheading),
        (false, Form::Wide) => (6.2, 26.0, Type::Strong),
        (false, Form::Short) if plates > 32 => (3.1, 17.0, Type::SmallStrong),
        (false, _) => (6.2, 17.0, Type::SmallStrong),
    };
    let line = if is_large && form == Form::Wide { 3.0 } else { 1.0 };
    let frame = Node { width: percent(width), ..column(0.0) };
    let frame = frame.padded(px(line).all()).rounded(3.0 + 3.0 * line);
    let cell = Node { min_height: px(height), ..row(0.0) };
    let cell = cell.centred().bordered(line).rounded(3.0 + 2.0 * line);
    let colour = Paint::Plate(plate, plates);
    ui.spawn((frame, fill(either(is_latest, Paint::Text, Paint::Clear)))).with_children(|ui| {
        let digit = move |lesson: &Lesson| Phrase::bare(u8::from(is_on(lesson)));
        ui.spawn((cell, fill(either(is_on, colour, Paint::Clear)), Edge(colour))).with_child((
            silent_text(digit, kind, Paint::DimText),
            ink(either(is_on, Paint::OnPlate, Paint::DimText)),
        ));
        if is_large {
            let number = silent_text(Phrase::bare(plate), fine_print(form), Paint::DimText);
            ui.spawn((number, ink(either(is_latest, Paint::Panel, Paint::DimText)), centred()));
        }
    });
}

fn circle(lesson: &Lesson) -> Phrase {
    let place = IdealPlace::of(&lesson.puzzle, lesson.puzzle.start());
    let words = |[first, second, third]: [Peg; 3]| {
        say!("learn-rule-smallest", first = first, second = second, third = third)
    };
    place.map(IdealPlace::circle).map(words).unwrap_or_default()
}

fn rule_half(ui: &mut Builder, form: Form, half: Half, words: fn(&Lesson) -> Phrase) {
    let applies = move |lesson: &Lesson| lesson.place.and_then(IdealPlace::half) == Some(half);
    let (kind, padding) = form.pick((Type::Lead, 8), (Type::Small, 2), (Type::Body, 4));
    let node = row(8.0).padded(UiRect::axes(px(8), px(padding))).rounded(6.0);
    let now = move |lesson: &Lesson| {
        if applies(lesson) { say!("learn-rule-now") } else { Phrase::Nothing }
    };
    let rule =
        (text(words, kind, Paint::Text), ink(either(applies, Paint::AccentText, Paint::Text)));
    ui.spawn((node, fill(either(applies, Paint::Highlight, Paint::Clear))))
        .with_child((rule, Node { flex_grow: 1.0, ..default() }))
        .with_child((text(now, kind, Paint::AccentText), shown_if(applies), row(0.0)));
}
