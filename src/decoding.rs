//! From bytes to text: UTF-8 or UTF-16, with or without a byte-order mark.

use std::io::{self, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

pub(crate) type Input = Box<dyn Read + Send + Sync>;

/// Each read of the result gives whole characters of UTF-8. What is not text becomes U+FFFD.
pub(crate) fn decode(mut input: Input) -> io::Result<Input> {
    let mut head = Vec::new();
    if input.by_ref().take(3).read_to_end(&mut head)? < 3 {
        // A terminal would wait for a second Ctrl+D.
        input = Box::new(io::empty());
    }
    // UTF-16 with no mark shows itself by the zero half of its first character.
    let mark: &[u8] = match head[..] {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0xEF, 0xBB, 0xBF] => b"",
        [1..=0x7F, 0, ..] => b"\xFF\xFE",
        [0, 1..=0x7F, ..] => b"\xFE\xFF",
        _ => b"\xEF\xBB\xBF",
    };
    let marked = Cursor::new([mark, &head].concat()).chain(input);
    Ok(Box::new(DecodeReaderBytes::new(BufReader::with_capacity(1 << 16, marked))))
}
