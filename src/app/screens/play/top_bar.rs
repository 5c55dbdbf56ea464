//! The bar over the board: the way out, the count of moves, and the clock.

use super::fading::{InView, fades};
use super::{one_key::is_one_key_on, slots::ToolbarSlot};
use crate::app::input::prelude::*;
use crate::app::screens::frame::{bar, bar_end};

pub(super) fn top_bar(ui: &mut Builder, form: Form) {
    ui.spawn(bar(form)).with_children(|ui| {
        ui.spawn((bar_end(JustifyContent::Start), fades())).with_children(|ui| {
            let origin = |game: &CurrentGame| match game.opened_from() {
                Screen::Editor => say!("editor"),
                Screen::Levels => say!("levels"),
                Screen::Progress => say!("progress"),
                Screen::Menu | Screen::Game => say!("menu"),
            };
            let back = button(origin, Open::Origin).icon(Icon::ChevronLeft).quiet();
            back.wordless_if(form == Form::Narrow).spawn(ui);
        });
        score(ui, form);
        ui.spawn((bar_end(JustifyContent::End), fades())).with_children(|ui| {
            ui.spawn((ToolbarSlot, row(0.0)));
            icon_button(say!("more"), Icon::Ellipsis, Show(Page::More)).quiet().spawn(ui);
        });
    });
}

fn score(ui: &mut Builder, form: Form) {
    let height = if form == Form::Wide { 54.0 } else { form.sizes().control };
    let node = Node {
        min_height: px(height),
        min_width: px(0),
        ..centred_column(0.0).centred().shrinking()
    };
    ui.spawn((node, shown_if(|game: &CurrentGame| !game.shows_card()))).with_children(|ui| {
        let line = Node { max_width: percent(100), ..row(6.0).centred().shrinking() };
        ui.spawn(line).with_children(|ui| {
            let node = Node { flex_shrink: 1.0, min_width: px(0), ..column(0.0) };
            let words = text(headline, Type::Figure, Paint::Text);
            ui.spawn(node).with_child((words, live(headline_type), centred()));
            let padding = UiRect::axes(px(7), px(1));
            let badge = Node { padding, border_radius: BorderRadius::MAX, ..row(0.0) };
            ui.spawn((badge, Fill(Paint::Control), shown_if(is_helped)))
                .with_child((caption(say!("helped")), TextLayout::no_wrap()));
        });
        let is_in_view = shown_if(|in_view: &InView| !in_view.is_faded());
        ui.spawn((caption(facts), centred(), fades(), is_in_view));
    });
}

/// A long count would not fit between the buttons of a small window in large type.
fn headline_type(game: &CurrentGame, in_view: &InView, form: &Form) -> Type {
    match (in_view.is_faded(), form, game.length()) {
        (_, Form::Narrow, 1_000_000..) => Type::Strong,
        (false, ..) | (_, Form::Narrow, 1_000..) | (_, _, 1_000_000..) => Type::Figure,
        (true, ..) => Type::LargeFigure,
    }
}

fn headline(game: &CurrentGame, in_view: &InView) -> Phrase {
    match game.reviewing() {
        Some(_) => say!("review"),
        None if in_view.is_faded() => {
            let (number, total) = (Value::Brief(game.cursor()), Value::Brief(game.length()));
            say!("timeline-place", number = number, total = total)
        }
        None => say!("moves", n = Value::Brief(game.cursor())),
    }
}

/// A watch is nobody's attempt, and after a win the card says how it went.
fn is_helped(game: &CurrentGame) -> bool {
    let is_attempt = !game.is_watching() && !game.is_replay();
    is_attempt && game.is_helped() && !game.is_won() && game.reviewing().is_none()
}

/// The clock, and the time to beat while there is one.
fn clock(game: &CurrentGame, preferences: &Preferences, profile: &Profile) -> Phrase {
    let mut category = game.category();
    // Until the first move, the player is expected to use the keys that they have switched on.
    category.is_one_key |= game.cursor() == 0 && is_one_key_on(game, preferences);
    let is_racing = game.challenge().is_none() && !game.is_helped();
    let record = profile.records().get(category).filter(|_| is_racing);
    let best = record.map(|record| say!("best-time", time = Value::Tenths(record.time)));
    let mark = category.is_one_key.then(|| say!("one-key-mark"));
    Phrase::facts([Some(Phrase::bare(game.clock())), best, mark].into_iter().flatten())
}

fn facts(game: &CurrentGame, preferences: &Preferences, profile: &Profile, form: &Form) -> Phrase {
    let minimum = game.fewest().map_or(Phrase::bare('…'), wording::fewest);
    let last = match game.followed_list() {
        _ if game.reviewing().is_some() => {
            return Phrase::facts([say!("moves", n = Value::Brief(game.length())), minimum]);
        }
        Some(list) if game.is_exact() && list.is_for_this_puzzle() => {
            say!("wasted-count", n = list.report.wasted.len())
        }
        _ if game.is_replay() || game.is_watching() || !preferences.show_clock => Phrase::Nothing,
        _ => clock(game, preferences, profile),
    };
    let place = game
        .level()
        .map(|it| say!("level-place", number = it.number(), total = Level::PER_CHAPTER));
    // In portrait one line has no room for both a level's name and its place.
    let name = game.challenge().filter(|_| place.is_none() || *form != Form::Narrow);
    let name = name.map(wording::challenge_name);
    Phrase::facts([name.unwrap_or_default(), place.unwrap_or_default(), minimum, last])
}
