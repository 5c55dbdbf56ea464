//! The Levels screen: every level as a tile, chapter by chapter.

mod chapter;
mod progress;
mod steering;
mod tile;

use self::progress::LevelProgress;
pub(super) use self::progress::{STAR, next_level, stars_earned};
pub(super) use self::{steering::OpenNextLevel, tile::star_row};
use super::frame::{add_screen, back_to_menu, sheet};
use crate::app::input::prelude::*;
use crate::game::Records;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(steering::plugin);
    add_screen(app, Screen::Levels, centred_column(0.0), || built_from(LevelProgress::of, lay_out));
}

fn lay_out(ui: &mut Builder, form: Form, progress: &LevelProgress) {
    let sizes = form.sizes();
    let padding = UiRect::axes(px(sizes.margin + sizes.gap), px(sizes.gap));
    ui.spawn(sheet(1240.0, sizes.space).padded(padding)).with_children(|ui| {
        top_bar(ui, &progress.records);
        scrolling(ui, sizes.space, |ui| {
            for number in 1..=Level::CHAPTERS {
                chapter::spawn(ui, form, number, progress);
            }
        });
    });
}

fn top_bar(ui: &mut Builder, records: &Records) {
    let all = Level::all().count() * usize::from(Stars::ALL.count());
    let tally = say!("stars-of", n = stars_earned(records), all = all);
    ui.spawn(row(0.0)).with_children(|ui| {
        back_to_menu(ui);
        ui.spawn(centred_column(0.0)).with_children(|ui| {
            ui.spawn(text(say!("levels"), Type::Heading, Paint::Text));
            let star = silent_text(Phrase::bare(STAR), Type::Small, Paint::AccentText);
            ui.spawn((row(4.0), children![star, caption(tally)]));
        });
        ui.spawn(stretched(default()));
    });
}
