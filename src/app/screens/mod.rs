//! What is on screen around the board: the menu, the levels, Progress, the game's bars, and the pages.

mod anywhere;
mod daily;
mod editor;
mod frame;
mod levels;
pub mod lists;
mod menu;
mod notices;
mod pages;
pub mod play;
mod progress;
pub mod today;

use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // Help lists the keys in this order.
    app.add_plugins((play::plugin, pages::plugin, lists::plugin, notices::plugin));
    app.add_plugins((menu::plugin, editor::plugin, levels::plugin, anywhere::plugin));
    app.add_plugins((today::plugin, daily::plugin, progress::plugin));
}
