//! The Levels screen: every level as a tile, chapter by chapter.

mod steering;
mod tile;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use crate::{
    app::{
        gameplay::{Open, Profile, Screen},
        theme::prelude::*,
    },
    game::{Records, Stars},
    levels::{Challenge, Level},
};

/// The icon font's star is only an outline.
pub(super) const STAR: &str = "★";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(steering::plugin).add_systems(OnEnter(Screen::Levels), spawn_levels);
}

/// Over all the levels.
pub(super) fn stars_earned(records: &Records) -> u32 {
    Level::all().map(|level| u32::from(records.stars(Challenge::Level(level)).count())).sum()
}

/// The first level without a star.
fn next_level(records: &Records) -> Option<Level> {
    Level::all().find(|&level| !records.is_done(Challenge::Level(level)))
}

/// Each count divides a chapter, so the tiles of all the chapters make one grid.
fn columns(form: Form) -> u8 {
    match form {
        Form::Wide => 6,
        Form::Short => 3,
        Form::Narrow => 2,
    }
}

/// The node that holds a chapter's heading and tiles.
#[derive(Component)]
struct Chapter(u8);

fn spawn_levels(mut commands: Commands) {
    commands.spawn((
        Name::new("Levels"),
        DespawnOnExit(Screen::Levels),
        TabGroup::new(0),
        whole_window(Node { align_items: AlignItems::Center, ..column(0.0) }),
        built_from(|profile: &Profile| profile.records().clone(), lay_out),
    ));
}

fn lay_out(ui: &mut Builder, form: Form, records: &Records) {
    let sizes = form.sizes();
    let padding = UiRect::axes(px(sizes.margin + sizes.gap), px(sizes.gap));
    let node = Node {
        width: percent(100),
        max_width: px(1240),
        padding,
        ..stretched(column(sizes.space))
    };
    ui.spawn(node).with_children(|ui| {
        top_bar(ui, records);
        scrolling(ui, sizes.space, |ui| {
            for number in 1..=Level::CHAPTERS {
                chapter(ui, form, number, records);
            }
        });
    });
}

fn top_bar(ui: &mut Builder, records: &Records) {
    let all = Level::all().count() * usize::from(Stars::ALL.count());
    let tally = say!("stars-of", n = stars_earned(records), all = all);
    ui.spawn(row(0.0)).with_children(|ui| {
        ui.spawn(stretched(row(0.0))).with_children(|ui| {
            button(say!("menu"), Open::Menu)
                .icon(Icon::ChevronLeft)
                .quiet()
                .spawn(ui)
                .edit_node(|node| node.padding = UiRect::new(px(4), px(12), px(0), px(0)));
        });
        ui.spawn((
            Node { align_items: AlignItems::Center, ..column(0.0) },
            children![
                text(say!("levels"), Type::Heading, Paint::Text),
                (
                    row(4.0),
                    children![
                        (text(Phrase::bare(STAR), Type::Small, Paint::AccentText), Decoration),
                        text(tally, Type::Small, Paint::DimText),
                    ]
                ),
            ],
        ));
        ui.spawn(stretched(default()));
    });
}

fn chapter(ui: &mut Builder, form: Form, number: u8, records: &Records) {
    let (sizes, name) = (form.sizes(), say!(format!("chapter-{number}")));
    // The padding keeps the focus ring and the scrollbar off the tiles' edges.
    let node = Node { padding: UiRect::new(px(0), px(4), px(4), px(4)), ..column(sizes.gap) };
    ui.spawn((node, Chapter(number), group(name.clone()))).with_children(|ui| {
        ui.spawn((
            Node { flex_wrap: FlexWrap::Wrap, ..row(sizes.space) },
            children![
                (text(name, Type::Subheading, Paint::Text), Decoration),
                text(say!(format!("chapter-{number}-idea")), Type::Body, Paint::DimText),
            ],
        ));
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(u16::from(columns(form)), 1.0),
            grid_auto_rows: GridTrack::px(if form == Form::Wide { 114.0 } else { 100.0 }),
            column_gap: px(sizes.gap * 1.5),
            row_gap: px(sizes.gap * 1.5),
            ..default()
        };
        ui.spawn(grid).with_children(|ui| {
            for level in Level::all().filter(|level| level.chapter() == number) {
                tile::spawn(ui, form, level, records);
            }
        });
    });
}
