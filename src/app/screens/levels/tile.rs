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

    let tile = button(Phrase::facts(name), Open::Challenge(challenge)).wordless().look(Look::Tile);
    let (border, padding) = if is_next { (2.0, 8) } else { (1.0, 9) };
    let padding = UiRect::axes(px(padding), px(padding - 5));
    let mut tile = tile.spawn(ui);
    tile.insert((Tile(level), column(0.0).bordered(border).rounded(14.0).padded(padding)));
    tile.insert_if(Edge(Paint::AccentText), || is_next).with_children(|ui| {
        let is_pattern = puzzle.tower_goal().is_none();
        ui.spawn(Node { width: percent(100), ..row(4.0) }).with_children(|ui| {
            let paint = if is_half_played { Paint::AccentText } else { Paint::DimText };
            let facts = [Phrase::bare(level.to_string()), half_played];
            ui.spawn(silent_text(Phrase::facts(facts), Type::Small, paint));
            if is_pattern {
                let corner = Node { margin: auto().left(), ..default() };
                let target = icon(live(Icon::Target));
                ui.spawn((target, Ink(Paint::DimText), corner)).insert(Type::SmallIcon);
            }
        });
        let board = if is_pattern { puzzle.target() } else { puzzle.start() };
        ui.spawn((Picture(board), stretched(default())));
        // Where a tile is too narrow for a long word beside the stars, they go under the name.
        ui.spawn(Node { width: percent(100), ..row(4.0).wrapping() }).with_children(|ui| {
            // Room for two lines, so that the pictures are of one size whatever the names.
            let (min_width, min_height) =
                if form == Form::Wide { (px(104), px(36)) } else { (px(88), px(32)) };
            let room =
                Node { flex_basis: min_width, min_width, min_height, ..stretched(column(0.0)) };
            let words = silent_text(challenge_name(challenge), Type::Strong, Paint::Text);
            let layout = TextLayout { justify: Justify::Left, ..centred() };
            ui.spawn(room.centred()).with_child((words, layout));
            star_row(ui, Node { margin: auto().left(), ..row(0.0) }, level);
        });
    });
}

/// All of a level's stars, with those that are earned lit.
pub fn star_row(ui: &mut Builder, node: Node, level: Level) {
    ui.spawn(node).with_children(|ui| {
        for star in 0..Stars::ALL.count() {
            let paint = move |profile: &Profile| {
                let earned = profile.records().stars(Challenge::Level(level)).count();
                if star < earned { Paint::AccentText } else { Paint::Track }
            };
            ui.spawn((silent_text(Phrase::bare(STAR), Type::Small, Paint::Track), ink(paint)));
        }
    });
}
