//! The rules and the keys.

use bevy::prelude::*;

use super::spawn_page;
use crate::{
    app::{
        platform::IS_BROWSER,
        screen::{Form, Page},
        theme::Paint,
        ui::{menu::RULES, widgets::*},
        validation::OnScreen,
    },
    puzzle::Rules,
};

const KEYS: [(&str, &str); 18] = [
    ("1 to 6", "Lift from a peg, then drop"),
    ("Left, U, Ctrl+Z", "Undo"),
    ("Ctrl+Y", "Redo"),
    ("R", "Restart"),
    ("H", "Hint"),
    ("N", "The solver's next move"),
    ("Space", "Solve, or pause"),
    ("+ and −", "Faster, slower; more plates"),
    ("Right", "One move on"),
    ("Home, End", "The timeline's ends"),
    ("G", "Go to a move"),
    ("L, S", "Learn panel; step a line"),
    ("Ctrl+C, Ctrl+V", "Copy moves; replay a list"),
    ("Tab, Enter", "Reach a control; press it"),
    ("M", "Mute"),
    ("F11", "Full screen"),
    ("Esc", "Put back, close, or menu"),
    ("Ctrl+Q", "Quit"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Help), spawn_help);
}

fn spawn_help(form: Res<Form>, game: Res<OnScreen>, mut commands: Commands) {
    let form = *form;
    spawn_page(&mut commands, Page::Help, form, "How to play", form.pick(760.0, 624.0), |ui| {
        ui.spawn(text(RULES, regular(form.body()), Paint::Text));
        let rules = game.puzzle().rules();
        if rules != Rules::Classic {
            ui.spawn(text(
                format!("Under the {rules} rule a plate moves {}.", rules.summary()),
                regular(form.body()),
                Paint::AccentText,
            ));
        }
        ui.spawn(text(
            "Drag a plate, or click its peg and then another.",
            regular(form.body()),
            Paint::DimText,
        ));
        ui.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(form.pick(9, 4)), ..row(0.0) })
            .with_children(|ui| {
                for (keys, meaning) in
                    KEYS.into_iter().filter(|(keys, _)| !(IS_BROWSER && *keys == "Ctrl+Q"))
                {
                    let keys = if cfg!(target_os = "macos") {
                        keys.replace("Ctrl", "Cmd")
                    } else {
                        keys.to_owned()
                    };
                    ui.spawn(Node {
                        width: percent(if form == Form::Narrow { 100 } else { 50 }),
                        ..row(6.0)
                    })
                    .with_children(|ui| {
                        ui.spawn((
                            text(keys, bold(form.body()), Paint::AccentText),
                            TextLayout::no_wrap(),
                            Node { width: px(form.pick(122, 104)), flex_shrink: 0.0, ..default() },
                        ));
                        ui.spawn(text(meaning, regular(form.body()), Paint::Text));
                    });
                }
            });
        ui.spawn(text(
            "Set in Inter, by Rasmus Andersson. Icons by Lucide. Made with Bevy.",
            regular(form.small()),
            Paint::DimText,
        ));
    });
}
