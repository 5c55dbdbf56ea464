//! The Bevy game.
//!
//! ```text
//! pointer, keys, buttons, auto-play timer -> Request -> validation -> Game -> Outcome -> plates, HUD, sound
//! ```
//!
//! A [`Request`](request::Request) is an observed event, so each is carried out before the
//! next input is read: ten keys in one frame mean what they would in ten frames.

mod access;
mod audio;
mod autoplay;
mod autosave;
mod board;
mod canvas;
mod input;
mod launch;
mod lists;
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "platform/browser.rs")]
mod platform;
mod preferences;
mod request;
mod rest;
mod screen;
mod speed;
mod tables;
mod theme;
mod ui;
mod validation;
mod window;

use bevy::prelude::*;

pub use launch::{FirstScreen, Launch, engine_plugins, run, windowed_app};
pub use platform::options;

/// What the tests and benchmarks look at.
pub mod inspect {
    pub use super::{
        autoplay::Solver,
        autosave::Saver,
        board::{BoardPeg, BoardPlate, Layout},
        preferences::Preferences,
        request::{LearnRequest, Request, SpeedChange},
        rest::Wake,
        screen::{Page, Screen},
        ui::{Label, Tab},
        validation::{Hand, OnScreen},
    };
}

/// The one order of a frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The time since the last frame passes. It comes first, so that a timer or tween that
    /// input starts counts from now, however long the game has been at rest.
    Elapse,
    Input,
    /// What follows from the game is worked out: the layout, the lesson, the pages.
    Derive,
    /// Entities, sound and storage catch up.
    Show,
    /// The widgets take on their states and colours.
    Style,
}

/// Adds the whole game to an app that has the [`engine_plugins`].
pub fn add_game(app: &mut App, launch: Launch) {
    app.configure_sets(
        Update,
        (Phase::Elapse, Phase::Input, Phase::Derive, Phase::Show, Phase::Style).chain(),
    );
    app.add_plugins((
        (access::plugin, canvas::plugin, screen::plugin, rest::plugin, window::plugin),
        (input::plugin, validation::plugin, autoplay::plugin, tables::plugin, preferences::plugin),
        (board::plugin, ui::plugin, audio::plugin, autosave::plugin, lists::plugin),
    ));
    autosave::load(app.world_mut(), launch.store.clone());
    validation::open_first_screen(app, launch);
}
