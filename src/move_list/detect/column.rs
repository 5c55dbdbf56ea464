//! One slot of a shape: the values that it takes, and what the words around it say.

use std::collections::HashMap;

use crate::move_list::token::{Kind, Meaning, NamedPeg, Token, Way, is_field};

/// The doubt for a small letter or a name that never changes, as `a` in `Move a disk`.
pub(super) const MAY_BE_WORD: i32 = 1;
/// The doubt for one that only introduces a value, as in `source: A` and `T1 -> T3`.
const INTRODUCES_VALUE: i32 = 4;

pub(super) struct Column<'a> {
    /// Its place in each row.
    pub at: usize,
    pub texts: Vec<&'a str>,
    /// Empty unless its values are numbers.
    pub numbers: Vec<u32>,
    pub way: Option<Way>,
    pub noun: Option<Meaning>,
    pub is_constant: bool,
    /// How much it is like a word of the sentence.
    pub doubt: i32,
}

/// The columns of rows that share a shape.
pub(super) fn columns<'a>(rows: &[&[Token<'a>]]) -> Vec<Column<'a>> {
    let mut columns: Vec<Column> = Vec::new();
    let (mut way, mut noun, mut on_shaft) = (None, None, false);
    for (at, token) in rows[0].iter().enumerate() {
        let rest = &rows[0][at..];
        // In `A --2--> C` the arrow leaves A.
        let last = columns.iter_mut().rev().nth(on_shaft.into());
        let mark_last = |way| last.into_iter().for_each(|column| column.way = Some(way));
        match (token.kind, token.meaning()) {
            (kind, meaning) if token.is_value() => {
                let texts: Vec<_> = rows.iter().map(|row| row[at].text).collect();
                let numbers = rows.iter().filter_map(|row| row[at].number()).collect();
                let is_constant = texts.iter().all(|&text| text == token.text);
                let is_glued = |pair: &&[Token]| pair[0].touches(&pair[1]) && pair[1].is_value();
                let is_tag = rest.windows(2).take_while(is_glued).count() == 1;
                let doubt = match kind {
                    _ if !is_constant => 0,
                    Kind::Name if is_field(rest) => INTRODUCES_VALUE,
                    Kind::Letter if is_tag && rest[1].number().is_some() => INTRODUCES_VALUE,
                    Kind::Letter if token.text.starts_with(char::is_uppercase) => 0,
                    Kind::Name | Kind::Letter => MAY_BE_WORD,
                    _ => 0,
                };
                columns.push(Column { at, texts, numbers, way, noun, is_constant, doubt });
                match meaning {
                    _ if doubt == 0 => (way, noun) = (None, None),
                    Some(Meaning::Name(NamedPeg::Role(role))) => way = Some(role),
                    _ => {}
                }
            }
            (Kind::Arrow, _) => {
                mark_last(Way::From);
                (way, noun, on_shaft) = (Some(Way::To), None, false);
            }
            (Kind::BackArrow, _) => {
                mark_last(Way::To);
                (way, noun) = (Some(Way::From), None);
            }
            (Kind::Shaft, _) => {
                on_shaft = rest.iter().take(6).any(|token| token.kind == Kind::Arrow);
                noun = on_shaft.then_some(Meaning::PlateNoun);
            }
            (_, Some(Meaning::After(role))) => mark_last(role),
            (_, Some(Meaning::Before(role) | Meaning::Name(NamedPeg::Role(role)))) => {
                (way, noun) = (Some(role), None)
            }
            (_, meaning @ Some(Meaning::PlateNoun)) => (way, noun) = (None, meaning),
            (_, meaning @ Some(Meaning::PegNoun | Meaning::StepNoun)) => noun = meaning,
            // A noun tells only of the value right after it.
            (Kind::Word, _) if !["number", "no", "of"].contains(&token.text) => noun = None,
            _ => {}
        }
    }
    columns
}

impl Column<'_> {
    pub fn is_numeric(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn names_plate(&self) -> bool {
        self.noun == Some(Meaning::PlateNoun)
    }

    pub fn could_be_pegs(&self, names: &[String]) -> bool {
        let is_odd = |&(&number, text): &(&u32, &&str)| {
            (number > 6 || text.chars().count() > 1) && names.iter().all(|name| name != *text)
        };
        let odd = self.numbers.iter().zip(&self.texts).filter(is_odd).count();
        2 * odd < self.texts.len() && !(self.numbers.len() > 6 && self.is_sorted())
    }

    fn is_sorted(&self) -> bool {
        !self.is_constant && (self.numbers.is_sorted() || self.numbers.iter().rev().is_sorted())
    }

    /// Steps count up even where a line was lost or doubled. Plates never rise so often.
    pub fn counts(&self) -> bool {
        let rises = self.numbers.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1));
        let length = self.numbers.len();
        length > 0 && (2 * rises.count() >= length || self.noun == Some(Meaning::StepNoun))
            || length > 4 && self.is_sorted()
            || self.climbs()
    }

    /// Whether every number is a step further, up or down, than the last.
    pub fn climbs(&self) -> bool {
        let moves_on = self.numbers.windows(2).all(|two| two[0] != two[1]);
        self.numbers.len() > 2 && moves_on && self.is_sorted()
    }

    /// Whether it runs like the heights in a trace of calls: 3, 2, 1 or 3, 2, 2.
    pub fn descends(&self) -> bool {
        let falls = |run: &[u32]| run[0] == run[1] + 1 && run[2] <= run[1];
        let starts = if alternates(&self.texts) { 1 } else { 8 };
        self.numbers.windows(3).take(starts).any(falls) && !self.counts()
    }

    /// Whether it only says the other again, as the words do in `A (start)` and `C (goal)`.
    pub fn mirrors(&self, other: &Self) -> bool {
        let first = |it: &Self, row: usize| it.texts.iter().position(|text| *text == it.texts[row]);
        self.texts.len() > 4
            && (0..self.texts.len()).all(|row| first(self, row) == first(other, row))
    }

    /// In how many rows the two hold the same value.
    pub fn clashes(&self, other: &Self) -> usize {
        self.texts.iter().zip(&other.texts).filter(|(a, b)| a.eq_ignore_ascii_case(b)).count()
    }

    /// Whether three moves or more between the two are legal from a tall tower, either way.
    pub fn makes_game(&self, other: &Self) -> bool {
        let is_legal = |from: &[&str], to: &[&str]| {
            let mut stacks = HashMap::from([(from[0], u64::MAX)]);
            from.iter().zip(to).all(|(from, to)| {
                let stack = stacks.entry(from).or_default();
                let plate = *stack & stack.wrapping_neg();
                *stack ^= plate;
                let stack = stacks.entry(to).or_default();
                *stack |= plate;
                plate != 0 && from != to && *stack & (plate - 1) == 0
            })
        };
        let (ours, theirs) = (&self.texts, &other.texts);
        ours.len() > 2 && (is_legal(ours, theirs) || is_legal(theirs, ours))
    }
}

/// Whether one value comes every other time, as the smallest plate does.
pub(super) fn alternates(values: &[&str]) -> bool {
    let turns = |it| values.windows(2).filter(|two| (two[0] == it) != (two[1] == it)).count();
    // Pegs come near to that too, and only numbers can be mistaken for them.
    let twelfths = if values[0].starts_with(char::is_numeric) { 9 } else { 8 };
    values.len() > 2 && 12 * turns(values[0]).max(turns(values[1])) >= twelfths * (values.len() - 1)
}
