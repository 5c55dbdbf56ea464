//! The short phrases that name a peg or a number. Each reader gives what it found and its length.

use crate::move_list::{
    label::{Label, PegWord},
    text::Token::{self, Close, Colon, Dash, Of, Open, PegNoun, Separator},
};

/// `A`, `peg A`, `Stack[0]`, `left peg`, `source A` or `A (source)`.
///
/// With `greedy`, `source 1` is peg 1 and `source left` the left peg. Without it, only a
/// letter can follow so, since anything else may start the next move.
pub(super) fn peg(tokens: &[Token], greedy: bool) -> Option<(Label, usize)> {
    let (label, length) = plain_peg(tokens)?;
    let rest = &tokens[length..];
    if role(label).is_some()
        && let Some((own, more)) = plain_peg(rest)
        && (greedy || matches!(own, Label::Letter(_) | Label::Own(_)))
    {
        return Some((own, length + more));
    }
    match rest {
        [Open(_), Token::Label(Label::Word(_)), Close(_), ..] => Some((label, length + 3)),
        _ => Some((label, length)),
    }
}

/// `A`, `peg A`, `Stack[0]` or `left peg`.
pub(super) fn plain_peg(tokens: &[Token]) -> Option<(Label, usize)> {
    let lead = match tokens {
        [Of | Token::Empty, PegNoun, ..] | [PegNoun, Colon | Dash, ..] => 2,
        [Of | PegNoun, ..] => 1,
        _ => 0,
    };
    match tokens[lead..] {
        [Open(_), Token::Label(label), Close(_), ..] => Some((label, lead + 3)),
        [Open(_), PegNoun, Token::Label(label), Close(_), ..] => Some((label, lead + 4)),
        [Token::Label(label @ Label::Word(_)), PegNoun, ..] => Some((label, lead + 2)),
        [Token::Label(label), ..] => Some((label, lead + 1)),
        _ => None,
    }
}

/// The word `from`, `through` or `to` that a label such as `source` can stand in for.
pub(super) fn role(label: Label) -> Option<Token> {
    match label {
        Label::Word(PegWord::Source) => Some(Token::From),
        Label::Word(PegWord::Spare) => Some(Token::Through),
        Label::Word(PegWord::Target) => Some(Token::To),
        _ => None,
    }
}

/// The number after a noun: `disk 3`, `disk: 3`, `disk-3`, `disk(3)` or `disk of size 3`.
pub(super) fn number(tokens: &[Token]) -> Option<(u64, usize)> {
    match *tokens {
        [Open(_), number, Close(_), ..] => Some((number.number()?, 3)),
        // In `Move disk: 1 -> 3` the number is a peg.
        [Colon, _, link, next, ..] if link.is_link() && next.number().is_some() => None,
        [Colon | Dash | Of, number, ..] => Some((number.number()?, 2)),
        [number, ..] => Some((number.number()?, 1)),
        [] => None,
    }
}

/// The length of the `of 7` or `/7` after a step.
pub(super) fn total(tokens: &[Token]) -> usize {
    match tokens {
        [Of | Separator(b'/'), total, ..] if total.number().is_some() => 2,
        _ => 0,
    }
}

/// What a field such as `source: A` marks, its peg, and its length.
pub(super) fn field(tokens: &[Token]) -> Option<(Token, Label, usize)> {
    let (key, head) = plain_peg(tokens)?;
    let [Colon, value @ ..] = &tokens[head..] else { return None };
    let (peg, length) = plain_peg(value)?;
    // In `Start: A -> C` the word is a heading.
    let is_alone = !value.get(length).is_some_and(|next| next.is_link());
    is_alone.then_some((role(key)?, peg, head + 1 + length))
}

/// The length of `via B` or `using B as spare`. The peg says nothing that the others do not.
pub(super) fn through_length(tokens: &[Token]) -> Option<usize> {
    let lead = 1 + usize::from(matches!(tokens, [_, Colon, ..]));
    let end = lead + peg(&tokens[lead..], true)?.1;
    Some(
        end + if matches!(tokens[end..], [Token::Prose, Token::Label(Label::Word(_)), ..]) {
            2
        } else {
            0
        },
    )
}

/// The length of `step 3` or `step 3 of 7`.
pub(super) fn step_length(tokens: &[Token]) -> usize {
    let after = &tokens[1..];
    number(after).map_or(1, |(_, length)| 1 + length + total(&after[length..]))
}

/// Whether `tokens` start with the `3 of 7` or `3/7` before a move.
pub(super) fn is_step_of_total(tokens: &[Token]) -> bool {
    let [step, after @ ..] = tokens else { return false };
    let is_more_than_numbers =
        |token: &Token| token.number().is_none() && !matches!(token, Separator(_));
    step.number().is_some()
        && total(after) > 0
        && after[2..].iter().take(2).any(is_more_than_numbers)
}

/// Whether `tokens` start with the word `a` or `I`, and not with a peg.
pub(super) fn is_article(tokens: &[Token]) -> bool {
    use Token::{PlateNoun, Prose, Summary, Verb};
    let [Token::Label(Label::Letter(b'A' | b'I')), after @ ..] = tokens else { return false };
    matches!(after, [PlateNoun | Verb | Summary, ..] | [Prose, Prose | PlateNoun, ..])
}
