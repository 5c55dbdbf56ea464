//! Signs that some text is not what a working program prints.

use super::token::{Kind, Token};

const UNSET: [&str; 8] = ["None", "null", "NULL", "nil", "NIL", "undefined", "NaN", "nan"];

/// How programs print, begin and recurse, in the languages that are taught.
const CODE: &str = "print(|print (\"|print \"|printf|println|System.out|cout <<|cout<<|console.log|\
    WriteLine|writeln|write('|putStr|puts \"|echo \"|#include|#!/|def |pub fn |(defun |(define (|\
    static void |(n-1,|(n - 1,|(N-1,";

/// The unset value, or the placeholder such as `{n}` and `%d`, that begins at this token of `text`.
pub(super) fn unset_value<'a>(text: &'a str, token: &Token) -> Option<&'a str> {
    let (at, rest) = (token.at as usize, &text[token.at as usize..]);
    match (token.kind, token.text) {
        (Kind::Number(_), _) => None,
        (_, "\0") if text[..at].ends_with(' ') => Some("\\0"),
        (_, "None") if rest.starts_with("None of ") => None,
        // The lexer ends a word before a capital.
        (_, "Na") => rest.get(..3).filter(|word| UNSET.contains(word)),
        (Kind::Letter, "d" | "i" | "s" | "c") if text[..at].ends_with('%') => text.get(at - 1..=at),
        (_, "{") if rest[1..].starts_with(char::is_alphabetic) || rest.starts_with("{0}") => {
            let end =
                1 + rest[1..].find(|it: char| !it.is_alphanumeric() && !"_.+-".contains(it))?;
            rest.get(..=end).filter(|name| name.ends_with('}'))
        }
        (_, word) => UNSET.into_iter().find(|&unset| unset == word),
    }
}

/// The first line of a program's source. One such line after others may be part of a traceback.
pub(super) fn source_code(text: &str) -> Option<u64> {
    let signs = Vec::from_iter(CODE.split('|').filter(|sign| text.contains(sign)));
    let is_code = |line: &str| signs.iter().any(|sign| line.contains(sign));
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| is_code(line));
    lines.next().map(|(first, _)| first).filter(|&first| first == 1 || lines.next().is_some())
}
