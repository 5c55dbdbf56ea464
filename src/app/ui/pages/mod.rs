//! The pages that open over a screen.

mod go_to;
mod help;
mod more;
mod records;
mod settings;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};
use lucide_icons::Icon;

pub(super) use go_to::TypedNumber;

use super::{
    Overlay,
    controls::{Control, Label, Solid},
    scrolling::scrolling,
    style::Fill,
    widgets::*,
};
use crate::app::{
    request::{Gesture, Request},
    screen::{Form, Page},
    theme::Paint,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((go_to::plugin, help::plugin, more::plugin, records::plugin, settings::plugin));
}

/// The frame that every page has: a heading, a way out, and contents that scroll.
fn spawn_page(
    commands: &mut Commands,
    page: Page,
    form: Form,
    heading: &str,
    width: f32,
    contents: impl FnOnce(&mut Builder),
) {
    // The page would leave no way to put a held plate down.
    commands.trigger(Request::from(Gesture::Cancel));
    let close = Request::Show(Page::None);
    let frame = Node { justify_content: JustifyContent::Center, padding: px(8).all(), ..row(0.0) };
    let root = (
        Name::new(heading.to_owned()),
        DespawnOnExit(page),
        whole_window(frame),
        GlobalZIndex::from(Overlay::Page),
        TabGroup::modal(),
    );
    commands.spawn(root).with_children(|ui| {
        let scrim = Node { left: px(0), top: px(0), ..whole_window(default()) };
        ui.spawn((scrim, Solid, Fill(Paint::Scrim), Control::Button(close)));
        let node = Node {
            width: px(width),
            max_width: percent(100),
            max_height: percent(100),
            ..column(form.pick(16.0, 8.0))
        };
        ui.spawn((panel(node, form.pick(28.0, 12.0)), Label(heading.to_owned()))).with_children(
            |ui| {
                ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) })
                    .with_children(|ui| {
                        ui.spawn(text(heading, bold(form.pick(HEADING, LARGE)), Paint::Text));
                        ui.spawn(icon_button(36.0, Icon::X, "Close", close));
                    });
                scrolling(ui, form.pick(12.0, 8.0), contents);
            },
        );
    });
}
