//! The Counter tab: the move number in binary, and the rule for solving by hand.

use bevy::prelude::*;

use crate::{
    app::{
        screen::Form,
        theme::Paint,
        ui::{
            live::{View, live, named, says, shown_if},
            scrolling::scrolling,
            style::{Edge, Fill, Ink},
            widgets::*,
        },
    },
    learn::{IdealPlace, counter::Half},
    puzzle::{Plate, Puzzle},
    words::grouped,
};

/// Up to this many bits fit on one line, each with its plate's number.
const LARGE_BITS: u8 = 10;

pub(super) fn build(ui: &mut Builder, form: Form, puzzle: &Puzzle) {
    let from_place = |words: fn(IdealPlace) -> String| {
        move |view: &View| view.lesson.place.map(words).unwrap_or_default()
    };
    let is_ideal = |view: &View| view.lesson.place.is_some();
    scrolling(ui, form.pick(10.0, 4.0), |ui| {
        ui.spawn((column(form.pick(10.0, 4.0)), shown_if(is_ideal))).with_children(|ui| {
            let heading =
                from_place(|place| format!("Ideal move {} in binary", grouped(place.moves)));
            ui.spawn(live_text(heading, regular(form.small()), Paint::DimText));
            let node = Node {
                flex_wrap: FlexWrap::Wrap,
                justify_content: JustifyContent::Center,
                row_gap: px(2),
                ..row(0.0)
            };
            ui.spawn((node, named(from_place(|place| format!("{:b}", place.moves)))))
                .with_children(|ui| {
                    puzzle
                        .start()
                        .plates()
                        .rev()
                        .for_each(|plate| bit(ui, form, plate, puzzle.plate_count() <= LARGE_BITS));
                });
            ui.spawn(live_text(from_place(which_bit), regular(form.body()), Paint::Text));
        });
        let off_path = "This position is off the ideal path. The count and the rule below do not hold from here.";
        ui.spawn((
            text(off_path, regular(form.body()), Paint::Warning),
            shown_if(move |view: &View| !is_ideal(view)),
        ));

        if form != Form::Short {
            ui.spawn(text(
                "By hand, with no recursion, take turns:",
                regular(form.small()),
                Paint::DimText,
            ));
        }
        let circle = IdealPlace::of(puzzle, puzzle.start()).map(IdealPlace::circle);
        let round = circle.map(|[a, b, c]| format!(": {a} → {b} → {c} → {a}")).unwrap_or_default();
        rule_half(ui, form, Half::Smallest, format!("Move plate 1 on round its circle{round}"));
        rule_half(ui, form, Half::Other, "Make the only other legal move".to_owned());
    });
}

fn which_bit(place: IdealPlace) -> String {
    let last = place
        .last_plate()
        .map(|plate| format!("Bit {plate} turned on, so that move is plate {plate}'s."));
    let next = place
        .next_plate()
        .map(|plate| format!("Bit {plate} turns on next, so plate {plate} moves."));
    let lines = [
        last.as_deref().unwrap_or("The bit that turns on names the plate."),
        next.as_deref().unwrap_or("Every bit is on: solved."),
    ];
    lines.join("\n")
}

fn bit(ui: &mut Builder, form: Form, plate: Plate, is_large: bool) {
    let is_on = move |view: &View| view.lesson.place.is_some_and(|place| place.bit(plate));
    let turned_on =
        move |view: &View| view.lesson.place.and_then(IdealPlace::last_plate) == Some(plate);
    let (width, height, size) = if is_large {
        (percent(10), form.pick(42.0, 26.0), form.pick(LARGE, BODY))
    } else {
        (percent(6.2), form.pick(22.0, 17.0), form.small())
    };
    let cell = Node {
        height: px(height),
        border: px(if is_large { 2 } else { 1 }).all(),
        border_radius: BorderRadius::all(px(5)),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let frame = Node {
        width,
        padding: px(if is_large { 2 } else { 1 }).all(),
        border_radius: BorderRadius::all(px(7)),
        ..column(1.0)
    };
    ui.spawn((
        frame,
        live(move |view: &View| Fill(if turned_on(view) { Paint::Text } else { Paint::Clear })),
    ))
    .with_children(|ui| {
        let fill = live(move |view: &View| {
            Fill(if is_on(view) { Paint::Plate(plate) } else { Paint::Clear })
        });
        let ink =
            live(move |view: &View| Ink(if is_on(view) { Paint::OnPlate } else { Paint::DimText }));
        let digit = says(move |view: &View| u8::from(is_on(view)).to_string());
        ui.spawn((cell, fill, Edge(Paint::Plate(plate)))).with_child((
            digit,
            ink,
            caption(bold(size)),
        ));
        if is_large {
            let ink = live(move |view: &View| {
                Ink(if turned_on(view) { Paint::Panel } else { Paint::DimText })
            });
            ui.spawn((Text::new(plate.to_string()), regular(TINY), ink, centred(), Decoration));
        }
    });
}

fn rule_half(ui: &mut Builder, form: Form, half: Half, words: String) {
    let applies = move |view: &View| view.lesson.place.and_then(IdealPlace::half) == Some(half);
    let node = Node {
        padding: UiRect::axes(px(8), px(form.pick(8, 3))),
        border_radius: BorderRadius::all(px(6)),
        ..row(6.0)
    };
    let ink = || {
        live(move |view: &View| Ink(if applies(view) { Paint::AccentText } else { Paint::DimText }))
    };
    ui.spawn((
        node,
        live(move |view: &View| Fill(if applies(view) { Paint::Highlight } else { Paint::Clear })),
    ))
    .with_children(|ui| {
        let pointer = says(move |view: &View| (if applies(view) { "Now" } else { "" }).to_owned());
        ui.spawn((
            pointer,
            ink(),
            bold(form.small()),
            Node { width: px(form.pick(32, 27)), flex_shrink: 0.0, ..default() },
        ));
        ui.spawn((Text(words), ink(), regular(form.pick(SMALL, TINY))));
    });
}
