//! The pages that open over a screen.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::Overlay;
use crate::app::{
    gameplay::{Page, Show},
    theme::{
        controls::{Control, role},
        prelude::*,
    },
};

pub(super) fn plugin(_app: &mut App) {}

/// Adds a page: a heading, a way out, and contents that scroll. `width` is the most that it takes.
pub(super) fn add_page(app: &mut App, page: Page, heading: Phrase, width: f32, contents: fn(&mut Builder, Form)) {
    app.add_systems(OnEnter(page), move |mut commands: Commands| {
        let heading = heading.clone();
        commands.spawn((
            Name::new(format!("{page:?}")),
            DespawnOnExit(page),
            whole_window(Node { justify_content: JustifyContent::Center, padding: px(8).all(), ..row(0.0) }),
            GlobalZIndex::from(Overlay::Page),
            TabGroup::modal(),
            built(move |ui, form| frame(ui, form, &heading, width, contents)),
        ));
    });
}

fn frame(ui: &mut Builder, form: Form, heading: &Phrase, width: f32, contents: fn(&mut Builder, Form)) {
    let (close, sizes) = (Show(Page::None), form.sizes());
    let scrim = Node { position_type: PositionType::Absolute, left: vw(-50), top: vh(-50), width: vw(200), height: vh(200), ..default() };
    ui.spawn((scrim, Solid, Fill(Paint::Scrim), Control::Button(close.into())));
    let node = Node { width: px(width), max_width: percent(100), max_height: percent(100), ..column(sizes.space) };
    ui.spawn((panel(node, sizes.padding), called(heading.clone()), role(Role::Dialog))).with_children(|ui| {
        ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(sizes.gap) }).with_children(|ui| {
            ui.spawn(text(heading.clone(), Type::Heading, Paint::Text));
            button(say!("close"), close).icon(Icon::X).wordless().quiet().spawn(ui);
        });
        scrolling(ui, sizes.space, |ui| contents(ui, form));
    });
}
