//! From bytes to text, a chunk at a time: UTF-8 or UTF-16, with or without a byte-order mark.

use std::{
    io::{self, BufReader, Cursor, Read},
    mem, str,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes in a chunk. Even the densest list takes well under a millisecond for so many.
const CHUNK: usize = 2048;

type Input = Box<dyn Read + Send + Sync>;

pub(in crate::move_list) struct Decoder {
    input: Input,
    sniffed: bool,
    /// The start of a character that the last chunk cut off.
    carried: Vec<u8>,
}

impl Decoder {
    pub fn new(input: Input) -> Self {
        let input = Box::new(BufReader::with_capacity(1 << 16, input));
        Self { input, sniffed: false, carried: Vec::new() }
    }

    /// The next piece of text, or `None` at the end. What is not text becomes U+FFFD.
    pub fn next_chunk(&mut self) -> io::Result<Option<String>> {
        if !mem::replace(&mut self.sniffed, true) {
            self.input = as_utf8(mem::replace(&mut self.input, Box::new(io::empty())))?;
        }
        let mut bytes = mem::take(&mut self.carried);
        bytes.reserve(CHUNK);
        let at_end = self.input.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)? < CHUNK;
        if at_end {
            // A terminal would wait for a second Ctrl+D.
            self.input = Box::new(io::empty());
        } else {
            self.carried = bytes.split_off(whole_characters(&bytes));
        }
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        Ok((!text.is_empty()).then_some(text))
    }
}

fn as_utf8(mut input: Input) -> io::Result<Input> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    // UTF-16 with no mark shows itself by the zero half of its first character.
    let mark: &[u8] = match head[..] {
        [1..=0x7F, 0] => b"\xFF\xFE",
        [0, 1..=0x7F] => b"\xFE\xFF",
        [_, _] => b"",
        _ => return Ok(Box::new(Cursor::new(head))),
    };
    let marked = Cursor::new([mark, &head].concat()).chain(input);
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(marked)))
}

/// The length of `bytes` without a character that is cut off at the end.
fn whole_characters(bytes: &[u8]) -> usize {
    let is_cut_off = |&start: &usize| {
        str::from_utf8(&bytes[start..])
            .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    };
    (bytes.len().saturating_sub(3)..bytes.len()).find(is_cut_off).unwrap_or(bytes.len())
}
