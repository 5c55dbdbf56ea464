//! Remembers what lines said, since even the longest list repeats a few hundred of them.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use super::grammar::{Clause, Grammar};

const MOST_LINES: usize = 2048;
const LONGEST_LINE: usize = 200;

/// A line's clauses, each with the text to quote for it.
pub(super) type Reading = Vec<(Clause, Box<str>)>;

#[derive(Default)]
pub(super) struct Memo {
    readings: HashMap<Box<[u8]>, Reading, BuildHasherDefault<LineHasher>>,
    /// The state in which the lines were read. A header changes what a line says.
    grammar: Grammar,
}

impl Memo {
    pub(super) fn recall(&mut self, line: &str, grammar: &Grammar) -> Option<&Reading> {
        if self.grammar != *grammar {
            self.readings.clear();
            self.grammar.clone_from(grammar);
        }
        self.readings.get(line.as_bytes())
    }

    pub(super) fn has_room_for(&self, line: &str) -> bool {
        self.readings.len() < MOST_LINES && line.len() <= LONGEST_LINE
    }

    /// Keeps a line that could not be recalled, unless reading it changed the grammar.
    pub(super) fn keep(&mut self, line: &str, reading: Reading, grammar: &Grammar) {
        if self.grammar == *grammar {
            self.readings.insert(line.as_bytes().into(), reading);
        }
    }
}

/// Much cheaper than the standard hasher. Collisions cost little, since the table is small.
#[derive(Default)]
struct LineHasher(u64);

impl Hasher for LineHasher {
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        self.write_u64(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    }

    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let product = (self.0 ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0 = product ^ product >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
