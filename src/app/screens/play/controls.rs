//! The buttons under the board.

use super::offers::{Offer, awaits_players_turn};
use super::star_cost::{costly_icon, warn_of_star_cost};
use super::{day_offer::day_offer, fading::fades, replay, resume::resume_button, timeline};
use crate::app::gameplay::{AskHint, ShowCard};
use crate::app::input::prelude::*;
use crate::app::theme::button::ButtonPlan;
use crate::game::Finish;

pub(super) fn controls(ui: &mut Builder, form: Form) {
    let gap = form.sizes().gap;
    ui.spawn((column(gap / 2.0), fades())).with_children(|ui| {
        day_offer(ui, form);
        resume_button(ui);
        replay::offers(ui);
        timeline::watching_row(ui, form);
        ui.spawn(even_row(gap)).with_children(|ui| {
            part(ui, form, JustifyContent::Start, |ui| restart(ui, form));
            part(ui, form, JustifyContent::Center, |ui| leading(ui, form));
            // In the wide form an empty side still balances the other.
            part(ui, form, JustifyContent::End, |ui| solving(ui, form))
                .insert_if(shown_if(shows_solver), || form != Form::Wide);
        });
    });
}

/// In the wide form the sides are equal, which keeps the leading buttons in the middle.
fn part<'a>(
    ui: &'a mut Builder,
    form: Form,
    justify_content: JustifyContent,
    contents: impl FnOnce(&mut Builder),
) -> EntityCommands<'a> {
    let is_side = justify_content != JustifyContent::Center;
    let (flex_grow, flex_basis) = match (form, is_side) {
        (Form::Wide, true) => (1.0, px(0)),
        (Form::Wide, false) => (0.0, auto()),
        (_, true) => (1.0, auto()),
        (_, false) => (4.0, auto()),
    };
    let line = even_row(form.sizes().gap).shrinking();
    let mut part = ui.spawn(Node { justify_content, flex_grow, flex_basis, ..line });
    part.with_children(contents);
    part
}

fn place<'a>(ui: &'a mut Builder, form: Form, plan: ButtonPlan) -> EntityCommands<'a> {
    let mut button = if form == Form::Wide { plan } else { plan.stacked() }.spawn(ui);
    button.growing_if(form != Form::Wide);
    button
}

fn has_moved(game: &CurrentGame) -> bool {
    game.cursor() > 0
}

fn is_unsolved(game: &CurrentGame) -> bool {
    !game.is_solved()
}

/// The tutorial hides Next and Solve, since a newcomer would take Next for the next lesson.
pub fn shows_solver(game: &CurrentGame) -> bool {
    !game.level().is_some_and(Level::is_tutorial) || game.is_watching() || game.is_replay()
}

/// To its end, or by a skip there.
fn has_been_watched(game: &CurrentGame) -> bool {
    let is_skipped = game.is_solved() && !game.has_moves_by_hand() && !game.is_replay();
    is_skipped || game.finish().is_some_and(|finish| finish != Finish::ByHand)
}

fn restart(ui: &mut Builder, form: Form) {
    place(ui, form, button(say!("restart"), Act(Action::Restart)).icon(Icon::RotateCcw).quiet())
        .insert(enabled_if(has_moved));
}

fn leading(ui: &mut Builder, form: Form) {
    let follows_list = |game: &CurrentGame| game.followed_list().is_some();
    let is_hint_shown = move |game: &CurrentGame| {
        !follows_list(game) && game.summary().is_none() && !awaits_players_turn(game)
    };
    let is_play = move || shown_if(move |game: &CurrentGame| !follows_list(game));
    place(ui, form, button(say!("undo"), Act(Action::Undo)).icon(Icon::Undo2))
        .insert(enabled_if(has_moved));
    place(ui, form, button(say!("redo"), Act(Action::Redo)).icon(Icon::Redo2))
        .insert((enabled_if(|game: &CurrentGame| game.can_redo()), is_play()));
    let hint = button(say!("hint"), AskHint).icon(Icon::Lightbulb);
    let hint = if form == Form::Wide { hint } else { hint.icon(costly_icon(Icon::Lightbulb)) };
    let mut hint = place(ui, form, hint);
    hint.insert((enabled_if(is_unsolved), shown_if(is_hint_shown)));
    warn_of_star_cost(&mut hint, say!("hint"), (form == Form::Wide).then(|| say!("costs-stars")));
    let your_turn = button(Offer::YourTurn.words(), Offer::YourTurn.signal());
    place(ui, form, your_turn.icon(Icon::Pointer).primary()).insert(shown_if(awaits_players_turn));
    place(ui, form, button(say!("card"), ShowCard(true)).icon(Icon::Trophy).primary())
        .insert(shown_if(|game: &CurrentGame| game.summary().is_some()));
    place(ui, form, button(say!("solve-from-here"), Solve::InsteadOfList).icon(Icon::Lightbulb))
        .insert((enabled_if(is_unsolved), shown_if(follows_list)));
}

fn solving(ui: &mut Builder, form: Form) {
    // In portrait it comes with the timeline, and is under More.
    if form != Form::Narrow {
        place(ui, form, timeline::next_button())
            .insert((enabled_if(timeline::can_go_on), shown_if(shows_solver)));
    }
    // It forfeits the record, so it stands out only for those who are watching already.
    let look = |game: &CurrentGame| {
        if game.is_watching() && !awaits_players_turn(game) || game.followed_list().is_some() {
            Look::Primary
        } else {
            Look::Quiet
        }
    };
    place(ui, form, solve_button()).insert((live(look), shown_if(shows_solver)));
}

/// Sets the solver or the list going, or pauses it.
pub fn solve_button() -> ButtonPlan {
    let words = |game: &CurrentGame, solver: &Solver| match game.followed_list() {
        _ if solver.is_playing() => say!("pause"),
        _ if has_been_watched(game) => say!("watch-again"),
        Some(_) => say!("replay"),
        None => say!("solve"),
    };
    let picture = |solver: &Solver| if solver.is_playing() { Icon::Pause } else { Icon::Play };
    button(words, Solve::OrPause).icon(picture)
}
