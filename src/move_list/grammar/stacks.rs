//! Boards, whole or a peg at a time.

use std::mem;

use super::{Clause, phrase};
use crate::{
    move_list::text::Token::{self, Arrow, Close, Colon, Dash, Empty, Open, PegNoun, Separator},
    puzzle::{MAX_PEGS, MAX_PLATES, MIN_PEGS, Plate},
};

/// The board or stack that `tokens` start with, and its length.
pub(super) fn read(tokens: &[Token], nested: bool) -> Option<(Clause, usize)> {
    match tokens {
        [Open(_) | Separator(b'/'), ..] | [_, Separator(b',' | b'/'), ..] => {
            board(tokens).or_else(|| stack(tokens, nested))
        }
        [Token::Label(_) | PegNoun, ..] => stack(tokens, nested),
        _ => None,
    }
}

fn board(tokens: &[Token]) -> Option<(Clause, usize)> {
    let (stacks, length) = match tokens.first()? {
        Open(_) => bracketed_stacks(tokens)?,
        _ => position(tokens)?,
    };
    Some((Clause::Board(stacks), length))
}

/// Whether stacks are a board, and not a few moves or a date.
fn is_board<'a>(stacks: impl Iterator<Item = &'a [Token]> + Clone) -> bool {
    let (mut has_empty_peg, mut set, mut zeros) = (false, 0u64, 0);
    let mut each_once = true;
    for stack in stacks.clone() {
        has_empty_peg |= plates(stack).next().is_none();
        for plate in plates(stack) {
            zeros += usize::from(plate == 0);
            let bit = Plate::new(plate).map_or(0, Plate::bit);
            each_once &= plate == 0 || bit & !set != 0;
            set |= bit;
        }
    }
    // One zero is a plate, and more are padding, which makes each stack as tall as a tower.
    let is_padded =
        || stacks.clone().all(|stack| plates(stack).count() == set.count_ones() as usize);
    let is_whole =
        each_once && set.trailing_ones() == set.count_ones() && (zeros <= 1 || is_padded());
    (MIN_PEGS.into()..=MAX_PEGS.into()).contains(&stacks.clone().count())
        && (set != 0 || zeros > 0)
        && (has_empty_peg || is_whole)
}

/// `[3, 2], [], [1]`.
fn bracketed_stacks(tokens: &[Token]) -> Option<(Vec<Vec<u8>>, usize)> {
    let mut stacks: [&[Token]; MAX_PEGS as usize + 1] = Default::default();
    let (mut count, mut length) = (0, 0);
    // Every move of a JSON list comes this way, and is soon told by a repeated number.
    let mut seen = 0u64;
    while count < stacks.len() {
        let gap = usize::from(count > 0 && matches!(tokens[length..], [Separator(_), ..]));
        let Some(stack) = bracketed(&tokens[length + gap..]) else { break };
        for plate in plates(stack).filter_map(Plate::new) {
            seen = (seen & plate.bit() == 0).then_some(seen | plate.bit())?;
        }
        stacks[count] = stack;
        (count, length) = (count + 1, length + gap + stack.len());
    }
    let stacks = stacks[..count].iter().copied();
    is_board(stacks.clone())
        .then(|| (stacks.map(|stack| plates(stack).collect()).collect(), length))
}

/// `3,2//1`.
fn position(tokens: &[Token]) -> Option<(Vec<Vec<u8>>, usize)> {
    const SLASH: Token = Separator(b'/');
    // Plates go down in size, which ends the search at once in a list of moves.
    let mut last = u64::MAX;
    let is_part = |token: &&Token| match (**token, token.number()) {
        (SLASH, _) => mem::replace(&mut last, u64::MAX) > 0,
        (_, Some(plate)) => plate < mem::replace(&mut last, plate),
        (token, None) => token == Separator(b','),
    };
    let longest = 2 * usize::from(MAX_PLATES + MAX_PEGS);
    let length = tokens.iter().take(longest).take_while(is_part).count();
    // `// 3 plates` is a comment.
    let is_alone = tokens.get(length).is_none_or(|next| next.is_punctuation());
    let stacks = tokens[..length].split(|&token| token == SLASH);
    (is_alone && tokens[..length].contains(&SLASH) && is_board(stacks.clone()))
        .then(|| (stacks.map(|stack| plates(stack).collect()).collect(), length))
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
    let list = match bracketed(rest) {
        Some(list) => list,
        None if nested || tokens.get(head) != Some(&Colon) => return None,
        None => plate_list(rest),
    };
    // In `Start: [3, 2, 1] [] []` the word heads a whole board.
    if board(rest).is_some() {
        return None;
    }
    let after = &rest[list.len()..];
    let is_move = match after {
        [Dash] => false,
        [next, ..] if next.is_link() => true,
        [Open(_), ..] => true,
        _ => phrase::peg(after, false)
            .is_some_and(|(_, end)| !matches!(after[end..], [Colon | Open(_) | Arrow, ..])),
    };
    (!is_move).then(|| (Clause::Stack(label, plates(list).collect()), head + joint + list.len()))
}

/// The list of plates that `tokens` start with, in its brackets.
fn bracketed(tokens: &[Token]) -> Option<&[Token]> {
    let [Open(_), inside @ ..] = tokens else { return None };
    let length = plate_list(inside).len();
    matches!(inside[length..], [Close(_), ..]).then(|| &tokens[..length + 2])
}

fn plate_list(tokens: &[Token]) -> &[Token] {
    let is_part = |token: &&Token| {
        token.number().is_some() || matches!(token, Separator(b',' | b'|') | Dash | Empty)
    };
    &tokens[..tokens.iter().take(2 * usize::from(MAX_PLATES) + 2).take_while(is_part).count()]
}

fn plates(list: &[Token]) -> impl Iterator<Item = u8> {
    list.iter()
        .filter_map(|token| token.number())
        .map(|number| number.try_into().unwrap_or(u8::MAX))
}
