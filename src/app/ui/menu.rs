//! The menu: choose a puzzle beside a live preview of it.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};
use lucide_icons::Icon;

use super::{
    live::{View, enabled_if, shown_if},
    scrolling::scrolling,
    slider::{Slider, slider},
    style::Look,
    widgets::*,
};
use crate::{
    app::{
        board::Stage,
        request::{Choosing, Destination, Request},
        screen::{Form, Page, Screen},
        theme::Paint,
    },
    puzzle::{MIN_PEGS, Rules},
    words::{brief, clock, counted, grouped},
};

pub(super) const RULES: &str =
    "Move the tower to the goal, one plate at a time.\nNever put a plate on a smaller one.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_menu);
}

fn spawn_menu(form: Res<Form>, mut commands: Commands) {
    let form = *form;
    let node = match form {
        Form::Wide => Node { padding: UiRect::axes(px(36), px(16)), ..row(8.0) },
        Form::Short => Node { padding: px(8).all(), ..row(8.0) },
        Form::Narrow => {
            Node { padding: px(8).all(), align_items: AlignItems::Center, ..column(4.0) }
        }
    };
    let beside = Node { align_self: AlignSelf::Stretch, ..stretched(column(4.0)) };
    let mut root = commands.spawn((
        Name::new("Menu"),
        DespawnOnExit(Screen::Menu),
        TabGroup::new(0),
        whole_window(node),
    ));
    root.with_children(|ui| match form {
        Form::Wide => {
            choices_panel(ui, form);
            ui.spawn(beside).with_children(|ui| {
                page_buttons(ui, form);
                ui.spawn((Stage, Node { margin: px(70).bottom(), ..stretched(default()) }));
            });
        }
        Form::Short => {
            choices_panel(ui, form);
            ui.spawn(beside).with_children(|ui| {
                heading(ui, form);
                ui.spawn((Stage, stretched(default())));
                page_buttons(ui, form);
            });
        }
        Form::Narrow => {
            heading(ui, form);
            ui.spawn((Stage, beside));
            choices_panel(ui, form);
            page_buttons(ui, form);
        }
    });
}

fn heading(ui: &mut Builder, form: Form) {
    let (align_items, layout) =
        form.pick((AlignItems::Start, TextLayout::default()), (AlignItems::Center, centred()));
    ui.spawn(Node { align_items, margin: px(form.pick(8, 0)).bottom(), ..column(4.0) })
        .with_children(|ui| {
            ui.spawn(text(
                "Towers of Hanoi",
                regular(form.pick(TITLE, HEADING)).with_font_weight(FontWeight::BOLD),
                Paint::Text,
            ));
            ui.spawn((text(RULES, regular(form.body()), Paint::DimText), layout));
        });
}

fn choices_panel(ui: &mut Builder, form: Form) {
    let width = match form {
        Form::Wide => px(420),
        Form::Short => px(312),
        Form::Narrow => percent(100),
    };
    let node = Node { width, max_width: px(480), max_height: percent(100), ..column(0.0) };
    ui.spawn(panel(node, form.pick(30.0, 10.0))).with_children(|ui| {
        scrolling(ui, form.pick(10.0, 5.0), |ui| {
            if form == Form::Wide {
                heading(ui, form);
            }
            plate_count(ui, form);
            puzzle_kind(ui, form);
            ways_in(ui, form);
        });
    });
}

fn plate_count(ui: &mut Builder, form: Form) {
    let side = form.pick(52.0, 40.0);
    let step = |change: i8| Request::Choose(Choosing::PlatesBy(change));
    let plates = |view: &View| view.preferences.menu.plates();
    ui.spawn(row(8.0)).with_children(|ui| {
        ui.spawn((
            icon_button(side, Icon::Minus, "Fewer plates", step(-1)),
            enabled_if(move |view: &View| plates(view) > 1),
        ));
        ui.spawn((
            Node { justify_content: JustifyContent::Center, ..stretched(row(8.0)) },
            children![
                live_text(
                    move |view: &View| plates(view).to_string(),
                    figures(form.pick(TITLE, HEADING)),
                    Paint::Text
                ),
                live_text(
                    move |view: &View| (if plates(view) == 1 { "plate" } else { "plates" }).into(),
                    regular(BODY),
                    Paint::DimText
                ),
            ],
        ));
        let can_grow =
            enabled_if(move |view: &View| plates(view) < view.preferences.menu.plate_limit());
        ui.spawn((icon_button(side, Icon::Plus, "More plates", step(1)), can_grow));
    });
    ui.spawn(slider(Slider::Plates, 26.0));
    ui.spawn((
        live_text(best_and_record, regular(SMALL), Paint::DimText),
        centred(),
        Node { margin: px(form.pick(8, 2)).bottom(), ..default() },
    ));
}

fn best_and_record(view: &View) -> String {
    let Some(minimum) = view.game.minimum() else { return "Working out the minimum…".to_owned() };
    let best = match minimum {
        ..=0xffff_ffff_ffff_ffff => format!("{} at best", counted(minimum, "move")),
        _ => format!("{} moves at best", brief(minimum)),
    };
    match view.records.get(view.game.puzzle()) {
        Some(record) => {
            format!("{best}  ·  your record: {} in {}", grouped(record.moves), clock(record.time))
        }
        None => best,
    }
}

fn puzzle_kind(ui: &mut Builder, form: Form) {
    let (height, size) = (form.pick(40.0, 34.0), form.body());
    let rules =
        [(Rules::Classic, "Classic"), (Rules::Adjacent, "Adjacent"), (Rules::Cyclic, "Cyclic")];
    options(
        ui,
        (height, size),
        "Rules",
        &rules,
        |view| view.preferences.menu.rules(),
        |rules| Request::Choose(Choosing::Rules(rules)),
    );
    ui.spawn(row(form.gap())).with_children(|ui| {
        ui.spawn(text("Pegs", regular(form.body()), Paint::DimText));
        let pegs = [(3, "3"), (4, "4"), (5, "5"), (6, "6")];
        options(
            ui,
            (height, size),
            "Pegs",
            &pegs,
            |view| view.preferences.menu.pegs(),
            |pegs| Request::Choose(Choosing::Pegs(pegs)),
        )
        .entry::<Node>()
        .and_modify(|mut node| node.flex_grow = 1.0);
        let request = Request::Choose(Choosing::ToggleScramble);
        ui.spawn(toggle(
            button_node(height),
            size,
            "Scrambled",
            |view| view.preferences.menu.scrambled,
            request,
        ));
    });
    // Two lines are kept for it, so that the buttons below stay put.
    let node = Node { min_height: px(form.pick(36, 29)), ..default() };
    ui.spawn((live_text(rule_line, regular(form.small()), Paint::DimText), centred(), node));
}

fn rule_line(view: &View) -> String {
    let choice = view.preferences.menu;
    let rule = match choice.rules() {
        Rules::Classic if choice.pegs() > MIN_PEGS => {
            format!(
                "Any peg to any other. {} pegs take at most {} plates.",
                choice.pegs(),
                choice.plate_limit()
            )
        }
        Rules::Classic => format!("A plate moves {}.", choice.rules().summary()),
        rules => format!("On three pegs; a plate moves {}.", rules.summary()),
    };
    if choice.scrambled { format!("{rule}\nThe plates start in a random position.") } else { rule }
}

fn ways_in(ui: &mut Builder, form: Form) {
    let open = Request::Open;
    ui.spawn(form.pick(column(10.0), row(6.0))).with_children(|ui| {
        ui.spawn(button(
            shared_button_node(form.pick(52.0, 42.0)),
            Look::Primary,
            BODY,
            "Play",
            open(Destination::Play),
        ))
        .entry::<Node>()
        .and_modify(|mut node| node.min_width = px(100));
        ui.spawn(button(
            shared_button_node(form.pick(44.0, 42.0)),
            Look::Plain,
            BODY,
            "Watch it solve",
            open(Destination::Watch),
        ));
    });
    let offer = |view: &View| {
        let game = view
            .shelf
            .offer()
            .map(|game| (counted(game.puzzle().plate_count(), "plate"), brief(game.cursor())));
        game.map(|(plates, cursor)| format!("Continue · {plates}, move {cursor}"))
            .unwrap_or_default()
    };
    ui.spawn((
        live_button(
            button_node(form.button_height()),
            Look::Plain,
            form.body(),
            offer,
            open(Destination::Continue),
        ),
        shown_if(|view: &View| view.shelf.offer().is_some()),
    ));
}

fn page_buttons(ui: &mut Builder, form: Form) {
    let height = form.button_height();
    let justify_content = form.pick(JustifyContent::End, JustifyContent::Center);
    ui.spawn(Node { justify_content, margin: px(2).top(), ..row(form.gap()) }).with_children(
        |ui| {
            for (words, page) in [("Records", Page::Records), ("Settings", Page::Settings)] {
                ui.spawn(button(
                    button_node(height),
                    Look::Plain,
                    form.body(),
                    words,
                    Request::Show(page),
                ));
            }
            full_screen_and_help(ui, height);
        },
    );
}
