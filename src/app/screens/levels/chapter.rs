//! One chapter: its heading, and a grid of its levels.

use super::{progress::LevelProgress, tile};
use crate::app::gameplay::wording::chapter_title;
use crate::app::input::prelude::*;

/// Each count divides a chapter, so the tiles of all the chapters make one grid.
pub(super) fn columns(form: Form) -> u8 {
    match form {
        Form::Wide => 6,
        Form::Short => 3,
        Form::Narrow => 2,
    }
}

/// The node that holds a chapter's heading and tiles.
#[derive(Component)]
pub(super) struct Chapter(pub(super) u8);

pub(super) fn spawn(ui: &mut Builder, form: Form, number: u8, progress: &LevelProgress) {
    let (sizes, name) = (form.sizes(), chapter_title(number));
    // The padding keeps the focus ring and the scrollbar off the tiles' edges.
    let node = Node { padding: UiRect::new(px(0), px(4), px(4), px(4)), ..column(sizes.gap) };
    ui.spawn((node, Chapter(number), group(name.clone()))).with_children(|ui| {
        ui.spawn((
            Node { flex_wrap: FlexWrap::Wrap, ..row(sizes.space) },
            children![
                (text(name, Type::Subheading, Paint::Text), Decoration),
                text(say!(format!("chapter-{number}-idea")), Type::Teaching, Paint::DimText),
            ],
        ));
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(u16::from(columns(form)), 1.0),
            grid_auto_rows: GridTrack::px(if form == Form::Wide { 128.0 } else { 112.0 }),
            column_gap: px(sizes.gap * 1.5),
            row_gap: px(sizes.gap * 1.5),
            ..default()
        };
        ui.spawn(grid).with_children(|ui| {
            for level in Level::all().filter(|level| level.chapter() == number) {
                tile::spawn(ui, form, level, progress);
            }
        });
    });
}
