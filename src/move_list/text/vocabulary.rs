//! The words that the grammar knows, and how words that were run together come apart.

use super::Token;
use crate::move_list::label::{Label, PegWord};

/// No known word is longer, nor any two that are run together.
const LONGEST: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Token(Token),
    /// A word that changes nothing, like `the`.
    Filler,
}

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    let mut buffer = [0; LONGEST];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let peg = |word| Token::Label(Label::Word(word));
    let digit = |digit| Token::Label(Label::Digit(digit));
    #[rustfmt::skip]
    let token = match &*lower {
        &[letter @ (b'a'..=b'f' | b'h' | b'i' | b'l' | b'm' | b'p'..=b't' | b'x'..=b'z')] => {
            Token::Label(Label::Letter(letter.to_ascii_uppercase()))
        }
        b"move" | b"moved" | b"moving" | b"mv" | b"take" | b"put" | b"place" | b"placed"
        | b"shift" | b"shifted" | b"transfer" | b"transferred" | b"carry" | b"lift" | b"pick"
        | b"drop" => Token::Verb,
        b"plate" | b"disk" | b"disc" | b"ring" | b"piece" | b"block" => Token::PlateNoun,
        b"peg" | b"rod" | b"pole" | b"tower" | b"stack" | b"post" | b"pin" | b"needle"
        | b"pillar" | b"column" | b"stick" | b"spindle" | b"pile" | b"position" => Token::PegNoun,
        b"step" | b"turn" | b"iteration" | b"index" => Token::StepNoun,
        b"from" | b"off" => Token::From,
        b"to" | b"onto" | b"into" | b"on" | b"toward" | b"towards" => Token::To,
        b"through" | b"thru" | b"via" | b"using" | b"with" => Token::Through,
        b"rightarrow" | b"longrightarrow" => Token::Arrow,
        b"of" => Token::Of,
        b"empty" | b"none" | b"nil" => Token::Empty,

        b"source" | b"src" | b"start" | b"origin" | b"begin" | b"beg" | b"initial" => {
            peg(PegWord::Source)
        }
        b"auxiliary" | b"auxilary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"help"
        | b"temp" | b"tmp" | b"temporary" | b"buffer" | b"intermediate" | b"inter" | b"extra" => {
            peg(PegWord::Spare)
        }
        b"destination" | b"dest" | b"dst" | b"des" | b"target" | b"tgt" | b"goal" | b"end"
        | b"final" | b"finish" => peg(PegWord::Target),
        b"left" => peg(PegWord::Left),
        b"middle" | b"mid" | b"center" | b"centre" => peg(PegWord::Middle),
        b"right" | b"last" => peg(PegWord::Right),
        b"first" => peg(PegWord::Ordinal(0)),
        b"second" => peg(PegWord::Ordinal(1)),
        b"third" => peg(PegWord::Ordinal(2)),
        b"fourth" => peg(PegWord::Ordinal(3)),
        b"fifth" => peg(PegWord::Ordinal(4)),
        b"sixth" => peg(PegWord::Ordinal(5)),
        b"one" => digit(1),
        b"two" => digit(2),
        b"three" => digit(3),
        b"four" => digit(4),
        b"five" => digit(5),
        b"six" => digit(6),

        b"hanoi" | b"plates" | b"disks" | b"discs" | b"rings" | b"pegs" | b"rods" | b"poles"
        | b"towers" | b"moves" | b"steps" | b"all" | b"total" | b"solution" | b"solve"
        | b"solving" | b"solved" | b"puzzle" | b"done" | b"finished" | b"complete"
        | b"completed" | b"successfully" | b"time" | b"elapsed" | b"seconds" | b"ms" => {
            Token::Summary
        }
        b"enter" | b"input" | b"many" => Token::Prompt,
        b"not" | b"cannot" | b"never" | b"invalid" | b"illegal" | b"error" | b"undo"
        | b"failed" | b"swap" => Token::Denial,
        b"the" | b"top" | b"topmost" | b"it" | b"and" | b"then" | b"up" | b"number" | b"no"
        | b"is" | b"has" | b"holds" | b"contains" | b"now" | b"nr" | b"num" | b"size" | b"st" | b"nd" | b"rd" | b"th" => return Some(Meaning::Filler),
        _ => return None,
    };
    Some(Meaning::Token(token))
}

/// The lengths of the words in `AC`, `CMove` or `pegA`, if `word` is made of known ones.
pub(super) fn split(word: &str, names: &[String]) -> Option<Vec<usize>> {
    if are_glued_pegs(word, names) {
        return Some(vec![1; word.len()]);
    }
    let is_part = |part: &str| {
        names.iter().any(|name| name.eq_ignore_ascii_case(part))
            || part.eq_ignore_ascii_case("to")
            || matches!(
                meaning(part),
                Some(Meaning::Token(
                    Token::Label(Label::Letter(_) | Label::Word(_))
                        | Token::Verb
                        | Token::PlateNoun
                        | Token::PegNoun
                        | Token::StepNoun
                        | Token::From
                        | Token::Summary
                ))
            )
    };
    if word.len() > LONGEST {
        return None;
    }
    // A small letter past c is an ending, as in "ends", and no peg.
    let is_ending = |tail: &str| matches!(tail.as_bytes(), [b'd'..=b'z']);
    let cut = (1..word.len()).find(|&cut| {
        word.split_at_checked(cut).is_some_and(|(head, tail)| {
            word.len() > 2 && !is_ending(tail) && is_part(head) && is_part(tail)
        })
    });
    match (cut, word.as_bytes()) {
        (Some(cut), _) => Some(vec![cut, word.len() - cut]),
        (None, [b'A'..=b'F', b't', b'o', b'A'..=b'F']) => Some(vec![1, 2, 1]),
        (None, [b'f', b'r', b'o', b'm', b'A'..=b'F', b't', b'o', b'A'..=b'F']) => {
            Some(vec![4, 1, 2, 1])
        }
        (None, _) => None,
    }
}

fn are_glued_pegs(word: &str, names: &[String]) -> bool {
    let within = |letters: &str| word.chars().all(|letter| letters.contains(letter));
    let is_name =
        |letter: u8| names.iter().any(|name| name.as_bytes().eq_ignore_ascii_case(&[letter]));
    // Small letters as far as f spell too many words, and so do initials.
    within("ABCDEF")
        || within("abc")
        || word.bytes().all(is_name)
        || word.len() == 2 && ["abcdef", "XYZ", "LMR", "LCR", "SAD"].into_iter().any(within)
}
