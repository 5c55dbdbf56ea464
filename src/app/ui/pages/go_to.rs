//! Going to a move by its number.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::spawn_page;
use crate::{
    app::{
        request::{Request, Typing},
        screen::{Form, Page},
        theme::Paint,
        ui::{
            controls::Label,
            live::{View, enabled_if, live, says},
            style::{Edge, Ink, Look},
            widgets::*,
        },
        validation::OnScreen,
    },
    game::Action,
    words::grouped,
};

/// More than the longest solution has, and fewer than would overflow.
const MOST_DIGITS: u32 = 33;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedNumber>();
    app.add_systems(OnEnter(Page::GoTo), spawn_go_to);
    app.add_observer(type_number);
}

#[derive(Resource, Debug, Default)]
pub(in crate::app::ui) struct TypedNumber(Option<u128>);

fn is_past_the_end(view: &View) -> bool {
    view.typed.0.is_some_and(|number| number > view.game.length())
}

fn spawn_go_to(form: Res<Form>, mut typed: ResMut<TypedNumber>, mut commands: Commands) {
    typed.0 = None;
    let form = *form;
    spawn_page(&mut commands, Page::GoTo, form, "Go to move", 460.0, |ui| {
        let field =
            Node { min_height: px(44), height: auto(), border: px(2).all(), ..button_node(44.0) };
        let number = |view: &View| format!("{}|", view.typed.0.map(grouped).unwrap_or_default());
        ui.spawn((field, Edge(Paint::Track))).with_child((
            live_text(number, figures(form.pick(LARGE, BODY)), Paint::Text),
            centred(),
        ));

        let range = |view: &View| {
            let lead = if is_past_the_end(view) {
                "That is past the end. The last move is"
            } else {
                "Type a number from 0 to"
            };
            format!("{lead} {}.", grouped(view.game.length()))
        };
        let ink = live(|view: &View| {
            Ink(if is_past_the_end(view) { Paint::Warning } else { Paint::DimText })
        });
        ui.spawn((says(range), ink, regular(form.small()), centred()));

        // A touch screen has no keys.
        let height = form.button_height();
        for digits in ["12345", "67890"] {
            let mut line = ui.spawn(row(form.gap()));
            for digit in digits.chars() {
                line.with_child(button(
                    stretched(button_node(height)),
                    Look::Plain,
                    BODY,
                    &digit.to_string(),
                    Request::Type(Typing::Digit(digit)),
                ));
            }
        }
        ui.spawn(row(form.gap())).with_children(|ui| {
            let erase = bare_button(
                stretched(button_node(height)),
                Look::Plain,
                Request::Type(Typing::Erase),
            );
            ui.spawn((erase, Label("Erase".to_owned()), children![icon(Icon::Delete, LARGE)]));
            let go = button(
                stretched(button_node(height)),
                Look::Primary,
                BODY,
                "Go",
                Request::Type(Typing::Submit),
            );
            ui.spawn((
                go,
                enabled_if(|view: &View| view.typed.0.is_some() && !is_past_the_end(view)),
            ));
        });
    });
}

fn type_number(
    request: On<Request>,
    game: Res<OnScreen>,
    mut typed: ResMut<TypedNumber>,
    mut commands: Commands,
) {
    let Request::Type(typing) = *request else { return };
    match (typing, typed.0) {
        (Typing::Digit(digit), so_far) if so_far < Some(10u128.pow(MOST_DIGITS - 1)) => {
            typed.0 = digit.to_digit(10).map(|digit| so_far.unwrap_or(0) * 10 + u128::from(digit));
        }
        (Typing::Erase, Some(number)) => typed.0 = (number >= 10).then_some(number / 10),
        (Typing::Submit, Some(number)) if number <= game.length() => {
            commands.trigger(Request::Show(Page::None));
            commands.trigger(Request::from(Action::Seek(number)));
        }
        _ => {}
    }
}
