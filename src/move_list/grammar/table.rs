//! Tables whose header says which column is which, as in CSV and Markdown.

use super::{
    Clause, Doubt,
    parts::Parts,
    phrase,
    row::{Order, Row},
};
use crate::move_list::text::Token;

/// A header is never longer. It keeps the search for one short.
const LONGEST_HEADER: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Plate,
    From,
    To,
    Step,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq)]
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
        let separator = separator_of(line);
        // `source,spare,target` is no move, since it has a peg too many.
        let has_three_roles = || {
            separator.is_some()
                && line.iter().filter_map(|token| phrase::role(token.label()?)).count() == 3
        };
        if line.len() > LONGEST_HEADER
            || line.iter().any(is_data)
            || !line.iter().any(is_heading) && !has_three_roles()
            || line.windows(2).any(names_a_peg)
        {
            return None;
        }
        let table = Self { columns: cells(line, separator).map(column).collect(), separator };
        // With one peg column it is a header still, or its rows would be read as bare values.
        let is_partial = table.has_one(Column::From) != table.has_one(Column::To)
            && table.columns.len() > 1
            && (separator.is_some() || !table.columns.contains(&Column::Other));
        (table.has_both_pegs() || is_partial).then_some(table)
    }

    fn has_one(&self, column: Column) -> bool {
        self.columns.iter().filter(|&&other| other == column).count() == 1
    }

    fn has_both_pegs(&self) -> bool {
        self.has_one(Column::From) && self.has_one(Column::To)
    }

    /// Whether so many values, on a line that does not fit the header, can still be a move.
    pub(super) fn admits(&self, width: usize) -> bool {
        self.columns.ends_with(&[Column::From, Column::To]) && width >= self.columns.len()
    }

    /// What a line with a cell for each column says.
    pub(super) fn read(&self, line: &[Token]) -> Option<Clause> {
        let (mut plate, mut from, mut to) = (None, None, None);
        let peg = |cell| phrase::plain_peg(cell).filter(|&(_, length)| length == cell.len());
        // A header that was added by hand need not be punctuated as the rows are.
        let is_bare =
            line.iter().all(|token| token.is_value() || matches!(token, Token::Separator(_)));
        let mut cells = cells(line, if is_bare { separator_of(line) } else { self.separator });
        for column in &self.columns {
            match (column, cells.next().unwrap_or_default()) {
                (Column::Plate, [number] | [Token::PlateNoun, number]) => {
                    plate = Some(number.number()?)
                }
                (Column::Plate, _) => return None,
                (Column::From, cell) => from = Some(peg(cell)?.0),
                (Column::To, cell) => to = Some(peg(cell)?.0),
                (Column::Step | Column::Other, _) => {}
            }
        }
        if !cells.all(<[Token]>::is_empty) {
            return None;
        }
        let Some(to) = to.filter(|_| from.is_some() || plate.is_some()) else {
            return Some(Clause::Doubtful(Doubt::MissingColumn));
        };
        let width = self.columns.len();
        let mut parts = Parts::default();
        parts.take_row(Row { plate, leading: None, from, to, width, order: Order::Header }, false);
        Some(parts.into_clause(false))
    }
}

fn separator_of(line: &[Token]) -> Option<Token> {
    line.iter().copied().find(|token| matches!(token, Token::Separator(_)))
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
        Token::StepNoun => Column::Step,
        _ => Column::Other,
    }
}
