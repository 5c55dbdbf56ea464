//! A list of moves as it came, kept so that it can be judged again on another puzzle.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saved::SavedPuzzle;
use crate::move_list::{Checker, Request};
use crate::{options::PuzzleFlags, puzzle::Puzzle};

/// The longest list that the window takes or gives. Twenty plates just fit.
pub const MOVE_LIMIT: usize = 1 << 20;
/// Room for that many moves, each with a drawing of the board.
const BYTE_LIMIT: u64 = 256 << 20;
/// A browser keeps only a few megabytes through a reload.
const LONGEST_SAVED: usize = 1 << 20;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(into = "SavedList", try_from = "SavedList")]
pub struct ListText {
    bytes: Arc<[u8]>,
    request: Request,
    pub is_recounted: bool,
}

impl ListText {
    pub fn read(input: impl Read, request: Request) -> io::Result<Self> {
        let mut bytes = Vec::new();
        if input.take(BYTE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > BYTE_LIMIT {
            return Err(io::Error::other("the window takes a list of at most 256 MB"));
        }
        let request = Request { move_limit: Some(MOVE_LIMIT), keep_lines: true, ..request };
        Ok(Self { bytes: bytes.into(), request, is_recounted: false })
    }

    pub fn on(&self, puzzle: Puzzle) -> Self {
        let request = Request {
            flags: PuzzleFlags::default(),
            open_puzzle: Some(puzzle),
            ..self.request.clone()
        };
        Self { bytes: self.bytes.clone(), request, is_recounted: false }
    }

    /// The same, where the player has changed a plate count that was worked out from the list.
    pub fn recounted(&self, puzzle: Puzzle) -> Self {
        Self { is_recounted: true, ..self.on(puzzle) }
    }

    pub fn is_short_enough_to_save(&self) -> bool {
        self.bytes.len() <= LONGEST_SAVED
    }

    pub fn checker(&self) -> Checker {
        Checker::new(Box::new(Cursor::new(self.bytes.clone())), self.request.clone())
    }
}

/// A pasted list, which has no flags.
#[derive(Serialize, Deserialize)]
struct SavedList {
    /// A character for each byte, since the list may be in any encoding.
    bytes: String,
    open_puzzle: Option<SavedPuzzle>,
    is_recounted: bool,
}

impl From<ListText> for SavedList {
    fn from(text: ListText) -> Self {
        Self {
            bytes: text.bytes.iter().copied().map(char::from).collect(),
            open_puzzle: text.request.open_puzzle.as_ref().map(SavedPuzzle::from),
            is_recounted: text.is_recounted,
        }
    }
}

impl TryFrom<SavedList> for ListText {
    type Error = io::Error;

    fn try_from(saved: SavedList) -> io::Result<Self> {
        let bytes: Vec<u8> = saved.bytes.chars().filter_map(|it| it.try_into().ok()).collect();
        let open_puzzle = saved.open_puzzle.map(|it| it.restore().ok_or(ErrorKind::InvalidData));
        let request = Request { open_puzzle: open_puzzle.transpose()?, ..Request::default() };
        Ok(Self { is_recounted: saved.is_recounted, ..Self::read(&bytes[..], request)? })
    }
}
