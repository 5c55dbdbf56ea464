//! Finds out how a list is written, from its opening.
//!
//! A program prints its moves with one statement, or a few, so their lines share a shape. Lines
//! are cut into rows (`rows`), the rows of one shape show which of its slots are the pegs and
//! the plate (`roles`), and the shapes that make up the game are chosen (`choice`).

mod choice;
mod column;
mod header;
mod roles;
mod rows;

pub(super) use roles::Context;

use self::rows::Row;
use super::stacks::{self, Style};
use super::{error::ListError, lexer::Passage, signs, template::Template};

/// The bytes that are searched at a time.
pub(super) const OPENING: usize = 1 << 14;

pub(super) struct Detected {
    pub templates: Vec<Template>,
    pub style: Option<Style>,
    /// Where the templates begin to hold, which is after a table's header.
    pub start: usize,
    /// Where the text that was searched ends.
    pub end: usize,
}

pub(super) fn detect(context: Context, start: usize, mut line: u64) -> Result<Detected, ListError> {
    let (text, names) = (context.text, &context.request.names);
    let (mut lines, mut end, mut passage) = (Vec::new(), start, Passage::default());
    let limit = text.len().min(start + OPENING);
    while end < limit && !passage.is_cut && passage.read(text, end, names).is_ok() {
        if passage.tokens.iter().any(|token| token.is_content() || token.opens()) {
            lines.push(Row { tokens: passage.tokens.clone(), line });
        }
        (end, line) = (passage.end, line + u64::from(passage.lines));
    }
    if context.known.is_empty()
        && let Some((template, start)) = header::find(&lines, names)?
    {
        return Ok(Detected { templates: vec![template], style: None, start, end });
    }
    let style = Style::detect(lines.iter().map(|line| &line.tokens[..]));
    let (mut pieces, mut stacks) = (Vec::new(), 0);
    for Row { tokens, line } in lines.iter().filter(|_| context.request.pattern.is_none()) {
        let around = stacks::around(style.as_ref(), tokens);
        stacks += around.len() - 1;
        pieces.extend(around.into_iter().map(|piece| Row { tokens: piece.to_vec(), line: *line }));
    }
    let boards = stacks / if matches!(style, Some(Style::Row(_))) { 1 } else { 3 };
    let is_whole = end == text.len() || lines.len() < 3 && !passage.is_cut;
    let mut rows = rows::cut(pieces, is_whole);
    // A wording taken from rows with an unset value would make the sound rows look broken.
    rows.retain(|row| row.tokens.iter().all(|token| signs::unset_value(text, token).is_none()));
    let templates = choice::choose(&rows, context, is_whole, boards)?;
    Ok(Detected { templates, style, start, end })
}
