//! Where a line may not break, beyond Unicode's own rules.

use unicode_script::{Script, UnicodeScript};

const WORD_JOINER: char = '\u{2060}';

/// Unicode breaks between any two Chinese, Japanese or Korean characters, and Bevy has no setting
/// against it. This ties together a Korean word, a katakana word, and a number with its unit.
pub fn keep_words_whole(text: &str) -> String {
    let mut tied = String::with_capacity(text.len());
    for next in text.chars() {
        if tied.chars().next_back().is_some_and(|last| belong_together(last, next)) {
            tied.push(WORD_JOINER);
        }
        tied.push(next);
    }
    tied
}

fn belong_together(last: char, next: char) -> bool {
    match (last.script(), next.script()) {
        (Script::Hangul, _) | (_, Script::Hangul) => !last.is_whitespace() && !next.is_whitespace(),
        (_, Script::Han) => last.is_ascii_digit(),
        // The mark that lengthens a vowel belongs to no one script.
        (script, Script::Katakana) => script == Script::Katakana || last == 'ー',
        (_, _) => next == 'ー',
    }
}
