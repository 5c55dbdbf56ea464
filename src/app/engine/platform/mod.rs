//! What a desktop and a web page each do in their own way. Both offer the same functions.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
mod this;

use bevy::prelude::*;
pub use this::*;

use crate::language::Phrase;

/// Whether there is a browser around the game, with keys and limits of its own.
pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Puts text on the clipboard. The platform says `done` only if that really happened.
#[derive(Event, Debug, Clone)]
pub struct CopyText {
    pub text: String,
    pub done: Phrase,
}

/// Asks for the clipboard. The answer is a [`Pasted`], or a notice that says why there is none.
#[derive(Event, Debug, Clone, Copy)]
pub struct AskForPaste;

#[derive(Event, Debug, Clone)]
pub struct Pasted(pub Vec<u8>);
