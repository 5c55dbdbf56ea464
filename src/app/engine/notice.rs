//! Things to tell the player. Anything may trigger one; the screens show them.

use bevy::prelude::*;

use crate::language::Phrase;

#[derive(Event, Debug, Clone, PartialEq)]
pub enum Notice {
    /// Goes by itself.
    Mention(Phrase),
    /// Stays until it is dismissed, or until what it was about is tried again.
    Warning(Phrase),
    /// Takes back the mention and the warning.
    Withdrawn,
    /// Something that is wrong for now. It stays until [`Phrase::Nothing`] replaces it.
    Persistent(Phrase),
}

/// Asks for something to be said to a screen reader, and not shown.
#[derive(Event, Debug, Clone)]
pub struct Speak(pub Phrase);

/// Something for a screen reader to say, in the player's language.
#[derive(Event, Debug, Clone)]
pub struct Announcement(pub String);
