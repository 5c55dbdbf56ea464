//! What a stretch of tokens can turn out to be.

use crate::move_list::label::{Label, PegWord};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::move_list) enum Clause {
    Move(Written),
    /// One peg of a board, with its plates as they were listed.
    Stack(Label, Vec<u8>),
    /// A whole board that names no pegs.
    Board(Vec<Vec<u8>>),
    /// A title, prompt, header or total.
    Remark,
    Punctuation,
    /// No move, but too like one to skip unweighed.
    Doubtful(Doubt),
}

impl Clause {
    pub fn is_move_or_board(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Stack(..) | Self::Board(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::move_list) enum Doubt {
    /// Part of a move, in any list.
    Fragment,
    /// A whole move with more in it than can be explained.
    Unclear,
    /// A move with an unknown word for a peg, at this token of the clause.
    UnknownPeg { token: usize, sure: bool },
    /// A row under a header that names too few of its columns.
    MissingColumn,
    /// A number alone: a total, or half of `1 3`.
    Count(u64),
    /// `Move` or `Move 4`: a heading, or the start of a sentence.
    Opening(Option<u64>),
    /// `End`: a heading, or half of `start end`.
    PegWord,
    /// A peg amid much prose: the rules of the game, or part of a wordy move.
    Chatter,
    /// Pegs or numbers that make no move, like the `A B C` under a drawing.
    Scrap,
}

/// A move as the list has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::move_list) struct Written {
    pub plate: Option<u64>,
    /// A number that may be the step or the plate.
    pub leading: Option<u64>,
    /// Absent from `Move disk 1 to C`, where the plate tells it.
    pub from: Option<Label>,
    pub to: Label,
    pub form: Form,
    /// There are words before or in it that the grammar does not know.
    pub amid_prose: bool,
    /// Only custom says which value is which, as in `1 1 3` and `Move 1 to 3`.
    pub order_is_assumed: bool,
}

/// How a move is worded. A program words all its moves alike, and its titles otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::move_list) struct Form {
    pub has_verb: bool,
    pub has_plate_noun: bool,
    pub link: Link,
}

/// What tells a move's pegs apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::move_list) enum Link {
    /// `from A to C`.
    Words,
    /// `source: A, target: C`.
    Fields,
    Arrow,
    /// Their order alone, in a row of so many values.
    Order(usize),
    JsonTriple,
    /// A number between them, as in `A1C`.
    Infix,
}

impl Form {
    pub fn is_terse(self) -> bool {
        !self.has_verb && !self.has_plate_noun && !matches!(self.link, Link::Words | Link::Fields)
    }
}

impl Written {
    /// Whether it could as well be `Solving from A to C`, or the header `Source,Target`.
    pub fn may_be_title(self) -> bool {
        let is_general =
            self.from == Some(Label::Word(PegWord::Source)) || self.form.link == Link::Fields;
        self.plate.is_none() && (self.amid_prose || is_general)
    }

    /// Whether it is too unlike the move before it to be trusted.
    pub fn is_unclear_after(self, last: Self) -> bool {
        let is_bare_numbers = |written: Self| {
            written.to.is_digit() && matches!(written.form.link, Link::Order(_) | Link::JsonTriple)
        };
        // Among triples, two numbers are a triple cut short.
        let other_width =
            is_bare_numbers(self) && is_bare_numbers(last) && self.form.link != last.form.link;
        let is_loose = self.amid_prose || self.form.link == Link::Fields;
        // A total printed after the last pair is no plate.
        let gains_a_plate = self.form.link == Link::Order(3)
            && last.form.link == Link::Order(2)
            && self.plate.is_some()
            && last.plate.is_none();
        // `Disk 1 is on C` may close a list of `Move disk 1 to C`.
        let loses_its_verb = self.from.is_none() && last.form.has_verb && !self.form.has_verb;
        other_width
            || gains_a_plate
            || loses_its_verb
            || is_loose && self.plate.is_none() && self.form != last.form
    }
}
