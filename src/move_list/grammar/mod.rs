//! From tokens to clauses.
//!
//! ```text
//! clause   = board | stack | header | table row | sentence
//! board    = "[3, 2] [] [1]" | "3,2//1"
//! stack    = peg ":" plate*
//! header   = column column+
//! sentence = (verb | step | plate | number | prose)* (route | row), in any order
//! route    = "from" peg, "to" peg, ["through" peg] | peg arrow peg | plate "to" peg
//! row      = [step] [plate] peg peg
//! ```

mod clause;
mod parts;
mod phrase;
mod row;
mod sentence;
mod stacks;
mod table;
mod title;

pub(super) use clause::{Clause, Doubt, Link, Written};

use super::text::Token;
use row::Layout;
use table::Table;

/// The tokens that a clause may need to see. The largest padded board has fewer.
pub(super) const LOOKAHEAD: usize = 1024;

/// What one clause leaves for the next to know.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Grammar {
    layout: Layout,
    context: Context,
    has_moved: bool,
}

/// What comes before a clause in its passage.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
struct Context {
    previous: Option<Token>,
    /// A bracket has opened, so `source: 1` is a field and not a stack.
    nested: bool,
    /// The clause before was a remark, such as a prompt or the name of a total.
    after_remark: bool,
    /// Moves share the line, so a number may belong to the one before it or after it.
    after_move: bool,
}

impl Grammar {
    pub(super) fn end_passage(&mut self) {
        self.context = Context::default();
    }

    /// The clause that `tokens` start with, and its length, which is at least 1.
    pub(super) fn clause(&mut self, tokens: &[Token]) -> (Clause, usize) {
        let (clause, length) = self.read(tokens);
        let length = length.max(1);
        let context = &mut self.context;
        context.previous = tokens.get(length - 1).copied();
        match clause {
            Clause::Punctuation => context.nested |= matches!(tokens, [Token::Open(_), ..]),
            _ => context.after_remark = matches!(clause, Clause::Remark),
        }
        context.after_move |= matches!(clause, Clause::Move(_));
        self.has_moved |= matches!(&clause, Clause::Move(written) if !written.may_be_title());
        (clause, length)
    }

    fn read(&mut self, tokens: &[Token]) -> (Clause, usize) {
        // Two in three clauses of a JSON list are these.
        if self.context.previous.is_some()
            && let [Token::Close(_), ..] | [Token::Separator(b','), Token::Open(_), ..] = tokens
        {
            return (Clause::Punctuation, 1);
        }
        if self.context.previous.is_none()
            && let Some(clause) = self.read_table_line(tokens)
        {
            return (clause, tokens.len());
        }
        if let Some(found) = stacks::read(tokens, self.context.nested) {
            return found;
        }
        if tokens.first().is_some_and(|token| token.is_punctuation()) {
            return (Clause::Punctuation, 1);
        }
        match sentence::read(tokens, self.context, &mut self.layout) {
            // Under a header even the first row is known to be meant as a move.
            (Clause::Doubtful(Doubt::Scrap), length) if self.layout.table.is_some() => {
                (Clause::Doubtful(Doubt::Fragment), length)
            }
            found => found,
        }
    }

    fn read_table_line(&mut self, line: &[Token]) -> Option<Clause> {
        let table = &mut self.layout.table;
        if let Some(clause) = table.as_ref().and_then(|table| table.read(line)) {
            return Some(clause);
        }
        // Among the moves, a header can only be the same one again.
        if self.has_moved {
            return (*table.as_ref()? == Table::headed_by(line)?).then_some(Clause::Remark);
        }
        *table = Some(Table::headed_by(line)?);
        Some(Clause::Remark)
    }
}
