//! The menu's buttons that lead to a game.

use super::tab_order::TabOrder;
use crate::app::gameplay::wording::{challenge_name, game_name};
use crate::app::input::prelude::*;
use crate::app::screens::levels::{OpenNextLevel, STAR, next_level, stars_earned};
use crate::app::screens::today::Today;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_today);
}

#[derive(Event, Clone, Copy)]
struct OpenToday;

fn open_today(_: On<OpenToday>, today: Res<Today>, mut commands: Commands) {
    commands.trigger(Open::Challenge(Challenge::Daily(today.day)));
}

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let line = if form == Form::Wide { column(sizes.gap) } else { even_row(sizes.gap) };
    ui.spawn(line).with_children(|ui| {
        let height = px(sizes.control + sizes.gap);
        button(say!("play-chosen"), Open::Play)
            .primary()
            .spawn(ui)
            .growing()
            .edit_node(move |node| (node.min_width, node.min_height) = (percent(28), height));
        ui.spawn(Node { flex_grow: 1.0, ..even_row(sizes.gap).shrinking() }).with_children(|ui| {
            button(say!("watch-it-solve"), Open::Watch).icon(Icon::Play).spawn(ui).growing();
            let edit = button(say!("editor-open"), Open::Editor).icon(Icon::Pencil);
            edit.wordless_if(form != Form::Wide).spawn(ui);
        });
    });
    ui.spawn((column(sizes.gap), TabGroup::from(TabOrder::OtherWaysIn))).with_children(|ui| {
        continue_buttons(ui, sizes.gap);
        if form == Form::Wide {
            let margin = px(sizes.space - sizes.gap).vertical();
            ui.spawn((Node { height: px(1), margin, ..default() }, Fill(Paint::PanelEdge)));
        }
        // A short window has room for it only under the preview.
        if form != Form::Short {
            next_level_button(ui);
        }
        ui.spawn(even_row(sizes.gap)).with_children(|ui| {
            levels_button(ui);
            today_button(ui);
        });
    });
}

fn continue_buttons(ui: &mut Builder, gap: f32) {
    let has_game = |profile: &Profile| profile.to_continue().is_some();
    ui.spawn((even_row(gap), shown_if(has_game))).with_children(|ui| {
        button(continue_words, Open::Continue).icon(Icon::History).spawn(ui).growing();
        let count = |profile: &Profile| Phrase::bare(profile.games().all().count());
        icon_button(say!("unfinished-games"), Icon::List, Show(Page::Games))
            .spawn(ui)
            .insert(shown_if(|profile: &Profile| profile.games().all().count() > 1))
            .with_padding(px(10).horizontal())
            .with_child(silent_text(count, Type::Strong, Paint::Text));
    });
}

fn continue_words(profile: &Profile) -> Phrase {
    let Some(game) = profile.to_continue() else { return Phrase::Nothing };
    say!("continue-game", game = game_name(game), number = Value::Brief(game.resuming_place()))
}

pub(super) fn next_level_button(ui: &mut Builder) {
    let words = |profile: &Profile| match next_level(profile.records()) {
        Some(Level::FIRST) => say!("begin-tutorial"),
        Some(level) => {
            let name = challenge_name(Challenge::Level(level));
            say!("up-next", level = level.to_string(), name = name)
        }
        None => Phrase::Nothing,
    };
    let has_next = shown_if(|profile: &Profile| next_level(profile.records()).is_some());
    let ink = Ink(Paint::AccentText);
    button(words, OpenNextLevel).icon(Icon::Flag).spawn(ui).insert((ink, has_next));
}

fn levels_button(ui: &mut Builder) {
    let name = |profile: &Profile| {
        Phrase::facts([say!("levels"), say!("stars-count", n = stars_earned(profile.records()))])
    };
    let stars =
        |profile: &Profile| Phrase::bare(format!("{STAR} {}", stars_earned(profile.records())));
    button(say!("levels"), Open::Levels)
        .icon(Icon::LayoutGrid)
        .spawn(ui)
        .insert(accessible_name(name))
        .growing()
        .with_padding(UiRect::axes(px(8), px(2)))
        .with_child((silent_text(stars, Type::Strong, Paint::AccentText), TextLayout::no_wrap()));
}

fn today_button(ui: &mut Builder) {
    let is_done =
        |profile: &Profile, today: &Today| profile.records().is_done(Challenge::Daily(today.day));
    let name = move |profile: &Profile, today: &Today| {
        if is_done(profile, today) { say!("todays-puzzle-done") } else { say!("todays-puzzle") }
    };
    let picture = move |profile: &Profile, today: &Today| {
        if is_done(profile, today) { Icon::CircleCheckBig } else { Icon::Calendar }
    };
    let paint = move |profile: &Profile, today: &Today| {
        if is_done(profile, today) { Paint::AccentText } else { Paint::Text }
    };
    button(say!("todays-puzzle"), OpenToday)
        .icon(picture)
        .spawn(ui)
        .insert((accessible_name(name), ink(paint)))
        .growing()
        .with_padding(UiRect::axes(px(8), px(2)));
}
