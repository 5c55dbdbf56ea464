//! Where a title, prompt or total ends.

use crate::move_list::text::{
    Bracket,
    Token::{self, *},
};

/// The length of a title or prompt. A move may follow on its line, since a prompt has no line end.
pub(super) fn length(tokens: &[Token]) -> usize {
    let mut is_prompt = false;
    for at in 0..tokens.len() {
        is_prompt |= tokens[at] == Prompt;
        match tokens[at..] {
            [Colon | Stop, ..] | [_, Open(Bracket::Square), Open(_), ..] => return at + 1,
            [To, Verb, ..] => {}
            [_, Verb, PlateNoun, ..] => return at + 1,
            [_, PlateNoun, number, ..] if number.number().is_some() => return at + 1,
            [_, Verb | StepNoun, ..] | [Arrow, ..] if is_prompt => return at + 1,
            [_, Label(label), link, ..] if is_prompt && !label.is_digit() && link.is_link() => {
                return at + 1;
            }
            _ => {}
        }
    }
    tokens.len()
}
