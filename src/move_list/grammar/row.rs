//! Moves told by the order of their values alone, like `A C` and `1,0,2`, and their headers.

use super::phrase;
use crate::move_list::{label::Label, text::Token};

/// The values looked at to find how a long run of them divides into moves.
const WINDOW: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    /// The step or the plate.
    Leading,
    Plate,
    From,
    To,
    Other,
}

use Column::{From, Leading, Other, Plate, To};

#[derive(Debug, Clone, Copy)]
pub(super) struct Row {
    pub plate: Option<u64>,
    pub leading: Option<u64>,
    pub from: Label,
    pub to: Label,
    pub width: usize,
}

/// What the list has shown so far of how its rows are laid out.
#[derive(Debug, Default)]
pub(super) struct Layout {
    header: Vec<Column>,
    /// The numbers to a move, where nothing stands between one move and the next.
    run_width: Option<usize>,
}

/// Values with the same separator between each and the next.
struct Group {
    values: [Token; WINDOW],
    /// The tokens up to and with each value.
    ends: [usize; WINDOW],
    count: usize,
    /// More than space stands between them, as in a CSV file.
    delimited: bool,
}

impl Group {
    fn at(tokens: &[Token]) -> Self {
        let mut group =
            Self { values: [Token::Prose; _], ends: [0; _], count: 0, delimited: false };
        let (mut at, mut joint) = (0, None);
        while group.count < WINDOW {
            let gap = tokens.get(at).copied().filter(|gap| matches!(gap, Token::Separator(_)));
            at += usize::from(gap.is_some());
            let Some(&value) = tokens.get(at).filter(|value| value.is_value()) else { break };
            if group.count > 0 && *joint.get_or_insert(gap) != gap {
                break;
            }
            group.delimited = gap.is_some();
            at += 1;
            (group.values[group.count], group.ends[group.count]) = (value, at);
            group.count += 1;
        }
        group
    }
}

impl Layout {
    /// Takes in `step,disk,from,to` and the like, if that is all of `tokens`.
    pub(super) fn read_header(&mut self, tokens: &[Token], has_moved: bool) -> bool {
        let columns = header(tokens).filter(|columns| !has_moved || *columns == self.header);
        columns.map(|columns| self.header = columns).is_some()
    }

    /// The move that `tokens` start with, and its length; or the length of values that make none.
    pub(super) fn read_row(&mut self, tokens: &[Token]) -> Result<(Row, usize), usize> {
        let group = Group::at(tokens);
        let (values, length) = (&group.values[..group.count], group.ends[group.count.max(1) - 1]);
        // The last value may belong to what follows: `2 A -> B`, `1 2 from A to B`.
        let leads_on = |&next: &Token| next.is_link() || matches!(next, Token::From | Token::Colon);
        let starts_with_pair =
            matches!(*values, [from, to, _, ..] if is_named(from) && is_named(to));
        if tokens.get(length).is_some_and(leads_on) && !starts_with_pair {
            return Err(1);
        }
        let row = if values.len() == self.header.len() {
            fill(&self.header, values)
        } else if self.has_usual_order() {
            self.columns_for(values, group.delimited).and_then(|columns| fill(columns, values))
        } else {
            None
        };
        let is_step = values.first().is_some_and(|&first| !is_named(first))
            && values.iter().any(|&value| is_named(value));
        row.map(|row| (row, group.ends[row.width - 1])).ok_or(if is_step { 1 } else { length })
    }

    fn has_usual_order(&self) -> bool {
        self.header.is_empty() || self.header.ends_with(&[From, To])
    }

    fn columns_for(&mut self, values: &[Token], delimited: bool) -> Option<&'static [Column]> {
        let mut named = [false; WINDOW];
        for (named, &value) in named.iter_mut().zip(values) {
            *named = is_named(value);
        }
        let named = &named[..values.len()];
        let width = match named {
            [true, true, false] => return Some(&[From, To, Plate]),
            [true, false, true] => return Some(&[From, Plate, To]),
            // Three pegs do not say which is passed through.
            [true, true, true] | [false, true, true, true] => return None,
            [true, true, ..] => 2,
            [false, true, true, ..] => 3,
            [false, false, true, true, ..] => 4,
            _ if named.contains(&true) => return None,
            [_, _] | [_, _, _] if self.run_width != Some(2) => values.len(),
            [_, _, ..] => {
                *self.run_width.insert(self.run_width.or_else(|| run_width(values, delimited))?)
            }
            _ => return None,
        };
        Some(match width {
            2 => &[From, To],
            3 => &[Leading, From, To],
            _ => &[Other, Plate, From, To],
        })
    }
}

fn header(tokens: &[Token]) -> Option<Vec<Column>> {
    if tokens.len() > 2 * WINDOW || tokens.iter().any(|token| token.number().is_some()) {
        return None;
    }
    let mut columns = Vec::new();
    for &token in tokens {
        columns.push(match token.label().and_then(phrase::role).unwrap_or(token) {
            Token::From => From,
            Token::To => To,
            Token::PlateNoun => Plate,
            Token::Verb | Token::StepNoun | Token::Through | Token::Prose => Other,
            Token::PegNoun | Token::Separator(_) => continue,
            _ => return None,
        });
    }
    // `from Oak to Elm` and `source to target` are moves, and `source target` may be one.
    let names_a_peg = |pair: &[Token]| {
        matches!(pair, [Token::From | Token::To, Token::Prose | Token::Label(_)])
            || matches!(pair, [Token::From | Token::To, Token::PegNoun])
                && tokens.contains(&Token::Verb)
    };
    let has_heading_word =
        |token: &Token| matches!(token, Token::From | Token::PlateNoun | Token::StepNoun);
    let has_one = |column| columns.iter().filter(|&&other| other == column).count() == 1;
    let is_header = has_one(From)
        && has_one(To)
        && tokens.iter().any(has_heading_word)
        && !tokens.windows(2).any(names_a_peg);
    is_header.then_some(columns)
}

/// How many numbers make a move in a run of four or more, going by the first such run.
fn run_width(values: &[Token], delimited: bool) -> Option<usize> {
    let is_pair = |pair: &[Token]| matches!(pair, [from, to] if from != to);
    match values {
        // A step and a plate. From a tower, the first plate to move is the smallest.
        [_, plate, _, _] if delimited || plate.number()? <= 1 => Some(4),
        _ if values.chunks(2).all(is_pair) => Some(2),
        _ if values.len().is_multiple_of(3) => Some(3),
        _ => None,
    }
}

fn is_named(value: Token) -> bool {
    value.number().is_none()
}

fn fill(columns: &[Column], values: &[Token]) -> Option<Row> {
    let values = values.get(..columns.len())?;
    let value = |column| Some(values[columns.iter().position(|&other| other == column)?]);
    let number = |column| match value(column) {
        Some(value) => value.number().map(Some),
        None => Some(None),
    };
    let (from, to) = (value(From)?.label()?, value(To)?.label()?);
    Some(Row { plate: number(Plate)?, leading: number(Leading)?, from, to, width: columns.len() })
}
