//! A table's header, which names its columns and so gives the template outright.

use super::rows::Row;
use crate::move_list::error::{ListError, Problem};
use crate::move_list::template::{Part, Template};
use crate::move_list::token::{Kind, Meaning, NamedPeg, Token, Way};

/// The lines before a header are titles, and there are never many.
const LATEST: usize = 24;

/// The template that the first header gives, and where that header ends.
pub(super) fn find(rows: &[Row], names: &[String]) -> Result<Option<(Template, usize)>, ListError> {
    for (index, pair) in rows.windows(2).enumerate().take(LATEST) {
        let (header, first) = (&pair[0].tokens, &pair[1].tokens);
        let slots: Vec<_> = cells(header).into_iter().map(slot).collect();
        // One letter may name a column, as `n` does. Two are pegs.
        let is_data = |(seen, it): (usize, &Token)| seen > 0 || it.kind != Kind::Letter;
        let is_field = |it: &[Token]| it[0].is_name() && it[1].is_mark(":=");
        let has_value = header.iter().filter(|it| it.is_value()).enumerate().any(is_data)
            || header.windows(2).any(is_field);
        // Pegs may themselves be called source and target.
        let is_like =
            |it: &&Row| it.tokens.len() == header.len() && it.tokens.iter().any(Token::is_name);
        let is_move = is_like(&&pair[0])
            && rows.iter().take(LATEST).filter(is_like).any(|it| it.line != pair[0].line);
        let has_way = slots.contains(&"{from}") || slots.contains(&"{to}");
        if has_value || is_move || !has_way || slots.len() < 2 {
            continue;
        }
        let joint = separator(first).unwrap_or(' ').to_string();
        let edge = if first[0].is_mark("|") { "|" } else { "" };
        let is_full = |row: &Row| cells(&row.tokens).len() == slots.len();
        let Ok(mut template) = Template::parse(&[edge, &slots.join(&joint), edge].concat(), names)
        else {
            let is_known = |token: &Token| !token.is_content() || token.meaning().is_some();
            let is_bare = first.iter().all(|token| token.kind != Kind::Word);
            if header.iter().all(is_known) && is_bare && is_full(&pair[1]) {
                return Err(Problem::MissingColumn.at(pair[1].line));
            }
            continue;
        };
        // With only spaces between them, each cell is one value.
        for part in template.parts.iter_mut().filter(|part| joint == " " && **part == Part::Any) {
            *part = Part::Spare;
        }
        let fits = |row: &Row| (0..3).any(|start| template.fit(&row.tokens, start).is_some());
        if rows[index + 1..].iter().take(2).any(|row| is_full(row) && fits(row)) {
            return Ok(Some((template, header.last().map_or(0, Token::end))));
        }
    }
    Ok(None)
}

fn separator(line: &[Token]) -> Option<char> {
    "|;,".chars().find(|&mark| line.iter().any(|token| token.kind == Kind::Mark(mark)))
}

fn cells<'a>(line: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let is_cell = |token: &Token| token.is_content() && !token.means(Meaning::PegNoun);
    let Some(mark) = separator(line) else {
        return line.chunks(1).filter(|cell| is_cell(&cell[0])).collect();
    };
    let cells = line.split(|token| token.kind == Kind::Mark(mark));
    cells.filter(|cell| mark != '|' || !cell.is_empty()).collect()
}

fn slot(cell: &[Token]) -> &'static str {
    let slot = |token: &Token| match token.meaning()? {
        Meaning::Before(Way::From) | Meaning::Name(NamedPeg::Role(Way::From)) => Some("{from}"),
        Meaning::Before(Way::To) | Meaning::Name(NamedPeg::Role(Way::To)) => Some("{to}"),
        meaning => (meaning == Meaning::PlateNoun).then_some("{plate}"),
    };
    cell.iter().rev().find_map(slot).filter(|_| cell.len() <= 3).unwrap_or("{}")
}
