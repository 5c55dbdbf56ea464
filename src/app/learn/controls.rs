//! The foot of the panel: its sentence, and the buttons that stand in for the game's own.

use super::stepping::{FinishCall, Step, StepBack, can_finish, can_step, can_step_back};
use super::{lesson::Lesson, parts::gap, wording};
use crate::app::gameplay::wording::{hint, refusal};
use crate::app::input::prelude::*;
use crate::app::screens::play::{solve_button, speed_control};

/// The sentence is outside all that scrolls, so it is never out of view.
pub(super) fn foot(ui: &mut Builder, form: Form, is_one_line: bool) {
    // Room for two lines, so that a longer sentence moves nothing.
    let line = if is_one_line { stretched(column(0.0)) } else { column(0.0) };
    let two_lines = Node { min_height: px(form.pick(46, 32, 32)), ..line.centred() };
    let whole = if is_one_line { row(2.0 * gap(form)) } else { column(gap(form)) };
    // A card or a review has words and buttons of its own.
    ui.spawn((whole, shown_if(CurrentGame::shows_controls))).with_children(|ui| {
        ui.spawn(two_lines).with_child((text(sentence, Type::Teaching, Paint::Text), ink(colour)));
        ui.spawn(even_row(gap(form))).with_children(|ui| buttons(ui, form));
    });
}

/// The panel takes the readout's place, so it also gives hints and refusals.
fn sentence(lesson: &Lesson, game: &CurrentGame) -> Phrase {
    match game.remark() {
        &Remark::Hint(best) => Phrase::facts(hint(best, game)),
        Remark::Refusal(why) => refusal(why, game),
        _ => wording::sentence(lesson, game),
    }
}

fn colour(game: &CurrentGame) -> Paint {
    match game.remark() {
        Remark::Hint(_) => Paint::AccentText,
        Remark::Refusal(Refusal::Illegal(_) | Refusal::IllegalInList(_)) => Paint::Warning,
        _ => Paint::Text,
    }
}

fn buttons(ui: &mut Builder, form: Form) {
    let restart = icon_button(say!("restart"), Icon::RotateCcw, Act(Action::Restart)).quiet();
    restart.spawn(ui).insert(enabled_if(|lesson: &Lesson| lesson.cursor > 0));
    let back = icon_button(say!("learn-step-back"), Icon::StepBack, StepBack);
    back.spawn(ui).insert(enabled_if(can_step_back));
    let step = button(say!("learn-step"), Step).primary();
    step.spawn(ui).insert(enabled_if(can_step)).growing().edit_node(move |node| {
        node.min_width = if form == Form::Wide { px(100) } else { auto() };
    });
    // Where a list parts from the procedure, the way on is to leave it.
    let offered = |at_parting: bool| {
        shown_if(move |lesson: &Lesson, solver: &Solver| {
            lesson.shows_procedure() && !solver.is_playing() && lesson.is_at_parting() == at_parting
        })
    };
    let finish = button(say!("learn-finish-call"), FinishCall);
    finish.spawn(ui).insert((enabled_if(can_finish), offered(false)));
    button(say!("learn-leave-list"), Act(Action::LeaveList)).spawn(ui).insert(offered(true));
    let speed = Node { width: px(132), ..column(0.0).centred() };
    ui.spawn((speed, shown_if(Solver::is_playing))).with_children(speed_control);
    solve_button().wordless_if(form != Form::Wide).spawn(ui);
}
