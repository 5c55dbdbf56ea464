//! What the game asks of either platform, and the answers.

use bevy::prelude::*;

use crate::language::Phrase;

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

/// Reloads the page with the release that the browser has fetched.
#[derive(Event, Debug, Clone, Copy)]
pub struct SwitchRelease;

/// A browser has downloaded a font that the game asked for.
#[derive(Event)]
pub struct FontFetched;
