//! The list of unfinished games.

use super::frame::{PagePosition, add_page};
use crate::app::board::Picture;
use crate::app::gameplay::wording::{game_name, puzzle_name};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let position = PagePosition::Centred { max_width: 560.0 };
    add_page(app, Page::Games, say!("unfinished-games"), position, |ui, form| {
        ui.spawn((column(form.sizes().gap), built_from(entries, list)));
    });
}

#[derive(PartialEq)]
struct Entry {
    name: Phrase,
    details: Phrase,
    board: Board,
}

fn entries(profile: &Profile, preferences: &Preferences) -> Vec<Entry> {
    let entry = |game: &Game| {
        let game = game.resumed();
        let level = match game.challenge() {
            Some(Challenge::Level(level)) => say!("level-number", number = level.to_string()),
            _ => Phrase::Nothing,
        };
        let details = [
            game.challenge().map(|_| puzzle_name(game.puzzle())),
            Some(say!("move-number", number = Value::Brief(game.cursor()))),
            preferences.show_clock.then(|| Phrase::bare(game.clock())),
            game.is_helped().then(|| say!("helped")),
        ];
        Entry {
            name: Phrase::facts([level, game_name(&game)]),
            details: Phrase::facts(details.into_iter().flatten()),
            board: game.board(),
        }
    };
    profile.games().all().map(entry).collect()
}

fn list(ui: &mut Builder, _: Form, entries: &impl AsRef<[Entry]>) {
    for (index, Entry { name, details, board }) in entries.as_ref().iter().enumerate() {
        let words = children![
            silent_text(name.clone(), Type::Strong, Paint::Text),
            (caption(details.clone()), Decoration),
        ];
        button(Phrase::facts([name.clone(), details.clone()]), Open::Saved(index))
            .wordless()
            .spawn(ui)
            .edit_node(|node| (node.padding, node.column_gap) = (px(8).all(), px(12)))
            .with_child((Picture(*board), rigid().sized(px(96), px(48))))
            .with_child((stretched(column(2.0)), words));
    }
}
