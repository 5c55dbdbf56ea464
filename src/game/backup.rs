//! A player's progress as one file, to keep or to take to another device.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytes;
use serde::Serialize;
use serde_json::Value;
use thiserror::Error;

use super::{Records, SavedGames, Wins};
use crate::storage::{Document, FORMAT, Fields, SIZE_LIMIT, Salvage, file_text};

/// The value of the field `kind`, which tells the file from any other JSON.
const KIND: &str = "towers-of-hanoi progress";

/// The fields of the three stored files, side by side. Settings stay with their device.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Backup {
    #[serde(flatten)]
    pub records: Records,
    #[serde(flatten)]
    pub wins: Wins,
    #[serde(flatten)]
    pub games: SavedGames,
}

/// Why a file cannot be brought in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum BackupError {
    #[error("it cannot be read")]
    Unreadable,
    #[error("it is over {} MB", SIZE_LIMIT / 1_000_000)]
    TooLarge,
    #[error("it is not a copy of this game's progress, as `hanoi export` writes")]
    Foreign,
    #[error("it is from a newer version of the game; update this one")]
    Newer,
    #[error("it is damaged; export it again")]
    Damaged,
}

/// What bringing in a file added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    /// The puzzles, levels and days whose best result is now better.
    pub results: usize,
    pub wins: usize,
    pub games: usize,
    /// The unfinished games that there was no room for.
    pub games_left_out: usize,
}

impl Backup {
    /// `None` if it would be too large to read back.
    pub fn to_text(&self) -> Option<String> {
        file_text(Some(KIND), self).ok()
    }

    /// Reads all of a file or none of it. Unlike a stored file, it has an original to go back to.
    pub fn read(file: impl Read) -> Result<Self, BackupError> {
        let mut bytes = Vec::new();
        (DecodeReaderBytes::new(file).take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes))
            .map_err(|_| BackupError::Unreadable)?;
        if bytes.len() > SIZE_LIMIT {
            return Err(BackupError::TooLarge);
        }
        let Ok(fields) = serde_json::from_slice::<Fields>(&bytes) else {
            let is_ours = String::from_utf8_lossy(&bytes).contains(KIND);
            return Err(if is_ours { BackupError::Damaged } else { BackupError::Foreign });
        };
        if fields.get("kind").is_none_or(|kind| kind != KIND) {
            return Err(BackupError::Foreign);
        }
        match fields.get("format").and_then(Value::as_u64) {
            Some(format) if format > FORMAT => Err(BackupError::Newer),
            // No earlier format had such a file.
            Some(format @ 3..) => Self::from_fields(format, fields).ok_or(BackupError::Damaged),
            _ => Err(BackupError::Damaged),
        }
    }

    fn from_fields(format: u64, fields: Fields) -> Option<Self> {
        let mut salvage = Salvage::default();
        let backup = Self {
            records: Records::read(format, fields.clone(), &mut salvage)?,
            wins: Wins::read(format, fields.clone(), &mut salvage)?,
            games: SavedGames::read(format, fields, &mut salvage)?,
        };
        (!salvage.has_losses && backup.records.are_possible()).then_some(backup)
    }
}
