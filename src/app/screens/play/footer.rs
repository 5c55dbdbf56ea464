//! What is under the board: the controls, the card after a win, or the review.
//!
//! Each takes its own room, so none covers the tower or a panel.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    card, controls,
    review::{self, Reviewing},
    summary::Summary,
};
use crate::app::{
    gameplay::{Act, CurrentGame, Happening, Outcome, Remark},
    theme::prelude::*,
};
use crate::game::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Footer>().add_observer(return_to_controls);
}

#[derive(Resource, Default)]
pub(super) enum Footer {
    #[default]
    Controls,
    Card(Arc<Summary>),
    Review(Reviewing),
}

#[derive(PartialEq)]
enum Contents {
    Controls,
    Card(Arc<Summary>),
    Review,
}

pub(super) fn footer(ui: &mut Builder, form: Form) {
    let contents = |footer: &Footer| match footer {
        Footer::Controls => Contents::Controls,
        Footer::Card(summary) => Contents::Card(summary.clone()),
        Footer::Review(_) => Contents::Review,
    };
    // In the wide form all three have one height, so the board stays put. That room is the first
    // to be given up.
    let flex_basis = if form == Form::Wide { px(124) } else { auto() };
    ui.spawn((
        Node {
            flex_basis,
            flex_shrink: 1000.0,
            justify_content: JustifyContent::End,
            ..column(0.0)
        },
        built_from(contents, |ui, form, contents| {
            let margin = form.sizes().margin;
            let node = Node {
                padding: UiRect::new(px(margin), px(margin), px(2), px(margin.min(16.0))),
                ..column(2.0)
            };
            ui.spawn(node).with_children(|ui| match contents {
                Contents::Controls => controls::controls(ui, form),
                Contents::Card(summary) => card::card(ui, form, summary),
                Contents::Review => review::panel_of_slips(ui, form),
            });
        }),
    ));
}

/// A card or a review is about the position that it was opened at.
fn return_to_controls(
    outcome: On<Outcome>,
    game: Res<CurrentGame>,
    remark: Res<Remark>,
    mut footer: ResMut<Footer>,
    mut commands: Commands,
) {
    match (&*footer, &outcome.event) {
        (Footer::Controls, _) | (Footer::Card(_), Happening::Refused { .. }) => return,
        (Footer::Review(_), _) if matches!(*remark, Remark::Slip(_)) => return,
        (Footer::Review(_), Happening::Lifted(_)) => {
            commands.trigger(Act(Action::TryFrom(game.cursor())))
        }
        _ => {}
    }
    *footer = Footer::Controls;
}
