//! What the game needs from a desktop. The browser offers the same functions.

mod clipboard;
mod files;
mod fonts;
mod icon;
mod locale;
mod placement;
mod worker;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use bevy::prelude::*;
use clap::Parser;

pub use self::fonts::{SPARE_FONTS, font_files, main_fonts};
pub use crate::app::engine::fixes::no_screen::check_for_a_screen;
use crate::app::engine::{environment::Environment, fixes};
use crate::options::Options;
use crate::storage::{Folder, Store};

pub fn plugin(app: &mut App) {
    let mut environment = app.world_mut().resource_mut::<Environment>();
    environment.languages = locale::languages();
    environment.has_cmd_key = cfg!(target_os = "macos");
    app.add_plugins((clipboard::plugin, files::plugin, icon::plugin, placement::plugin));
    app.add_plugins((fixes::alarm::plugin, fixes::minimised::plugin, fixes::no_screen::plugin));
}

/// It stays out of sight until it has been fitted to the screen.
pub fn first_window(window: Window) -> Window {
    Window { visible: false, ..window }
}

pub fn options() -> Options {
    Options::parse()
}

pub fn store(options: &Options) -> Arc<dyn Store> {
    Arc::new(Folder::new(options.data_dir.clone()))
}

pub fn seed() -> u64 {
    RandomState::new().hash_one(())
}

/// What to give somebody so that they get the same puzzle.
pub fn share(arguments: &[String]) -> String {
    arguments.join(" ")
}

/// Runs `job` away from the frame.
pub fn in_background(job: impl FnOnce() + Send + 'static) {
    bevy::tasks::IoTaskPool::get().spawn(async move { job() }).detach();
}
