//! One chapter: its heading, and a grid of its levels.

use super::{progress::LevelProgress, tile};
use crate::app::gameplay::wording::chapter_title;
use crate::app::input::prelude::*;

/// Each count divides a chapter, so the tiles of all the chapters make one grid.
pub(super) fn columns(form: Form) -> u8 {
    form.pick(6, 3, 2)
}

/// The node that holds a chapter's heading and tiles.
#[derive(Component)]
pub(super) struct Chapter(pub(super) u8);

pub(super) fn spawn(ui: &mut Builder, form: Form, number: u8, progress: &LevelProgress) {
    let (sizes, name) = (form.sizes(), chapter_title(number));
    // The padding keeps the focus ring and the scrollbar off the tiles' edges.
    let node = column(sizes.gap).padded(UiRect::new(px(0), px(4), px(4), px(4)));
    ui.spawn((node, Chapter(number), group(name.clone()))).with_children(|ui| {
        let idea = say!(format!("chapter-{number}-idea"));
        ui.spawn(row(sizes.space).wrapping())
            .with_child(silent_text(name, Type::Subheading, Paint::Text))
            .with_child(text(idea, Type::Teaching, Paint::DimText));
        let grid_auto_rows = GridTrack::px(form.pick(128.0, 112.0, 112.0));
        let tiles = Node { grid_auto_rows, ..grid(columns(form).into(), sizes.gap * 1.5) };
        ui.spawn(tiles).with_children(|ui| {
            for level in Level::all().filter(|level| level.chapter() == number) {
                tile::spawn(ui, form, level, progress);
            }
        });
    });
}
