//! The Bevy game. Each module imports only those above it.
//!
//! ```text
//! pointer, keys, buttons, the Solver's queue -> a typed request -> validation -> Game -> Outcome -> plates, HUD, Learn, sound, autosave
//! ```

pub mod engine;

pub mod theme;

pub mod gameplay;

pub mod board;

pub mod input;

pub mod screens;

// These only listen: nothing imports them, and the game runs without any one.
pub mod audio;
pub mod autosave;
pub mod learn;
pub mod speech;
pub mod title;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod window_memory;

mod plugins;

pub mod launch;

pub use self::plugins::HanoiPlugin;
