//! What is under the board: the controls, the card after a win, or the review.
//!
//! Each takes its own room, so none covers the tower or a panel.

use super::{card, controls, fading::InView, review, slots::PanelPlace};
use crate::app::gameplay::Mode;
use crate::app::input::prelude::*;

#[derive(PartialEq)]
enum Contents {
    Controls,
    Card,
    Review,
}

fn contents(game: &CurrentGame) -> Contents {
    match game.mode() {
        Mode::Playing | Mode::Watching | Mode::Won { shows_card: false } => Contents::Controls,
        Mode::Won { shows_card: true } => Contents::Card,
        Mode::Reviewing(_) => Contents::Review,
    }
}

pub(super) fn footer(ui: &mut Builder, form: Form) {
    // In the wide form all three have one height, so the board stays put. That room is the first
    // to be given up.
    let flex_basis = if form == Form::Wide { px(124) } else { auto() };
    let node = move |in_view: &InView, place: &PanelPlace, game: &CurrentGame| Node {
        display: match game.mode() {
            Mode::Playing | Mode::Watching if *place != PanelPlace::Closed => Display::None,
            _ => Display::Flex,
        },
        // Faded controls leave their room to the board, and stay where a screen reader had them.
        position_type: if in_view.is_faded() { PositionType::Absolute } else { default() },
        bottom: px(0),
        width: percent(100),
        flex_basis,
        flex_shrink: 1000.0,
        justify_content: JustifyContent::End,
        ..column(0.0)
    };
    ui.spawn((Node::default(), live(node), built_from(contents, lay_out)));
}

fn lay_out(ui: &mut Builder, form: Form, contents: &Contents) {
    let margin = form.sizes().margin;
    let padding = UiRect::new(px(margin), px(margin), px(2), px(margin.min(16.0)));
    ui.spawn(column(2.0).padded(padding)).with_children(|ui| match contents {
        Contents::Controls => controls::controls(ui, form),
        Contents::Card => card::card(ui),
        Contents::Review => review::panel_of_slips(ui, form),
    });
}
