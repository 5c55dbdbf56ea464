//! Boards, whole or a peg at a time.

use super::{Clause, phrase};
use crate::{
    move_list::text::Token::{self, Arrow, Close, Colon, Dash, Empty, Open, PegNoun, Separator},
    puzzle::{MAX_PEGS, MAX_PLATES, MIN_PEGS},
};

/// The board or stack that `tokens` start with, and its length.
pub(super) fn read(tokens: &[Token], nested: bool) -> Option<(Clause, usize)> {
    board(tokens).or_else(|| stack(tokens, nested))
}

fn board(tokens: &[Token]) -> Option<(Clause, usize)> {
    let (stacks, length) = bracketed_stacks(tokens).or_else(|| position(tokens))?;
    // What tells a board from a few moves, or a date, is that it has each plate once.
    let mut plates: Vec<u8> = stacks.concat();
    plates.sort_unstable();
    let has_empty_peg = stacks.iter().any(Vec::is_empty);
    let is_board = (MIN_PEGS.into()..=MAX_PEGS.into()).contains(&stacks.len())
        && !plates.is_empty()
        && (has_empty_peg || is_each_plate_once(&plates, &stacks));
    is_board.then_some((Clause::Board(stacks), length))
}

fn is_each_plate_once(sorted: &[u8], stacks: &[Vec<u8>]) -> bool {
    let is_padded = sorted.iter().filter(|&&plate| plate > 0).count() == stacks[0].len();
    let zeros = sorted.partition_point(|&plate| plate == 0);
    (zeros <= 1 || is_padded)
        && sorted[zeros..].iter().zip(1..=u8::MAX).all(|(&plate, n)| plate == n)
}

/// `[3, 2], [], [1]`.
fn bracketed_stacks(tokens: &[Token]) -> Option<(Vec<Vec<u8>>, usize)> {
    let (mut stacks, mut length) = (Vec::new(), 0);
    while stacks.len() <= MAX_PEGS.into() {
        let gap = usize::from(length > 0 && matches!(tokens[length..], [Separator(_), ..]));
        let Some((plates, more)) = bracketed(&tokens[length + gap..]) else { break };
        stacks.push(plates);
        length += gap + more;
    }
    (stacks.len() >= MIN_PEGS.into()).then_some((stacks, length))
}

/// `3,2//1`.
fn position(tokens: &[Token]) -> Option<(Vec<Vec<u8>>, usize)> {
    let mut slashes = 0;
    let mut after_number = false;
    let is_part = |token: &&Token| {
        let follows_number = std::mem::replace(&mut after_number, token.number().is_some());
        slashes += u8::from(**token == Separator(b'/'));
        matches!(token, Separator(b',' | b'/')) || after_number && !follows_number
    };
    let longest = 2 * usize::from(MAX_PLATES + MAX_PEGS);
    let length = tokens.iter().take(longest).take_while(is_part).count();
    // `// 3 plates` is a comment.
    let is_whole = tokens.get(length).is_none_or(|next| next.is_punctuation());
    (slashes >= MIN_PEGS - 1 && is_whole).then(|| {
        let stacks = tokens[..length].split(|&token| token == Separator(b'/'));
        (stacks.map(|stack| plates(stack).0).collect(), length)
    })
}

/// `A: 3 2 1`, `Stack[0]:` or `left [3, 2]`.
fn stack(tokens: &[Token], nested: bool) -> Option<(Clause, usize)> {
    let (label, head) = phrase::peg(tokens, false)?;
    // `1: 3 2` is a numbered move.
    if label.is_digit() && tokens[0] != PegNoun {
        return None;
    }
    let joint = usize::from(matches!(tokens[head..], [Colon | Arrow | Dash, ..]));
    let rest = &tokens[head + joint..];
    let (plates, length) = match bracketed(rest) {
        // In `Start: [3, 2, 1] [] []` the word heads a whole board.
        Some(_) if board(rest).is_some() => return None,
        Some(found) => found,
        None if nested || tokens.get(head) != Some(&Colon) || board(rest).is_some() => return None,
        None => plates(rest),
    };
    let after = &rest[length..];
    let is_move = match after {
        [Dash] => false,
        [next, ..] if next.is_link() => true,
        [Open(_), ..] => true,
        _ => phrase::peg(after, false)
            .is_some_and(|(_, end)| !matches!(after[end..], [Colon | Open(_) | Arrow, ..])),
    };
    (!is_move).then_some((Clause::Stack(label, plates), head + joint + length))
}

fn bracketed(tokens: &[Token]) -> Option<(Vec<u8>, usize)> {
    let [Open(_), inside @ ..] = tokens else { return None };
    let (plates, length) = plates(inside);
    matches!(inside[length..], [Close(_), ..]).then_some((plates, length + 2))
}

fn plates(tokens: &[Token]) -> (Vec<u8>, usize) {
    let is_part = |token: &&Token| {
        token.number().is_some() || matches!(token, Separator(b',' | b'|') | Dash | Empty)
    };
    let length = tokens.iter().take(2 * usize::from(MAX_PLATES) + 2).take_while(is_part).count();
    let numbers = tokens[..length].iter().filter_map(|token| token.number());
    (numbers.map(|number| number.try_into().unwrap_or(u8::MAX)).collect(), length)
}
