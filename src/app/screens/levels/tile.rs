//! One level: its picture, its name and its stars.

use super::progress::{LevelProgress, STAR, next_level};
use crate::app::input::prelude::*;
use crate::app::{board::Picture, gameplay::wording::challenge_name};

#[derive(Component)]
pub(super) struct Tile(pub(super) Level);

pub(super) fn spawn(ui: &mut Builder, form: Form, level: Level, progress: &LevelProgress) {
    let records = &progress.records;
    let (challenge, puzzle) = (Challenge::Level(level), level.puzzle());
    let (stars, is_next) = (records.stars(challenge).count(), next_level(records) == Some(level));
    let mark = if is_next { say!("level-up-next") } else { Phrase::Nothing };
    let is_half_played = progress.half_played.contains(&level);
    let half_played = if is_half_played { say!("level-half-played") } else { Phrase::Nothing };
    let name =
        [challenge_name(challenge), say!("stars-count", n = stars), mark, half_played.clone()];

    let mut tile = button(Phrase::facts(name), Open::Challenge(challenge))
        .wordless()
        .look(Look::Tile)
        .spawn(ui);
    let (border, padding) = if is_next { (2, 8) } else { (1, 9) };
    tile.insert(Tile(level)).edit_node(move |node| {
        *node = Node {
            border: px(border).all(),
            border_radius: BorderRadius::all(px(14)),
            padding: UiRect::axes(px(padding), px(padding - 5)),
            ..column(0.0)
        };
    });
    tile.insert_if(Edge(Paint::AccentText), || is_next).with_children(|ui| {
        let is_pattern = puzzle.tower_goal().is_none();
        ui.spawn(Node { width: percent(100), ..row(4.0) }).with_children(|ui| {
            let paint = if is_half_played { Paint::AccentText } else { Paint::DimText };
            let caption = [Phrase::bare(level.to_string()), half_played];
            ui.spawn((text(Phrase::facts(caption), Type::Small, paint), Decoration));
            if is_pattern {
                let corner = Node { margin: auto().left(), ..default() };
                ui.spawn((icon(Icon::Target), Ink(Paint::DimText), corner)).insert(Type::SmallIcon);
            }
        });
        ui.spawn((
            Picture(if is_pattern { puzzle.target() } else { puzzle.start() }),
            stretched(default()),
        ));
        // Where a tile is too narrow for a long word beside the stars, they go under the name.
        ui.spawn(Node { flex_wrap: FlexWrap::Wrap, width: percent(100), ..row(4.0) })
            .with_children(|ui| {
                // Room for two lines, so that the pictures are of one size whatever the names.
                let (width, height) = if form == Form::Wide { (104, 36) } else { (88, 32) };
                let room = Node {
                    flex_basis: px(width),
                    min_width: px(width),
                    min_height: px(height),
                    justify_content: JustifyContent::Center,
                    ..stretched(column(0.0))
                };
                let words = text(challenge_name(challenge), Type::Strong, Paint::Text);
                ui.spawn(room).with_child((
                    words,
                    TextLayout { justify: Justify::Left, ..centred() },
                    Decoration,
                ));
                ui.spawn(Node { margin: auto().left(), ..row(0.0) }).with_children(|ui| {
                    for star in 0..Stars::ALL.count() {
                        let paint = if star < stars { Paint::AccentText } else { Paint::Track };
                        ui.spawn((text(Phrase::bare(STAR), Type::Small, paint), Decoration));
                    }
                });
            });
    });
}
