//! Cuts text into tokens, a passage at a time.
//!
//! A passage is a line, or several that brackets hold together, as in indented JSON.

use std::ops::RangeInclusive;

use unicode_script::{Script, UnicodeScript};

use super::error::Problem;
use super::token::{Kind, Token};
use super::vocabulary::{self, Meaning};
use crate::quoting::escape_length;

const LONGEST_TOKEN: usize = 4096;

/// A longer passage is cut off after so many bytes.
const LONGEST_PASSAGE: usize = 8192;

/// Characters of no script, which stand for the slots of `--pattern`.
pub(super) const PLACEHOLDERS: RangeInclusive<char> = '\u{E000}'..='\u{E004}';

#[derive(Debug, Default)]
pub(super) struct Passage<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Where the next one begins.
    pub end: usize,
    /// How many line ends it holds.
    pub lines: u32,
    /// How many of its lines are not blank.
    pub filled_lines: u32,
    pub is_cut: bool,
    /// A `<` is open, so the next `>` is no arrow.
    in_angles: bool,
}

impl<'a> Passage<'a> {
    /// Becomes the passage of `text` that begins at `start`.
    pub fn read(&mut self, text: &'a str, start: usize, names: &[String]) -> Result<(), Problem> {
        self.tokens.clear();
        (self.end, self.lines, self.filled_lines, self.in_angles) = (start, 0, 0, false);
        let (mut depth, mut is_filled) = (0u32, false);
        loop {
            let rest = &text[self.end..];
            self.is_cut = self.end - start >= LONGEST_PASSAGE;
            let Some(first) = rest.chars().next().filter(|_| !self.is_cut) else { return Ok(()) };
            let length = first.len_utf8();
            match first {
                ' ' => self.end += 1,
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                    self.end += length + usize::from(rest.starts_with("\r\n"));
                    (self.lines, is_filled) = (self.lines + 1, false);
                    if depth == 0 || !self.goes_on(&text[self.end..]) {
                        return Ok(());
                    }
                }
                '\x1B' => self.end += 1 + escape_length(&rest[1..]),
                _ if first.is_whitespace() || first == '\u{FEFF}' => self.end += length,
                _ => {
                    self.filled_lines += u32::from(!is_filled);
                    is_filled = true;
                    match first {
                        '(' | '[' | '{' => depth += 1,
                        ')' | ']' | '}' => depth = depth.saturating_sub(1),
                        _ => {}
                    }
                    let before = self.end;
                    self.add(text, first, names);
                    if self.end - before > LONGEST_TOKEN {
                        return Err(Problem::LongToken);
                    }
                }
            }
        }
    }

    /// How many tokens a move can begin at without being cut off. The rest must be read again.
    pub fn sure_tokens(&self) -> usize {
        let margin = if self.is_cut { LONGEST_PASSAGE / 8 } else { 0 };
        self.tokens.partition_point(|token| token.at as usize + margin < self.end)
    }

    fn goes_on(&self, next: &str) -> bool {
        self.tokens.last().is_some_and(|last| last.opens() || last.is_mark(","))
            || next.trim_start_matches([' ', '\t']).starts_with([')', ']', '}'])
    }

    fn push(&mut self, rest: &'a str, length: usize, kind: Kind) {
        let (at, line) = (self.end as u32, self.lines);
        self.tokens.push(Token { text: &rest[..length], kind, at, line });
        self.end += length;
    }

    fn add(&mut self, text: &'a str, first: char, names: &[String]) {
        let rest = &text[self.end..];
        let own = names.iter().filter(|name| starts_with_name(rest, name)).map(String::len).max();
        if let Some(length) = own {
            self.push(rest, length, Kind::OwnName);
        } else if let Some(mark) = mark(first) {
            self.push(rest, first.len_utf8(), Kind::Mark(mark));
        } else if digit(first).is_some() {
            self.add_number(rest);
        } else if let Some(script) = script(first) {
            self.add_word(text, script);
        } else if is_stroke(first) {
            self.add_strokes(text);
        } else if PLACEHOLDERS.contains(&first) {
            self.push(rest, first.len_utf8(), Kind::Letter);
        } else {
            // Quotes, bullets and the like mean nothing.
            self.end += first.len_utf8();
        }
    }

    fn add_number(&mut self, rest: &'a str) {
        let (mut length, mut number) = (0, 0u32);
        for (character, value) in rest.chars().map_while(|next| Some((next, digit(next)?))) {
            length += character.len_utf8();
            number = (number * 10 + value).min(u32::MAX / 16);
        }
        let (after, before) = (&rest[length..], &self.tokens[..]);
        if let Some(hex) = rest.strip_prefix("0x") {
            length = 2 + hex.bytes().take_while(u8::is_ascii_hexdigit).count();
            return self.push(rest, length, Kind::Number(u32::MAX / 16));
        }
        // `1->31->2` is two moves.
        let is_glued = matches!(before, [.., from, arrow] if length == 2 && arrow.is_arrow()
            && from.text.len() == 1 && after.trim_start_matches(' ').starts_with(arrow.text));
        if is_glued && rest.as_bytes()[0].is_ascii() {
            return self.push(rest, 1, Kind::Number(number / 10));
        }
        // A spreadsheet's `2.0` is 2. Outside a cell it may be step 2 and peg 0.
        let is_whole = after.strip_prefix(".0").is_some_and(|after| {
            let next = after.chars().next().unwrap_or(' ');
            let is_in_cell =
                mark(next).is_some() || before.last().is_some_and(|it| it.is_mark(",;|:="));
            is_in_cell && !next.is_ascii_digit()
        });
        self.push(rest, length, Kind::Number(number));
        self.end += if is_whole { 2 } else { 0 };
    }

    fn add_strokes(&mut self, text: &'a str) {
        let (before, rest) = text.split_at(self.end);
        let length = rest.find(|next| !is_stroke(next)).unwrap_or(rest.len());
        let (strokes, after) = rest.split_at(length);
        let leans = after.starts_with(|next: char| next.is_ascii_digit() || "([".contains(next));
        let kind = match (strokes, strokes.contains(points_left), strokes.contains(points_right)) {
            ("<", ..) => Kind::Mark('<'),
            (">", ..) if self.in_angles => Kind::Mark('>'),
            ("=", ..) => Kind::Mark('='),
            (_, true, true) => Kind::Mark('↔'),
            (_, true, false) => Kind::BackArrow,
            (_, false, true) => Kind::Arrow,
            _ if leans && (length > 1 || before.ends_with(' ')) => Kind::Shaft,
            _ => Kind::Dash,
        };
        self.in_angles = strokes == "<";
        self.push(rest, length, kind);
    }

    fn add_word(&mut self, text: &'a str, script: Script) {
        use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
        let rest = &text[self.end..];
        if matches!(script, Han | Hiragana | Katakana | Khmer | Lao | Myanmar | Thai) {
            // Nothing shows where these scripts' words end, so an unknown one goes by characters.
            let mut ends = rest.char_indices().take(4).map(|(at, next)| at + next.len_utf8());
            let first = ends.next().unwrap_or_default();
            let known = ends.filter(|&end| vocabulary::meaning(&rest[..end]).is_some()).last();
            return self.push(rest, known.unwrap_or(first), Kind::Word);
        }
        let mut word = &rest[..word_length(rest, script)];
        if are_glued_pegs(word) {
            return (0..word.len()).for_each(|at| self.push(&rest[at..], 1, Kind::Letter));
        }
        // Without a line end, a move's last word runs into the next move's first.
        let opener = self.tokens.first().map(|first| first.text).filter(|first| first.len() > 2);
        let link = rest[word.len()..].starts_with(char::is_uppercase).then_some("to");
        let is_peg = |peg: &&str| peg.len() == 1 || vocabulary::peg(peg).is_some();
        let pegs = [opener, Some("move"), link].map(|next| word.strip_suffix(next?).filter(is_peg));
        word = pegs.into_iter().flatten().next().unwrap_or(word);
        let kind = match word.chars().nth(1) {
            _ if Some(word) != opener && self.is_ending(text, word) => Kind::Ending,
            None if script != Script::Unknown => Kind::Letter,
            _ => Kind::Word,
        };
        self.push(rest, word.len(), kind);
    }

    fn is_ending(&self, text: &str, word: &str) -> bool {
        let stem = match &self.tokens[..] {
            [.., stem, joint] if matches!(joint.text, "-" | ":") && word.len() <= 5 => stem,
            [.., stem] => stem,
            [] => return false,
        };
        let joint = &text[stem.end()..self.end];
        let is_word = || !matches!(vocabulary::meaning(word), None | Some(Meaning::After(_)));
        let is_word = || word.len() == 1 || word == "move" || is_word();
        stem.is_value()
            && !word.starts_with(char::is_uppercase)
            && (matches!(joint, "'" | "’") || matches!(joint, "" | "-" | ":") && !is_word())
    }
}

/// A name that is a number is left alone, since the same number may be a plate or a step.
fn starts_with_name(text: &str, name: &str) -> bool {
    let is_whole = |after: &str| {
        !after.starts_with(|next: char| next.is_lowercase() || next.is_ascii_digit())
            || name.ends_with(|last| script(last) == Some(Script::Han))
    };
    text.split_at_checked(name.len())
        .is_some_and(|(start, after)| start.eq_ignore_ascii_case(name) && is_whole(after))
        && name.parse::<u32>().is_err()
}

/// A word ends where the script changes, and before a capital, as in `pegA` and `CMove`.
fn word_length(text: &str, its_script: Script) -> usize {
    let mut was_lower = false;
    for (at, character) in text.char_indices() {
        if character.is_ascii_lowercase() && its_script == Script::Latin {
            was_lower = true;
            continue;
        }
        let is_followed = || text[at + character.len_utf8()..].starts_with(char::is_lowercase);
        let begins_word = character.is_uppercase() && (was_lower || is_followed());
        let goes_on = [Some(its_script), Some(Script::Inherited)].contains(&script(character));
        if at > 0 && (begins_word || !goes_on || digit(character).is_some()) {
            return at;
        }
        was_lower = character.is_lowercase();
    }
    text.len()
}

fn are_glued_pegs(word: &str) -> bool {
    let within = |letters: &str| word.bytes().all(|letter| letters.as_bytes().contains(&letter));
    // Small letters as far as f spell too many words, and so do initials.
    word.len() > 1 && (within("ABCDEF") || within("abc"))
        || word.len() == 2 && ["XYZ", "xyz", "LMR", "LCR", "SAD"].into_iter().any(within)
}

/// The script of a letter. What is not text at all counts as a script of its own.
fn script(character: char) -> Option<Script> {
    match character {
        'a'..='z' | 'A'..='Z' => Some(Script::Latin),
        '\0' | char::REPLACEMENT_CHARACTER => Some(Script::Unknown),
        // The selectors that follow an emoji.
        '\0'..='\x7F' | '\u{FE00}'..='\u{FE0F}' | '\u{20E3}' | '\u{200D}' => None,
        _ => Some(character.script()).filter(|it| !matches!(it, Script::Common | Script::Unknown)),
    }
}

/// The value of a digit in any of the usual scripts, or 10 for the Chinese ten.
fn digit(character: char) -> Option<u32> {
    const ZEROS: [char; 7] = ['٠', '۰', '०', '০', '๐', '၀', '０'];
    if character.is_ascii() {
        return character.to_digit(10);
    }
    let value = |zero| u32::from(character).wrapping_sub(u32::from(zero));
    let chinese = || "零一二三四五六七八九十".chars().position(|its| its == character);
    ZEROS.map(value).into_iter().find(|&value| value < 10).or_else(|| Some(chinese()? as u32))
}

fn mark(character: char) -> Option<char> {
    Some(match character {
        ',' | ';' | ':' | '.' | '!' | '?' | '|' | '/' | '^' => character,
        '(' | ')' | '[' | ']' | '{' | '}' => character,
        '，' | '；' | '：' | '！' | '？' | '（' | '）' => {
            char::from_u32(u32::from(character) - 0xFEE0)?
        }
        '、' | '،' => ',',
        '。' | '।' => '.',
        '؟' => '?',
        '│' | '┃' | '║' => '|',
        _ => return None,
    })
}

fn is_stroke(character: char) -> bool {
    matches!(character, '-' | '=' | '~' | '‐'..='―' | '−' | '─' | '－')
        || points_left(character)
        || points_right(character)
}

fn points_left(character: char) -> bool {
    matches!(character, '<' | '←' | '⇐' | '⟵' | '⟸' | '⬅' | '⇦' | '↤' | '◀' | '◄' | '↔' | '⇄' | '⇔')
}

fn points_right(character: char) -> bool {
    matches!(character, '>' | '→' | '⇒' | '⟶' | '⟹' | '⇨' | '↦' | '▶' | '►' | '↔' | '⇄' | '⇔')
        || matches!(character, '➔' | '➙'..='➯' | '＞' | '》' | '⮕')
}
