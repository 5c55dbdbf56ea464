//! A list of moves as it came, kept so that it can be judged again on another puzzle.

use std::{
    io::{self, Cursor, Read},
    sync::Arc,
};

use crate::{
    move_list::{Checker, Request},
    options::PuzzleFlags,
    puzzle::Puzzle,
};

/// The longest list that the window takes or gives. Twenty plates just fit.
pub const MOVE_LIMIT: usize = 1 << 20;
/// Room for that many moves, each with a drawing of the board.
const BYTE_LIMIT: u64 = 256 << 20;

#[derive(Clone)]
pub struct ListText {
    bytes: Arc<[u8]>,
    request: Request,
}

impl ListText {
    pub fn read(input: impl Read, request: Request) -> io::Result<Self> {
        let mut bytes = Vec::new();
        if input.take(BYTE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > BYTE_LIMIT {
            return Err(io::Error::other("the window takes a list of at most 256 MB"));
        }
        let request = Request { move_limit: MOVE_LIMIT, keep_lines: true, ..request };
        Ok(Self { bytes: bytes.into(), request })
    }

    pub fn on(&self, puzzle: Puzzle) -> Self {
        let request = Request {
            flags: PuzzleFlags::default(),
            open_puzzle: Some(puzzle),
            ..self.request.clone()
        };
        Self { bytes: self.bytes.clone(), request }
    }

    pub fn checker(&self) -> Checker {
        Checker::new(Box::new(Cursor::new(self.bytes.clone())), self.request.clone())
    }
}
