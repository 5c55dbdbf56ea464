//! The plan from a position that is not the procedure's: a chain of goals, largest plate first.

use super::marks::{Outlines, Subject};
use super::parts::{fine_print, gap};
use super::{lesson::Lesson, wording};
use crate::app::input::prelude::*;
use crate::explain::goals::{Row, fold, moves_until_met};

/// A longer chain is folded.
const MOST_ROWS: usize = 6;

/// A row's place in the list. As an event, it picks that row's goal out, or lets it go.
#[derive(Event, Clone, Copy)]
pub(super) struct GoalRow(usize);

impl GoalRow {
    fn row(self, lesson: &Lesson) -> Option<Row> {
        fold(lesson.goals.len(), MOST_ROWS).get(self.0).copied()
    }

    /// This row's goal, and those that it waits for.
    fn chain(self, lesson: &Lesson) -> &[Move] {
        match self.row(lesson) {
            Some(Row::Goal(index)) => &lesson.goals[index..],
            _ => &[],
        }
    }

    fn goal(self, lesson: &Lesson) -> Option<Move> {
        self.chain(lesson).first().copied()
    }

    fn title(self, lesson: &Lesson) -> Phrase {
        match (self.goal(lesson), self.row(lesson)) {
            (Some(goal), _) => say!("learn-goal", plate = goal.plate(), to = goal.to()),
            (_, Some(Row::Fold(n))) => say!("learn-more-goals", n = n),
            _ => Phrase::Nothing,
        }
    }

    fn detail(self, lesson: &Lesson) -> Phrase {
        self.goal(lesson).map(|goal| wording::consequence(goal, lesson)).unwrap_or_default()
    }

    /// The move of the game with which the plate gets there.
    fn when(self, lesson: &Lesson) -> Phrase {
        let number = Value::Brief(lesson.cursor + moves_until_met(self.chain(lesson)));
        self.goal(lesson).map(|_| say!("move-number", number = number)).unwrap_or_default()
    }
}

pub(super) fn choose_goal(row: On<GoalRow>, mut lesson: ResMut<Lesson>) {
    lesson.chosen_goal = row.goal(&lesson).filter(|&goal| lesson.chosen_goal != Some(goal));
}

pub(super) fn introduction(ui: &mut Builder, form: Form) {
    scrolling(ui, gap(form), |ui| {
        ui.spawn(text(wording::why_a_plan, Type::Teaching, Paint::Text));
        ui.spawn(text(say!("learn-plan-towers"), fine_print(form), Paint::DimText));
    });
}

pub(super) fn goal_rows(ui: &mut Builder, form: Form) {
    scrolling(ui, gap(form) / 2.0, |ui| {
        (0..MOST_ROWS).for_each(|place| goal_row(ui, form, GoalRow(place)));
    });
}

fn goal_row(ui: &mut Builder, form: Form, place: GoalRow) {
    let title = move |lesson: &Lesson| place.title(lesson);
    let detail = move |lesson: &Lesson| place.detail(lesson);
    let when = move |lesson: &Lesson| place.when(lesson);
    let name =
        move |lesson: &Lesson| Phrase::several(", ", [title(lesson), detail(lesson), when(lesson)]);
    let colour = move |lesson: &Lesson| {
        let plates = lesson.puzzle.plate_count();
        place.goal(lesson).map_or(Paint::Clear, |goal| Paint::Plate(goal.plate(), plates))
    };
    let is_chosen = move |lesson: &Lesson| {
        lesson.chosen_goal.is_some() && lesson.chosen_goal == place.goal(lesson)
    };
    let (title_type, detail_type, height) = match form {
        Form::Wide => (Type::Subheading, Type::Lead, 38),
        _ => (Type::SmallStrong, Type::Small, 24),
    };
    let padding = UiRect::new(px(2.0 * gap(form) + 2.0), px(gap(form)), px(1), px(1));
    let node = row(gap(form)).padded(padding).bordered(1.0).rounded(6.0);
    let stripe = Node { left: px(-1), top: px(-1), bottom: px(-1), width: px(gap(form)), ..pill() };
    let words = children![
        silent_text(title, title_type, Paint::Text),
        silent_text(detail, detail_type, Paint::Text),
    ];
    let number = children![silent_text(when, fine_print(form), Paint::DimText)];
    button(name, place).wordless().spawn(ui).insert((
        Node { min_height: px(height), min_width: px(0), ..node },
        shown_if(move |lesson: &Lesson| place.row(lesson).is_some()),
        enabled_if(move |lesson: &Lesson| place.goal(lesson).is_some()),
        checked_if(is_chosen),
        Outlines::new(move |lesson| place.goal(lesson).map(Subject::from)),
        children![
            (stripe, fill(colour)),
            (stretched(row(gap(form))).wrapping(), words),
            (Node { max_width: percent(35), ..column(0.0) }, number),
        ],
    ));
}
