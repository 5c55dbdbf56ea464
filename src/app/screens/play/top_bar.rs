//! The bar over the board: the way out, the count of moves, and the clock.

use bevy::prelude::*;

use super::{fading::fades, slots::ToolbarSlot};
use crate::app::{
    gameplay::{CurrentGame, Open, Page, Preferences, Screen, Show, wording},
    theme::prelude::*,
};

pub(super) fn top_bar(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let side =
        |justify_content| Node { justify_content, flex_grow: 1.0, flex_basis: px(0), ..row(0.0) };
    let padding = UiRect::new(px(sizes.margin), px(sizes.margin), px(sizes.margin / 2.0), px(0));
    ui.spawn((Node { padding, ..row(sizes.gap) }, fades())).with_children(|ui| {
        ui.spawn(side(JustifyContent::Start)).with_children(|ui| {
            let origin = |game: &CurrentGame| match game.opened_from() {
                Screen::Levels => say!("levels"),
                Screen::Menu | Screen::Game => say!("menu"),
            };
            button(origin, Open::Origin)
                .icon(Icon::ChevronLeft)
                .quiet()
                .wordless_if(form == Form::Narrow)
                .spawn(ui);
        });
        score(ui, form);
        ui.spawn(side(JustifyContent::End)).with_children(|ui| {
            ui.spawn((ToolbarSlot, row(0.0)));
            button(say!("more"), Show(Page::More))
                .icon(Icon::Ellipsis)
                .quiet()
                .wordless()
                .spawn(ui);
        });
    });
}

fn score(ui: &mut Builder, form: Form) {
    let centre = |node: Node| Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        flex_shrink: 1.0,
        ..node
    };
    let height = if form == Form::Wide { 54.0 } else { form.sizes().control };
    let node = Node { min_height: px(height), min_width: px(0), ..centre(column(0.0)) };
    ui.spawn((node, shown_if(|game: &CurrentGame| !game.shows_card()))).with_children(|ui| {
        ui.spawn(Node { max_width: percent(100), ..centre(row(6.0)) }).with_children(|ui| {
            // A count with a long name would not fit beside the buttons in large type.
            let is_long = |game: &CurrentGame| game.length() >= 1_000_000;
            let node = Node { flex_shrink: 1.0, min_width: px(0), ..column(0.0) };
            ui.spawn((
                node,
                built_from(is_long, |ui, form, &is_long| {
                    let kind =
                        if is_long && form == Form::Narrow { Type::Strong } else { Type::Figure };
                    ui.spawn((text(headline, kind, Paint::Text), centred()));
                }),
            ));
            let badge = Node {
                padding: UiRect::axes(px(7), px(1)),
                border_radius: BorderRadius::MAX,
                ..row(0.0)
            };
            ui.spawn((badge, Fill(Paint::Control), shown_if(is_helped))).with_child((
                text(say!("helped"), Type::Small, Paint::DimText),
                TextLayout::no_wrap(),
            ));
        });
        ui.spawn((text(facts, Type::Small, Paint::DimText), centred()));
    });
}

fn headline(game: &CurrentGame) -> Phrase {
    match game.reviewing() {
        Some(_) => say!("review"),
        None => say!("moves", n = Value::Brief(game.cursor())),
    }
}

/// A watch is nobody's attempt, and after a win the card says how it went.
fn is_helped(game: &CurrentGame) -> bool {
    let is_played = game.has_moves_by_hand() || game.help().advice || !game.is_watching();
    let is_attempt = is_played && !game.is_replay();
    is_attempt && game.is_helped() && !game.is_won() && game.reviewing().is_none()
}

fn facts(game: &CurrentGame, preferences: &Preferences) -> Phrase {
    let minimum = game
        .minimum()
        .map_or(Phrase::bare('…'), |minimum| say!("minimum", n = Value::Brief(minimum)));
    let last = match game.followed_list() {
        _ if game.reviewing().is_some() => {
            return Phrase::facts([say!("moves", n = Value::Brief(game.length())), minimum]);
        }
        Some(list) => say!("wasted-count", n = list.wasted().len()),
        None if game.is_replay() || !preferences.show_clock => Phrase::Nothing,
        None => Phrase::bare(game.clock()),
    };
    Phrase::facts([
        game.challenge().map(wording::challenge_name).unwrap_or_default(),
        minimum,
        last,
    ])
}
