//! Somebody's text, made safe to show in a terminal or to paste into a shell.

/// In characters.
const LONGEST_QUOTE: usize = 100;

/// Text as one line, without colour codes and whatever else a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let mut pieces = text.split('\x1B');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    plain.extend(pieces.map(|piece| &piece[escape_length(piece)..]));
    let is_gap = |character: char| character.is_control() || character.is_whitespace();
    plain.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The length of the terminal's code that `text` starts with, just after its escape.
pub(crate) fn escape_length(text: &str) -> usize {
    let [b'[', rest @ ..] = text.as_bytes() else { return 0 };
    let parameters = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
    1 + parameters + usize::from(matches!(rest.get(parameters), Some(b'@'..=b'~')))
}

/// The start of some text, short and safe enough to quote in a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut text = printable(text);
    if let Some((end, _)) = text.char_indices().nth(LONGEST_QUOTE) {
        text.replace_range(end.., "...");
    }
    text
}

/// The same for the end of a list's line, which is where a log puts the move.
pub(crate) fn ending(text: &str) -> String {
    let mut text = printable(text);
    if let Some((cut, last)) = text.char_indices().nth_back(LONGEST_QUOTE) {
        text.replace_range(..cut + last.len_utf8(), "...");
    }
    text
}

/// A pattern as a shell takes it in one piece, and runs none of it.
pub(crate) fn quoted(pattern: &str) -> String {
    match pattern.contains(['"', '$', '`', '\\', '!']) {
        true => format!("'{}'", pattern.replace('\'', "'\\''")),
        false => format!("\"{pattern}\""),
    }
}
