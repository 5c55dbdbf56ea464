//! The pages that open over a screen.

mod go_to;
mod help;
mod language;
mod more;
mod records;
mod settings;
mod variations;

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{Overlay, menu};
use crate::app::{
    gameplay::{Page, Show},
    theme::{
        controls::{Control, role},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((go_to::plugin, help::plugin, language::plugin, more::plugin));
    app.add_plugins((records::plugin, settings::plugin, variations::plugin));
}

#[derive(Clone, Copy)]
enum Place {
    /// With the most width that it takes.
    Centre(f32),
    /// Where the menu's panel is, which leaves the preview on view.
    OverMenu,
}

impl Place {
    fn node(self, form: Form) -> Node {
        let (width, margin) = match (self, form) {
            (Self::Centre(width), _) => (width, auto().all()),
            (Self::OverMenu, Form::Narrow) => {
                (menu::panel_width(form), auto().all().with_bottom(px(0)))
            }
            (Self::OverMenu, _) => {
                (menu::panel_width(form), auto().all().with_left(px(menu::indent(form))))
            }
        };
        let (max_width, max_height) = (percent(100), percent(100));
        Node { width: px(width), max_width, max_height, margin, ..column(form.sizes().space) }
    }
}

/// Adds a page: a heading, a way out, and contents that scroll.
fn add_page(
    app: &mut App,
    page: Page,
    heading: Phrase,
    place: Place,
    contents: fn(&mut Builder, Form),
) {
    app.add_systems(OnEnter(page), move |mut commands: Commands| {
        let heading = heading.clone();
        commands.spawn((
            Name::new(format!("{page:?}")),
            DespawnOnExit(page),
            whole_window(Node { padding: px(8).all(), ..row(0.0) }),
            GlobalZIndex::from(Overlay::Page),
            TabGroup::modal(),
            built(move |ui, form| frame(ui, form, &heading, place, contents)),
        ));
    });
}

fn frame(
    ui: &mut Builder,
    form: Form,
    heading: &Phrase,
    place: Place,
    contents: fn(&mut Builder, Form),
) {
    let (close, sizes) = (Show(Page::None), form.sizes());
    let scrim = Node {
        position_type: PositionType::Absolute,
        left: vw(-50),
        top: vh(-50),
        width: vw(200),
        height: vh(200),
        ..default()
    };
    let shade = if matches!(place, Place::OverMenu) { Paint::Clear } else { Paint::Scrim };
    ui.spawn((scrim, BlocksPointer, Fill(shade), Control::Button(close.into())));
    ui.spawn((
        panel(place.node(form), sizes.padding),
        accessible_name(heading.clone()),
        role(Role::Dialog),
    ))
    .with_children(|ui| {
        ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(sizes.gap) })
            .with_children(|ui| {
                ui.spawn(text(heading.clone(), Type::Heading, Paint::Text));
                button(say!("close"), close).icon(Icon::X).wordless().quiet().spawn(ui);
            });
        scrolling(ui, sizes.space, |ui| contents(ui, form));
    });
}

/// A control under its title.
fn titled(ui: &mut Builder, title: Phrase, control: impl FnOnce(&mut Builder)) {
    ui.spawn(column(4.0))
        .with_child(text(title, Type::Small, Paint::DimText))
        .with_children(control);
}

/// Columns of one width.
fn grid(columns: u16, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    }
}

/// For a button in a list, whose pictures should line up.
fn from_the_left(node: &mut Node) {
    node.justify_content = JustifyContent::Start;
}
