//! Tables whose header says which column is which, as in CSV and Markdown.

use super::{phrase, row::Row};
use crate::move_list::text::Token;

/// A header is never longer. It keeps the search for one short.
const LONGEST_HEADER: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Plate,
    From,
    To,
    Other,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Table {
    columns: Vec<Column>,
    separator: Option<Token>,
}

impl Table {
    /// The table that a line such as `step,disk,from,to` heads.
    pub(super) fn headed_by(line: &[Token]) -> Option<Self> {
        // `from Oak to Elm` and `source to target` are moves, and `source target` may be one.
        let names_a_peg = |pair: &[Token]| match pair {
            [Token::From | Token::To, Token::Prose | Token::Label(_)] => true,
            [Token::From | Token::To, Token::PegNoun] => line.contains(&Token::Prose),
            _ => false,
        };
        let is_heading =
            |token: &Token| matches!(token, Token::From | Token::PlateNoun | Token::StepNoun);
        let is_data =
            |token: &Token| token.is_value() && token.label().and_then(phrase::role).is_none();
        if line.len() > LONGEST_HEADER
            || line.iter().any(is_data)
            || !line.iter().any(is_heading)
            || line.windows(2).any(names_a_peg)
        {
            return None;
        }
        let separator = line.iter().copied().find(|token| matches!(token, Token::Separator(_)));
        let columns: Vec<_> = cells(line, separator).map(column).collect();
        let has_one = |column| columns.iter().filter(|&&other| other == column).count() == 1;
        (has_one(Column::From) && has_one(Column::To)).then_some(Self { columns, separator })
    }

    /// Whether so many values, on a line that does not fit the header, can still be a move.
    pub(super) fn admits(&self, width: usize) -> bool {
        self.columns.ends_with(&[Column::From, Column::To]) && width >= self.columns.len()
    }

    /// The move on a line that has a cell for each column.
    pub(super) fn row(&self, line: &[Token]) -> Option<Row> {
        let (mut plate, mut from, mut to) = (None, None, None);
        let peg = |cell| phrase::plain_peg(cell).filter(|&(_, length)| length == cell.len());
        let mut cells = cells(line, self.separator);
        for column in &self.columns {
            match (column, cells.next().unwrap_or_default()) {
                (Column::Plate, [number] | [Token::PlateNoun, number]) => {
                    plate = Some(number.number()?)
                }
                (Column::Plate, _) => return None,
                (Column::From, cell) => from = Some(peg(cell)?.0),
                (Column::To, cell) => to = Some(peg(cell)?.0),
                (Column::Other, _) => {}
            }
        }
        let row = Row { plate, leading: None, from: from?, to: to?, width: self.columns.len() };
        cells.all(<[Token]>::is_empty).then_some(row)
    }
}

/// What stands between the line's separators or, if there are none, each of its words.
fn cells(line: &[Token], separator: Option<Token>) -> impl Iterator<Item = &[Token]> {
    let line = separator.and_then(|last| line.strip_suffix(&[last])).unwrap_or(line);
    let delimited = separator.map(|separator| line.split(move |&token| token == separator));
    let spaced =
        separator.is_none().then(|| line.chunks(1).filter(|word| *word != [Token::PegNoun]));
    delimited.into_iter().flatten().chain(spaced.into_iter().flatten())
}

fn column(heading: &[Token]) -> Column {
    let mut words = heading.iter().filter(|&&word| word != Token::PegNoun);
    let (Some(&word), None) = (words.next(), words.next()) else { return Column::Other };
    match word.label().and_then(phrase::role).unwrap_or(word) {
        Token::From => Column::From,
        Token::To => Column::To,
        Token::PlateNoun => Column::Plate,
        _ => Column::Other,
    }
}
