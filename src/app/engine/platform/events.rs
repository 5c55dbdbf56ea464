//! What the game asks of either platform, and the answers.

use std::io::{self, Read};

use bevy::prelude::*;

use crate::{language::Phrase, storage::SIZE_LIMIT};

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

/// Hands text to the system's share sheet where there is one, and otherwise copies it.
#[derive(Event, Debug, Clone)]
pub struct ShareText(pub CopyText);

/// Lets the player keep this text as a file, with `name` as the suggested name.
#[derive(Event, Debug, Clone)]
pub struct SaveFile {
    pub name: String,
    pub text: String,
}

/// Lets the player choose a JSON file. The answer, if there is one, is a [`FileChosen`].
#[derive(Event, Debug, Clone, Copy)]
pub struct AskForFile;

/// The bytes of the file, unless it could not be read.
#[derive(Event, Debug, Clone)]
pub struct FileChosen(pub Option<Vec<u8>>);

impl FileChosen {
    /// No more bytes than this are read. In any encoding, they show that a file is too large.
    pub const LIMIT: u64 = 3 * SIZE_LIMIT as u64;

    pub fn read(file: io::Result<impl Read>) -> Self {
        let mut bytes = Vec::new();
        let read = file.and_then(|file| file.take(Self::LIMIT).read_to_end(&mut bytes));
        Self(read.is_ok().then_some(bytes))
    }
}
