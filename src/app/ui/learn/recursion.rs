//! The Recursion tab: the procedure, and the calls in progress or the chain of goals.

use bevy::prelude::*;

use super::lesson::Entry;
use crate::{
    app::{
        request::{LearnRequest, Request},
        screen::Form,
        theme::Paint,
        ui::{
            live::{View, enabled_if, live, named, says, selected_if, shown_if},
            style::{Fill, Ink, Look},
            widgets::*,
        },
    },
    learn::recursion::Line,
};

pub(super) const MOST_ROWS: usize = 12;
const ROW_GAP: f32 = 3.0;

#[derive(Component)]
pub(super) struct CallList {
    row_height: f32,
}

#[derive(Component)]
pub(super) struct CallRow(pub(super) usize);

impl CallList {
    pub(super) fn rows_that_fit(&self, node: &ComputedNode) -> usize {
        ((node.size().y * node.inverse_scale_factor() + ROW_GAP) / (self.row_height + ROW_GAP))
            as usize
    }
}

fn is_ideal(view: &View) -> bool {
    view.lesson.place.is_some()
}

pub(super) fn build(ui: &mut Builder, form: Form) {
    if form != Form::Short {
        procedure(ui, form);
        calls(ui, form);
        return buttons(ui, form);
    }
    ui.spawn(Node { align_items: AlignItems::Stretch, ..stretched(row(8.0)) }).with_children(
        |ui| {
            ui.spawn(Node {
                width: px(196),
                justify_content: JustifyContent::SpaceBetween,
                ..column(4.0)
            })
            .with_children(|ui| {
                procedure(ui, form);
                buttons(ui, form);
            });
            calls(ui, form);
        },
    );
}

fn procedure(ui: &mut Builder, form: Form) {
    ui.spawn((column(0.0), shown_if(is_ideal))).with_children(|ui| {
        for line in Line::ALL {
            let indent = if line == Line::Enter { 6.0 } else { form.pick(24.0, 16.0) };
            let node = Node {
                height: px(form.pick(22, 16)),
                padding: px(indent).left(),
                border_radius: BorderRadius::all(px(5)),
                ..row(0.0)
            };
            let is_present = move |view: &View| view.lesson.line == Some(line);
            let fill = live(move |view: &View| {
                Fill(if is_present(view) { Paint::Highlight } else { Paint::Clear })
            });
            let ink = live(move |view: &View| {
                Ink(if is_present(view) { Paint::AccentText } else { Paint::Text })
            });
            ui.spawn((node, fill)).with_child((
                Text::new(line.source()),
                regular(form.pick(BODY, TINY)),
                TextLayout::no_wrap(),
                ink,
            ));
        }
    });
    let reason = |view: &View| {
        match view.game.is_solved() {
        true => "Every plate is on the goal.".to_owned(),
        false => "The procedure never passes through this position. So reason from the largest plate down:".to_owned(),
    }
    };
    ui.spawn((
        live_text(reason, regular(form.body()), Paint::Text),
        shown_if(|view: &View| !is_ideal(view)),
    ));
}

fn calls(ui: &mut Builder, form: Form) {
    let row_height = match form {
        Form::Wide => 30.0,
        Form::Short => 31.0,
        Form::Narrow => 21.0,
    };
    if form == Form::Wide {
        let heading = |view: &View| {
            (if view.lesson.line.is_some() {
                "Calls in progress. The lit one is the one to finish."
            } else {
                "Every call has returned"
            })
            .to_owned()
        };
        ui.spawn((live_text(heading, regular(SMALL), Paint::DimText), shown_if(is_ideal)));
    }
    ui.spawn((CallList { row_height }, stretched(column(ROW_GAP)))).with_children(|ui| {
        (0..MOST_ROWS).for_each(|index| call_row(ui, form, index, row_height));
    });
}

fn call_row(ui: &mut Builder, form: Form, index: usize, height: f32) {
    let part = move |pick: fn(&Entry) -> String| {
        move |view: &View| view.lesson.rows.get(index).map(pick).unwrap_or_default()
    };
    let subject = move |view: &View| view.lesson.rows.get(index).and_then(|row| row.subject);
    let node = Node {
        margin: px(index as f32 * form.pick(3.0, 0.0)).left(),
        padding: UiRect::new(px(10), px(form.pick(8, 4)), px(0), px(0)),
        border_radius: BorderRadius::all(px(5)),
        ..button_node(height)
    };
    let node = match form {
        Form::Short => {
            Node { flex_direction: FlexDirection::Column, align_items: AlignItems::Start, ..node }
        }
        _ => Node { justify_content: JustifyContent::SpaceBetween, ..node },
    };
    let stripe = Node {
        position_type: PositionType::Absolute,
        left: px(-1),
        top: px(-1),
        bottom: px(-1),
        width: px(5),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let colour = move |view: &View| {
        Fill(
            subject(view)
                .and_then(|subject| subject.largest_plate())
                .map_or(Paint::Clear, Paint::Plate),
        )
    };
    ui.spawn((
        (
            CallRow(index),
            bare_button(node, Look::Plain, Request::Learn(LearnRequest::Select(index))),
        ),
        named(part(|row| format!("{}, {}", row.title, row.detail))),
        shown_if(move |view: &View| index < view.lesson.rows.len()),
        selected_if(move |view: &View| {
            subject(view).is_some() && subject(view) == view.lesson.to_finish
        }),
        children![
            (stripe, live(colour)),
            (says(part(|row| row.title.clone())), caption(bold(form.small()))),
            (says(part(|row| row.detail.clone())), caption(regular(form.small()))),
        ],
    ));
}

fn buttons(ui: &mut Builder, form: Form) {
    let key = |words: &'static str, request: LearnRequest| {
        button(
            shared_button_node(form.pick(38.0, 30.0)),
            Look::Plain,
            form.body(),
            words,
            Request::Learn(request),
        )
    };
    ui.spawn((row(form.gap()), shown_if(is_ideal))).with_children(|ui| {
        ui.spawn((
            key("Step", LearnRequest::Step),
            enabled_if(|view: &View| view.lesson.line.is_some()),
        ));
        ui.spawn((
            key("Finish this call", LearnRequest::FinishCall),
            enabled_if(|view: &View| view.lesson.to_finish.is_some()),
        ));
    });
}
