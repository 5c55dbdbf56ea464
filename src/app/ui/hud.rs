//! The game screen's frame, and its top bar with the moves, the minimum and the clock.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};
use lucide_icons::Icon;

use super::{
    controls::{Control, Label},
    learn::PanelSlot,
    live::{View, named, selected_if, shown_if},
    style::Look,
    transport::transport_bar,
    widgets::*,
};
use crate::{
    app::{
        board::Stage,
        request::{Destination, Gesture, LearnRequest, Request, Transfer},
        screen::{Form, Page, Screen},
        theme::Paint,
    },
    puzzle::{MAX_PEGS, Peg},
    words::{brief, clock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_game_screen);
}

fn spawn_game_screen(form: Res<Form>, mut commands: Commands) {
    let form = *form;
    let mut root = commands.spawn((
        Name::new("Game"),
        DespawnOnExit(Screen::Game),
        TabGroup::new(0),
        whole_window(column(0.0)),
    ));
    root.with_children(|ui| {
        top_bar(ui, form);
        let middle = if form == Form::Narrow { column(0.0) } else { row(0.0) };
        ui.spawn(Node { align_items: AlignItems::Stretch, ..stretched(middle) }).with_children(
            |ui| {
                ui.spawn((Stage, Label("Board".to_owned()), stretched(row(0.0))))
                    .with_children(spoken_pegs);
                ui.spawn((PanelSlot, Node { display: Display::None, ..default() }));
            },
        );
        transport_bar(ui, form);
    });
}

fn top_bar(ui: &mut Builder, form: Form) {
    let height = form.button_height();
    let words = |words: &'static str, request: Request| {
        button(button_node(height), Look::Plain, form.body(), words, request)
    };
    let side = |justify_content: JustifyContent| Node {
        justify_content,
        flex_grow: 1.0,
        flex_basis: px(0),
        ..row(form.gap())
    };
    let padding = form
        .pick(UiRect::new(px(24), px(24), px(18), px(8)), UiRect::new(px(8), px(8), px(6), px(2)));
    ui.spawn(Node { padding, ..row(form.gap()) }).with_children(|ui| {
        ui.spawn(side(JustifyContent::Start)).with_children(|ui| {
            ui.spawn(words("Menu", Request::Open(Destination::Menu)));
            if form == Form::Wide {
                ui.spawn(words("Copy", Request::Clipboard(Transfer::CopyMoves)));
                ui.spawn(words("Paste", Request::Clipboard(Transfer::PasteMoves)));
            }
        });
        if form != Form::Narrow {
            score(ui, form);
        }
        ui.spawn(side(JustifyContent::End)).with_children(|ui| {
            ui.spawn((
                words("Learn", Request::Learn(LearnRequest::Toggle)),
                selected_if(|view: &View| view.learn.is_open()),
            ));
            full_screen_and_help(ui, height);
            ui.spawn(icon_button(height, Icon::Ellipsis, "More", Request::Show(Page::More)));
        });
    });
    if form == Form::Narrow {
        score(ui, form);
    }
}

fn score(ui: &mut Builder, form: Form) {
    let stats: [(fn(&View) -> String, fn(&View) -> &'static str); 3] = [
        (
            |view| brief(view.game.cursor()),
            |view| if view.game.cursor() == 1 { "move" } else { "moves" },
        ),
        (|view| view.game.minimum().map_or("…".to_owned(), brief), |_| "minimum"),
        (
            |view| match view.game.followed_list() {
                Some(list) => brief(list.wasted().len() as u128),
                None if view.game.is_replay() => "–".to_owned(),
                None => clock(view.game.clock()),
            },
            |view| if view.game.is_replay() { "wasted" } else { "time" },
        ),
    ];
    // A narrow window has no room for both these and the Learn panel.
    let has_room = shown_if(|view: &View| *view.form != Form::Narrow || !view.learn.is_open());
    let margin = px(if form == Form::Narrow { 6 } else { 0 }).top();
    ui.spawn((
        Node { justify_content: JustifyContent::Center, margin, ..row(form.pick(24.0, 10.0)) },
        has_room,
    ))
    .with_children(|ui| {
        for (index, (value, name)) in stats.into_iter().enumerate() {
            // The count of a long game keeps one width, so that the others do not dance as it runs.
            let is_long = |view: &View| view.game.length() >= 1_000_000;
            ui.spawn(Node {
                align_items: AlignItems::Center,
                min_width: px(form.pick(96, 56)),
                ..column(0.0)
            })
            .with_children(|ui| {
                ui.spawn((
                    live_text(value, figures(form.pick(HEADING, BODY)), Paint::Text),
                    TextLayout::no_wrap(),
                ));
                ui.spawn(live_text(
                    move |view: &View| name(view).to_owned(),
                    regular(form.small()),
                    Paint::DimText,
                ));
                if index == 0 {
                    ui.spawn((
                        Node { width: px(form.pick(204, 118)), ..default() },
                        shown_if(is_long),
                    ));
                }
            });
        }
    });
}

/// A screen reader's way to read and press the pegs. The pointer and Tab pass these by.
fn spoken_pegs(ui: &mut Builder) {
    for peg in Peg::up_to(MAX_PEGS) {
        let describe = move |view: &View| {
            let plates: Vec<String> =
                view.game.board().stack(peg).map(|plate| plate.to_string()).collect();
            let goal = if peg == view.game.puzzle().goal() { ", the goal" } else { "" };
            format!(
                "Peg {peg}{goal}: {}",
                if plates.is_empty() { "empty".to_owned() } else { plates.join(", ") }
            )
        };
        ui.spawn((
            Node { height: percent(100), ..stretched(default()) },
            Control::Button(Gesture::Touch(peg).into()),
            named(describe),
            shown_if(move |view: &View| view.game.board().has_peg(peg)),
        ));
    }
}
