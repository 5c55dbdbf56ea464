//! What can go wrong with stored files, in a player's terms.

use std::io::{self, ErrorKind};

use thiserror::Error;

/// Something that the player should be told. It displays as that message, in English.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Trouble {
    #[error("The file of {what} is damaged. It is kept as {kept_as}.")]
    SetAside { what: Subject, kept_as: String },
    #[error(
        "Part of the file of {what} is damaged. The rest is in use, and the old file is kept as {kept_as}."
    )]
    Repaired { what: Subject, kept_as: String },
    #[error(
        "The file of {0} is from a newer version of the game. It is left untouched, and not saved to."
    )]
    Newer(Subject),
    #[error("The file of {0} could not be opened: {1}.")]
    CannotOpen(Subject, Cause),
    #[error("The game cannot save: {1}. You can play on.")]
    CannotSave(Subject, Cause),
}

/// What a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum Subject {
    #[error("saved games")]
    Games,
    #[error("records")]
    Records,
    #[error("past wins")]
    History,
    #[error("settings")]
    Settings,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum Cause {
    #[error("there is no space left")]
    Full,
    #[error("the game's folder is read-only or protected")]
    ReadOnly,
    #[error("the game's folder cannot be used")]
    FolderUnusable,
    #[error("the browser blocks storage")]
    Blocked,
    #[error("another copy of the game is using its folder")]
    Locked,
    #[error("the file would be too large")]
    TooLarge,
    #[error("the disk reported a fault")]
    Other,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            ErrorKind::NotFound
            | ErrorKind::AlreadyExists
            | ErrorKind::NotADirectory
            | ErrorKind::IsADirectory
            | ErrorKind::InvalidFilename => Self::FolderUnusable,
            ErrorKind::Unsupported => Self::Blocked,
            ErrorKind::ResourceBusy => Self::Locked,
            ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Other,
        }
    }
}
