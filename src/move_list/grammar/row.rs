//! Moves told by the order of their values alone, like `A C` and `1,0,2`.

use super::table::Table;
use crate::move_list::{label::Label, text::Token};

/// The values looked at to find how a long run of them divides into moves.
const WINDOW: usize = 12;

#[derive(Debug, Clone, Copy)]
pub(super) struct Row {
    pub plate: Option<u64>,
    pub leading: Option<Token>,
    pub from: Option<Label>,
    pub to: Label,
    /// How many values it has.
    pub width: usize,
    pub order: Order,
}

/// What says which of a row's values is which.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// Nothing but custom.
    Assumed,
    Header,
    /// Its number stands between two named pegs.
    Infix,
}

/// What the list has shown so far of how its rows are laid out.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Layout {
    pub table: Option<Table>,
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

    fn values(&self) -> &[Token] {
        &self.values[..self.count]
    }

    /// How many numbers make a move in a run of four or more.
    fn run_width(&self) -> Option<usize> {
        let is_pair = |pair: &[Token]| matches!(pair, [from, to] if from != to);
        match self.values() {
            // A step and a plate. From a tower, the first plate to move is the smallest.
            [_, plate, _, _] if self.delimited || plate.number()? <= 1 => Some(4),
            values if values.chunks(2).all(is_pair) => Some(2),
            values => values.len().is_multiple_of(3).then_some(3),
        }
    }
}

impl Layout {
    /// The move that `tokens` start with, and its length; or the length of values that make none.
    pub(super) fn read_row(&mut self, tokens: &[Token]) -> Result<(Row, usize), usize> {
        let group = Group::at(tokens);
        let (values, length) = (group.values(), group.ends[group.count.max(1) - 1]);
        // The last value may belong to what follows: `2 A -> B`, `1 2 from A to B`.
        let leads_on = |&next: &Token| next.is_link() || matches!(next, Token::From | Token::Colon);
        let starts_with_pair = matches!(*values, [from, to, _, ..] if is_name(from) && is_name(to));
        if tokens.get(length).is_some_and(leads_on) && !starts_with_pair {
            return Err(1);
        }
        let row = self.row_in(&group).ok_or(length)?;
        let is_admitted = self.table.as_ref().is_none_or(|table| table.admits(row.width));
        if is_admitted { Ok((row, group.ends[row.width - 1])) } else { Err(length) }
    }

    fn row_in(&mut self, group: &Group) -> Option<Row> {
        let values = group.values();
        let width = match group.values.map(is_name)[..group.count] {
            [true, true, false] => return row(values[2].number(), None, values[0], values[1], 3),
            [true, false, true] | [true, false, true, true, false, true, ..] => {
                let row = row(values[1].number(), None, values[0], values[2], 3)?;
                return Some(Row { order: Order::Infix, ..row });
            }
            // Three pegs do not say which is passed through.
            [true, true, true] | [false, true, true, true] => return None,
            [true, true, ..] => 2,
            [false, true, true, ..] => 3,
            [false, false, true, true, ..] => 4,
            ref names if names.contains(&true) => return None,
            [_, _] | [_, _, _] if self.run_width != Some(2) => values.len(),
            [_, _, ..] => *self.run_width.insert(self.run_width.or_else(|| group.run_width())?),
            _ => return None,
        };
        match *values.get(..width)? {
            [from, to] => row(None, None, from, to, width),
            [leading, from, to] => row(None, Some(leading), from, to, width),
            [_step, plate, from, to] => row(plate.number(), None, from, to, width),
            _ => None,
        }
    }
}

fn is_name(value: Token) -> bool {
    value.number().is_none()
}

fn row(
    plate: Option<u64>,
    leading: Option<Token>,
    from: Token,
    to: Token,
    width: usize,
) -> Option<Row> {
    Some(Row {
        plate,
        leading,
        from: Some(from.label()?),
        to: to.label()?,
        width,
        order: Order::Assumed,
    })
}
