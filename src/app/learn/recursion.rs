//! The Recursion tab: the procedure beside its calls or, off the ideal path, a chain of goals.

use bevy::prelude::*;

use super::{
    calls::{call_list, goal_rows},
    code::code,
    lesson::Lesson,
    panel::{gap, lower_buttons, parting_note, prose},
    stepping::{FinishCall, Step, StepBack, can_finish, can_step, can_step_back},
    wording,
};
use crate::{
    app::{gameplay::Act, theme::prelude::*},
    game::Action,
};

pub(super) fn procedure(ui: &mut Builder, form: Form) {
    if form == Form::Narrow {
        slide(ui, form);
        let node = Node {
            min_height: px(34),
            margin: px(2).top(),
            padding: px(5).top(),
            border: px(1).top(),
            ..stretched(column(0.0))
        };
        ui.spawn((node, Edge(Paint::PanelEdge))).with_children(|ui| call_list(ui, form));
        return buttons(ui, form);
    }
    let sides = Node { align_items: AlignItems::Stretch, ..stretched(row(gap(form) + 4.0)) };
    ui.spawn(sides).with_children(|ui| {
        let node =
            Node { justify_content: JustifyContent::SpaceBetween, ..stretched(column(gap(form))) };
        ui.spawn(node).with_children(|ui| {
            slide(ui, form);
            buttons(ui, form);
        });
        let node = Node { width: percent(29), ..column(0.0) };
        ui.spawn(node).with_children(|ui| call_list(ui, form));
    });
}

pub(super) fn reasoning(ui: &mut Builder, form: Form) {
    scrolling(ui, gap(form), |ui| {
        parting_note(ui);
        ui.spawn(text(wording::whereabouts, prose(form), Paint::Text));
        goal_rows(ui, form);
    });
}

fn slide(ui: &mut Builder, form: Form) {
    scrolling(ui, gap(form), |ui| {
        parting_note(ui);
        code(ui);
        let [main, aside] =
            if form == Form::Wide { [Type::Lead, Type::Body] } else { [Type::Small; 2] };
        ui.spawn(text(wording::narration, main, Paint::Text));
        ui.spawn(text(wording::whereabouts, aside, Paint::DimText));
    });
}

fn buttons(ui: &mut Builder, form: Form) {
    let gap = form.sizes().gap;
    let node = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(gap), ..row(gap) };
    let mut buttons = ui.spawn(node);
    buttons.with_children(|ui| {
        let back = button(say!("learn-step-back"), StepBack).icon(Icon::StepBack).wordless();
        back.spawn(ui).insert(enabled_if(can_step_back));
        button(say!("learn-step"), Step).spawn(ui).insert(enabled_if(can_step)).growing();
        // Where a list parts from the procedure, the way on is to leave it.
        button(say!("learn-finish-call"), FinishCall)
            .spawn(ui)
            .insert((enabled_if(can_finish), shown_if(|lesson: &Lesson| !lesson.is_at_parting())))
            .growing();
        button(say!("learn-leave-list"), Act(Action::LeaveList))
            .spawn(ui)
            .insert(shown_if(Lesson::is_at_parting))
            .growing();
    });
    buttons.queue(move |mut row: EntityWorldMut| lower_buttons(&mut row, form));
}
