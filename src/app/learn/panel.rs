//! The button that opens the panel, and the panel's frame.
//!
//! Each tab has a picture, and words that go with it. They stand side by side in a panel that is
//! under the board, and one over the other in a panel that is narrow.

use super::parts::{fine_print, gap, is_open};
use super::tab::Tab;
use super::{code, controls, counter, lesson::Lesson, map, plan, room, stages, tree, wording};
use crate::app::gameplay::places::ToggleSidePanel;
use crate::app::input::prelude::*;
use crate::app::screens::play::{PanelPlace, PanelSlot, ToolbarSlot, warn_of_star_cost};
use crate::app::theme::{form::SlideScale, text::Slide};
use crate::explain::parting::How;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|slot: On<Add, ToolbarSlot>, mut commands: Commands| {
        commands.entity(slot.entity).insert(built(learn_button));
    });
    app.add_observer(|slot: On<Add, PanelSlot>, mut commands: Commands| {
        commands.entity(slot.entity).insert((live(room::room), built_from(Frame::now, frame)));
    });
}

fn learn_button(ui: &mut Builder, form: Form) {
    let learn = button(say!("learn"), ToggleSidePanel).icon(Icon::GraduationCap).quiet();
    let mut learn = learn.wordless_if(form == Form::Narrow).spawn(ui);
    let warning = if form == Form::Wide { say!("costs-stars") } else { Phrase::bare("−★") };
    warn_of_star_cost(learn.insert(checked_if(is_open)), say!("learn"), Some(warning));
}

/// All that the frame's structure depends on.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    place: PanelPlace,
    puzzle: Puzzle,
}

impl Frame {
    fn now(place: &PanelPlace, lesson: &Lesson) -> Self {
        Self { place: *place, puzzle: lesson.puzzle }
    }

    fn is_full_width(self, form: Form) -> bool {
        self.place == PanelPlace::Below && form != Form::Narrow
    }

    /// A short window has no height for the code or the legend to go over its picture.
    fn is_side_by_side(self, form: Form, view: View) -> bool {
        self.is_full_width(form)
            || (form == Form::Short && matches!(view, View::Procedure | View::Map))
    }
}

/// What a tab shows at the present position.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Procedure,
    Plan,
    Map,
    Counter { is_ideal: bool },
}

impl View {
    fn now(lesson: &Lesson) -> Self {
        match (lesson.tab, lesson.place.is_some()) {
            (Tab::Recursion, true) => Self::Procedure,
            (Tab::Recursion, false) => Self::Plan,
            (Tab::Map, _) => Self::Map,
            (Tab::Counter, is_ideal) => Self::Counter { is_ideal },
        }
    }
}

/// A closed panel has no entities, and so costs nothing.
fn frame(ui: &mut Builder, form: Form, &frame: &Frame) {
    if frame.place == PanelPlace::Closed {
        return;
    }
    let padding = if form == Form::Wide { 12.0 } else { 7.0 };
    let node = Node { padding: px(padding).all(), ..stretched(column(gap(form))) };
    ui.spawn((node, Backed, Slide, group(say!("learn-panel")))).with_children(|ui| {
        if Tab::offered(&frame.puzzle).is_empty() {
            stages::stages(ui, form);
        } else {
            tabs_and_body(ui, form, frame);
        }
        controls::foot(ui, form, frame.is_full_width(form));
    });
}

/// Takes the room that is left, and gives way when there is too little.
fn yielding(node: Node) -> Node {
    Node { flex_basis: auto(), ..stretched(node) }
}

fn tabs_and_body(ui: &mut Builder, form: Form, frame: Frame) {
    let has_tabs_over_words = form == Form::Wide && frame.is_full_width(form);
    if !has_tabs_over_words {
        tabs(ui, &frame.puzzle);
    }
    let body = move |lesson: &Lesson| {
        let flex_direction = match View::now(lesson) {
            view if frame.is_side_by_side(form, view) => FlexDirection::Row,
            View::Procedure | View::Plan => FlexDirection::Column,
            View::Map | View::Counter { .. } => FlexDirection::ColumnReverse,
        };
        Node { flex_direction, column_gap: px(3.0 * gap(form)), ..stretched(column(gap(form))) }
    };
    let words_room = move |lesson: &Lesson, scale: &SlideScale| {
        let node = Node { flex_grow: 0.0, ..yielding(column(gap(form))) };
        let width = px(if form == Form::Wide { 420.0 * scale.0 } else { 210.0 });
        match frame.is_side_by_side(form, View::now(lesson)) {
            true => Node { width, flex_shrink: 0.0, ..node },
            false => node,
        }
    };
    let words = built_from(View::now, move |ui, form, &view| words(ui, form, frame, view));
    let picture = built_from(View::now, move |ui, form, &view| picture(ui, form, frame, view));
    ui.spawn((Node::default(), live(body))).with_children(|ui| {
        ui.spawn((Node::default(), live(words_room))).with_children(|ui| {
            if has_tabs_over_words {
                tabs(ui, &frame.puzzle);
            }
            ui.spawn((yielding(column(0.0)), words));
        });
        let min_height = px(if form == Form::Short { 96 } else { 130 });
        ui.spawn(Node { min_height, ..yielding(column(gap(form))) }).with_children(|ui| {
            parting_note(ui, form);
            ui.spawn((yielding(column(gap(form) / 2.0)), picture));
        });
    });
}

fn tabs(ui: &mut Builder, puzzle: &Puzzle) {
    let tabs = Tab::offered(puzzle).into_iter().map(|tab| (tab, wording::tab_name(tab)));
    radio_row(ui, say!("learn-tabs"), tabs, |lesson: &Lesson| lesson.tab, |tab| tab);
}

fn words(ui: &mut Builder, form: Form, frame: Frame, view: View) {
    match view {
        View::Procedure => code::code_and_values(ui, form, frame.is_side_by_side(form, view)),
        View::Plan => plan::introduction(ui, form),
        View::Map => map::legend(ui, form, &frame.puzzle),
        View::Counter { .. } => counter::rule_by_hand(ui, form),
    }
}

fn picture(ui: &mut Builder, form: Form, frame: Frame, view: View) {
    match view {
        View::Procedure => tree::call_tree(ui, form, frame.puzzle.plate_count()),
        View::Plan => plan::goal_rows(ui, form),
        View::Map => map::map(ui),
        View::Counter { is_ideal } => counter::counter(ui, form, &frame.puzzle, is_ideal),
    }
}

/// In a replay, where the list and the procedure part.
fn parting_note(ui: &mut Builder, form: Form) {
    let paint = |lesson: &Lesson| match lesson.parting {
        Some(parting) if parting.how != How::Never && lesson.playable() == 0 => Paint::Warning,
        _ => Paint::DimText,
    };
    let is_wanted = |lesson: &Lesson| lesson.parting.is_some() && lesson.tab != Tab::Map;
    ui.spawn((column(0.0), shown_if(is_wanted)))
        .with_child((text(wording::parting, fine_print(form), Paint::DimText), ink(paint)));
}
