//! The rows of the Recursion tab: the calls in progress, or the chain of goals.

use bevy::prelude::*;

use super::{
    lesson::{Choice, Lesson},
    panel::KeptInView,
    wording,
};
use crate::{
    app::theme::prelude::*,
    explain::recursion::{Call, Row, fold},
    puzzle::{Move, Peg, Plate},
};

/// A longer stack or chain is folded in the middle.
const MOST_ROWS: usize = 9;

/// A row's place in its list. As an event, it picks that row out.
#[derive(Component, Event, Clone, Copy)]
pub(super) struct RowNumber(usize);

#[derive(Clone, Copy)]
enum Entry {
    Call(Call),
    Goal(Move),
    /// So many are left out.
    Fold(usize),
}

impl RowNumber {
    fn entry(self, lesson: &Lesson) -> Option<Entry> {
        let (calls, goals) = (lesson.stack.calls(), &lesson.goals);
        match *fold(calls.len().max(goals.len()), MOST_ROWS).get(self.0)? {
            Row::Entry(depth) if goals.is_empty() => calls.get(depth).copied().map(Entry::Call),
            Row::Entry(depth) => goals.get(depth).copied().map(Entry::Goal),
            Row::Fold(count) => Some(Entry::Fold(count)),
        }
    }

    /// The largest of the plates that the row is about, and the peg that they are bound for.
    pub(super) fn subject(self, lesson: &Lesson) -> Option<(Plate, Peg)> {
        match self.entry(lesson)? {
            Entry::Call(call) => call.carried(),
            Entry::Goal(goal) => Some(goal),
            Entry::Fold(_) => None,
        }
        .map(|step| (step.plate(), step.to()))
    }

    fn is_lit(self, lesson: &Lesson) -> bool {
        match self.entry(lesson) {
            Some(Entry::Call(call)) => lesson.lit_call() == Some(call),
            Some(Entry::Goal(goal)) => lesson.chosen_goal == Some(goal),
            _ => false,
        }
    }

    fn title(self, lesson: &Lesson, form: Form) -> Phrase {
        match self.entry(lesson) {
            Some(Entry::Call(call)) if form == Form::Short => {
                say!("learn-call-brief", n = call.plates, from = call.from, to = call.to)
            }
            Some(Entry::Call(call)) => {
                say!(
                    "learn-call",
                    n = call.plates,
                    from = call.from,
                    to = call.to,
                    spare = call.spare()
                )
            }
            Some(Entry::Goal(goal)) => say!("learn-goal", plate = goal.plate(), to = goal.to()),
            Some(Entry::Fold(n)) if lesson.goals.is_empty() => say!("learn-more-calls", n = n),
            Some(Entry::Fold(n)) => say!("learn-more-goals", n = n),
            None => Phrase::Nothing,
        }
    }

    fn detail(self, lesson: &Lesson) -> Phrase {
        match self.entry(lesson) {
            Some(Entry::Call(call)) => wording::phase(call),
            Some(Entry::Goal(goal)) => wording::consequence(goal, lesson),
            _ => Phrase::Nothing,
        }
    }
}

/// Pressing a row picks it out, and pressing it again lets it go.
pub(super) fn choose(row: On<RowNumber>, mut lesson: ResMut<Lesson>) {
    match row.entry(&lesson) {
        Some(Entry::Call(call)) => {
            let is_new = lesson.choice.is_none_or(|choice| !choice.call.is(call));
            lesson.choice = is_new.then_some(Choice { call, is_finishing: false });
        }
        Some(Entry::Goal(goal)) => {
            lesson.chosen_goal = (lesson.chosen_goal != Some(goal)).then_some(goal);
        }
        _ => {}
    }
}

pub(super) fn call_list(ui: &mut Builder, form: Form) {
    scrolling(ui, 0.0, |ui| {
        ui.spawn((column(3.0), group(say!("learn-calls")))).with_children(|ui| {
            for number in (0..MOST_ROWS).map(RowNumber) {
                let types = if form == Form::Wide {
                    [Type::Strong, Type::Body]
                } else {
                    [Type::SmallStrong, Type::Small]
                };
                spawn_row(ui, form, number, types, form != Form::Narrow)
                    .insert(KeptInView::when(move |lesson| number.is_lit(lesson)));
            }
        });
    });
}

pub(super) fn goal_rows(ui: &mut Builder, form: Form) {
    let types = if form == Form::Wide {
        [Type::Subheading, Type::Lead]
    } else {
        [Type::SmallStrong, Type::Small]
    };
    ui.spawn(column(3.0)).with_children(|ui| {
        (0..MOST_ROWS).for_each(|number| _ = spawn_row(ui, form, RowNumber(number), types, false));
    });
}

/// The detail goes under the title if `is_stacked`, and otherwise beside it where it fits.
fn spawn_row<'a>(
    ui: &'a mut Builder,
    form: Form,
    number: RowNumber,
    [title_type, detail_type]: [Type; 2],
    is_stacked: bool,
) -> EntityCommands<'a> {
    let title = move |lesson: &Lesson| number.title(lesson, form);
    let detail = move |lesson: &Lesson| number.detail(lesson);
    let name = move |lesson: &Lesson| Phrase::several(", ", [title(lesson), detail(lesson)]);
    let is_fold = move |lesson: &Lesson| matches!(number.entry(lesson), Some(Entry::Fold(_)));
    let colour = move |lesson: &Lesson| {
        let plates = lesson.puzzle.plate_count();
        number.subject(lesson).map_or(Paint::Clear, |(plate, _)| Paint::Plate(plate, plates))
    };
    let (inset, height) = if form == Form::Wide { (14, 36) } else { (9, 24) };
    let layout =
        if is_stacked { column(0.0) } else { Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) } };
    let node = Node {
        min_height: px(height),
        min_width: px(0),
        padding: UiRect::new(px(inset), px(inset / 3), px(1), px(1)),
        justify_content: if is_stacked {
            JustifyContent::Center
        } else {
            JustifyContent::SpaceBetween
        },
        align_content: AlignContent::Center,
        border: px(1).all(),
        border_radius: BorderRadius::all(px(6)),
        ..layout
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
    let mut row = button(name, number).wordless().spawn(ui);
    row.insert((
        (number, node),
        shown_if(move |lesson: &Lesson| number.entry(lesson).is_some()),
        enabled_if(move |lesson: &Lesson| !is_fold(lesson)),
        checked_if(move |lesson: &Lesson| number.is_lit(lesson)),
        children![
            (stripe, fill(colour)),
            (text(title, title_type, Paint::Text), Decoration),
            (
                text(detail, detail_type, Paint::Text),
                Decoration,
                shown_if(move |lesson: &Lesson| !is_fold(lesson))
            ),
        ],
    ));
    row
}
