//! What the game needs from a web page. The desktop offers the same functions.

mod clipboard;
mod files;
mod fonts;
pub mod page;
mod release;
mod screen;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use clap::Parser;

pub use self::fonts::{SPARE_FONTS, font_files, main_fonts};
pub use self::screen::first_window;
use crate::app::engine::wake::Alarm;
use crate::options::{AddressError, Options, options_from_query, query_from_arguments};
use crate::storage::{LocalStorage, Store};

pub fn plugin(app: &mut App) {
    app.insert_resource(Alarm(Box::new(|delay| {
        page::post("alarm", delay.map(|delay| delay.as_secs_f64() * 1e3));
    })));
    // A panic needs no handler: it ends in a trap, which the page hears of as an error.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::post("graphicsFailed", &error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(PreUpdate, fonts::hear_of_fonts);
    app.add_systems(Startup, offer_waking).add_plugins((
        clipboard::plugin,
        release::plugin,
        files::plugin,
        screen::plugin,
    ));
}

/// A bad address opens the menu, which then says what was wrong with it.
pub fn options() -> Options {
    options_in_address().unwrap_or_else(|_| {
        let mut options = Options::parse_from(["hanoi"]);
        options.window.language = page::ask("languageInAddress");
        options
    })
}

pub fn options_in_address() -> Result<Options, AddressError> {
    options_from_query(&page::ask::<String>("query").unwrap_or_default())
}

pub fn store(_: &Options) -> Arc<dyn Store> {
    Arc::new(LocalStorage)
}

pub fn seed() -> u64 {
    page::ask("seed").unwrap_or_default()
}

/// What to give somebody so that they get the same puzzle.
pub fn share(arguments: &[String]) -> String {
    page::ask::<String>("site").unwrap_or_default() + &query_from_arguments(arguments)
}

/// There is one thread, and localStorage is quick.
pub fn in_background(job: impl FnOnce() + Send + 'static) {
    job();
}

/// The page looks for WebGL2 before it loads the game.
pub fn check_for_a_screen() -> Result<(), String> {
    Ok(())
}

fn offer_waking(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    page::offer("wake", move || {
        // This fails only once the page is closing.
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
        None
    });
}
