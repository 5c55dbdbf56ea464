//! Where a line may not break, beyond Unicode's own rules.

use unicode_script::{Script, UnicodeScript};

const WORD_JOINER: char = '\u{2060}';
/// A label of no more characters than this is one word.
const LONGEST_WORD: usize = 6;

/// Unicode breaks between any two Chinese, Japanese or Korean characters, and Bevy has no setting
/// against it. This ties together a short label, a Korean word, a Japanese phrase, and a number
/// with the characters on each side.
pub fn keep_words_whole(text: &str) -> String {
    let is_label = text.chars().count() <= LONGEST_WORD;
    let is_japanese =
        text.chars().any(|it| matches!(it.script(), Script::Hiragana | Script::Katakana));
    let belong_together = |last: char, next: char| match (last.script(), next.script()) {
        _ if last.is_whitespace() || next.is_whitespace() => false,
        (Script::Hangul, _) | (_, Script::Hangul) => true,
        // A Japanese phrase ends in hiragana.
        (Script::Hiragana, script) => is_label || script == Script::Hiragana,
        _ if is_japanese => last.is_alphanumeric(),
        (Script::Han, _) if next.is_ascii_digit() => true,
        (_, script) => script == Script::Han && (is_label || last.is_ascii_digit()),
    };
    let mut tied = String::with_capacity(text.len());
    for next in text.chars() {
        if tied.chars().next_back().is_some_and(|last| belong_together(last, next)) {
            tied.push(WORD_JOINER);
        }
        tied.push(next);
    }
    tied
}
