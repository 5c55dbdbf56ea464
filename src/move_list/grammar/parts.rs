//! The parts that a sentence has shown, and what they add up to.

use super::{
    Clause, Doubt, Link, Written,
    clause::Form,
    row::{Order, Row},
};
use crate::move_list::{label::Label, text::Token};

#[derive(Debug, Default)]
pub(super) struct Parts {
    pub from: Option<Label>,
    pub to: Option<Label>,
    pub link: Option<Link>,
    pub plate: Option<u64>,
    pub has_verb: bool,
    pub has_plate_noun: bool,
    pub has_step: bool,
    pub has_from_word: bool,
    /// A peg came with its role, as in `source A`.
    pub pegs_have_roles: bool,
    /// It has a `from`, a `to` or an arrow that no known peg follows.
    pub has_marker: bool,
    pub has_arrow: bool,
    /// Nothing that could be a name follows that marker.
    pub dangling: bool,
    /// It says no, or says one thing twice.
    pub denied: bool,
    /// How many words mean nothing to the grammar.
    pub prose: usize,
    /// How many of those stand where a peg should, and the token of the first.
    pub unknown_pegs: usize,
    pub first_unknown: Option<usize>,
    order_is_assumed: bool,
    /// The last value that nothing explains. A link after it would make it a peg.
    candidate: Option<Token>,
    /// The unexplained values before it.
    numbers: usize,
    last_number: Option<u64>,
    names: usize,
    peg_words: usize,
}

impl Parts {
    pub(super) fn has_route(&self) -> bool {
        self.from.is_some() && self.to.is_some()
    }

    /// Whether it says which plate goes where, and so needs no peg to leave.
    pub(super) fn has_plate_and_target(&self) -> bool {
        self.plate.is_some() && self.to.is_some() && self.from.is_none() && !self.has_marker
    }

    /// Whether a number that ends the line, from `next` on, cannot be a peg of another move.
    pub(super) fn may_end_with_plate(&self, next: Token) -> bool {
        let is_next_cell =
            next == Token::Separator(b'|') && matches!(self.link, Some(Link::Arrow | Link::Words));
        self.plate.is_none()
            && (is_next_cell
                || self.to.is_some_and(|to| matches!(to, Label::Letter(_) | Label::Word(_))))
    }

    /// Keeps a number, such as a step, from being taken for the peg that is left.
    pub(super) fn rule_out_number_as_peg(&mut self) {
        if !self.has_named_candidate() {
            self.count_candidate();
        }
    }

    /// Whether nothing so far commits the sentence to being a move.
    pub(super) fn may_be_remark(&self) -> bool {
        !self.has_plate_noun && self.from.is_none()
    }

    /// Whether a colon here closes a heading, as in `Result:`, and not a step's number.
    pub(super) fn is_heading(&self, at_line_end: bool) -> bool {
        let has_peg_word = matches!(self.candidate, Some(Token::Label(Label::Word(_))));
        let has_words = self.has_verb || self.has_step;
        self.link.is_none()
            && self.plate.is_none()
            && self.names == 0
            && (self.prose > 0 || has_peg_word || at_line_end && has_words)
    }

    pub(super) fn lacks_verb_and_plate(&self) -> bool {
        self.link == Some(Link::Words) && !self.has_verb && !self.has_plate_noun
    }

    pub(super) fn has_candidate(&self) -> bool {
        self.candidate.is_some()
    }

    pub(super) fn has_candidate_like(&self, peg: Label) -> bool {
        self.candidate.and_then(Token::label).is_some_and(|label| label.is_like(peg))
    }

    pub(super) fn has_named_candidate(&self) -> bool {
        self.candidate.is_some_and(|value| value.number().is_none())
    }

    pub(super) fn take_candidate(&mut self) -> Option<Token> {
        self.candidate.take()
    }

    pub(super) fn take_candidate_peg(&mut self) -> Option<Label> {
        self.candidate.take_if(|value| value.label().is_some())?.label()
    }

    pub(super) fn add_value(&mut self, value: Token) {
        self.count_candidate();
        self.candidate = Some(value);
    }

    /// Takes in a full stop, if it is that of `3.` before a move.
    pub(super) fn take_list_marker(&mut self) -> bool {
        let number = self.candidate.and_then(Token::number);
        let is_marker =
            (number.is_some() || self.has_step || self.has_plate_noun && self.plate.is_none())
                && self.prose == 0
                && self.link.is_none();
        if is_marker {
            // Markdown numbers every item 1, so that number says nothing.
            self.candidate.take_if(|_| number == Some(1));
            self.count_candidate();
        }
        is_marker
    }

    pub(super) fn take_row(&mut self, row: Row, is_array: bool) {
        (self.from, self.to) = (row.from, Some(row.to));
        self.link =
            Some(if row.order == Order::Infix { Link::Infix } else { Link::Order(row.width) });
        self.order_is_assumed = row.order == Order::Assumed && row.width > 2;
        self.plate = self.plate.or(row.plate);
        if is_array
            && row.width == 3
            && row.from.is_some_and(Label::is_digit)
            && row.leading.is_some()
        {
            self.link = Some(Link::JsonTriple);
        }
        if let Some(leading) = row.leading {
            self.add_value(leading);
        }
    }

    /// Notes that the word before the link at `at`, if there is one, stands for a peg.
    pub(super) fn note_unknown_before(&mut self, tokens: &[Token], at: usize) {
        if at > 0 && tokens[at - 1] == Token::Prose && self.first_unknown.is_none() {
            self.prose = self.prose.saturating_sub(1);
            self.unknown_pegs += 1;
            self.first_unknown = Some(at - 1);
        }
    }

    fn count_candidate(&mut self) {
        match self.candidate.take() {
            Some(value) if value.number().is_some() => {
                self.numbers += 1;
                self.last_number = value.number();
            }
            Some(Token::Label(Label::Word(_))) => self.peg_words += 1,
            Some(_) => self.names += 1,
            None => {}
        }
    }

    pub(super) fn into_clause(mut self, after_remark: bool) -> Clause {
        self.count_candidate();
        self.take_number_as_plate();
        if let (Some(to), Some(link)) = (self.to, self.link)
            && (self.has_route() || self.has_plate_and_target() && self.peg_words == 0)
        {
            return self.into_move(to, link, after_remark);
        }
        // Mere values after a remark are those of `Total:`, or the answer to a prompt.
        let is_answer =
            after_remark && self.link.is_none() && !self.has_marker && self.plate.is_none();
        self.doubt().filter(|_| !is_answer).map_or(Clause::Remark, Clause::Doubtful)
    }

    /// In `Move 2 to C` the pegs have names, so the number is the plate.
    fn take_number_as_plate(&mut self) {
        if !self.has_verb
            || self.plate.is_some()
            || !matches!(self.to, Some(Label::Letter(_) | Label::Word(_)))
        {
            return;
        }
        match self.from {
            Some(Label::Digit(digit)) if !self.has_from_word => {
                (self.plate, self.from) = (Some(digit.into()), None);
            }
            None => self.plate = self.last_number.filter(|&number| number > 9),
            Some(_) => {}
        }
    }

    fn into_move(self, to: Label, link: Link, after_remark: bool) -> Clause {
        if self.dangling || self.names > 0 {
            return Clause::Doubtful(Doubt::Fragment);
        }
        let form = Form { has_verb: self.has_verb, has_plate_noun: self.has_plate_noun, link };
        let has_spare_numbers = self.plate.is_none() && self.numbers > 2;
        if self.denied || self.unknown_pegs > 0 || has_spare_numbers {
            return Clause::Doubtful(Doubt::Unclear);
        }
        // After a step, a number can only be the plate. After a prompt it may be the answer.
        let (plate, leading) = match self.last_number {
            number if self.numbers == 2 || self.has_step => (self.plate.or(number), None),
            _ if after_remark && !matches!(link, Link::Order(_) | Link::JsonTriple) => {
                (self.plate, None)
            }
            number => (self.plate, number),
        };
        let may_name_plate = link == Link::Words && !self.has_from_word && plate.is_none();
        let order_is_assumed = self.order_is_assumed || may_name_plate;
        let amid_prose = after_remark || self.prose > 0;
        Clause::Move(Written {
            plate,
            leading,
            from: self.from,
            to,
            form,
            amid_prose,
            order_is_assumed,
        })
    }

    /// How much a sentence with no whole move looks like one.
    fn doubt(&self) -> Option<Doubt> {
        let has_peg = self.from.is_some() || self.to.is_some();
        let values = self.numbers + self.names + self.peg_words;
        let has_move_word = self.has_verb || self.has_plate_noun;
        if self.prose + self.unknown_pegs > 2
            && self.plate.is_none()
            && (has_peg || self.has_marker)
        {
            return Some(Doubt::Chatter);
        }
        if let Some(token) = self.first_unknown {
            let ends = self.unknown_pegs + usize::from(has_peg || values > 0);
            let sure = self.has_plate_noun && (self.plate.is_some() || ends > 1)
                || ends > 1 && (self.has_verb || self.prose == 0 && self.unknown_pegs == 1);
            return (sure || ends > 1 && (self.has_arrow || self.prose == 0))
                .then_some(Doubt::UnknownPeg { token, sure });
        }
        if self.link == Some(Link::Fields) && !has_move_word && !self.has_marker {
            return Some(Doubt::Scrap);
        }
        if has_peg || self.has_marker && (values > 0 || self.plate.is_some()) {
            return Some(if self.prose == 0 || has_move_word {
                Doubt::Fragment
            } else {
                Doubt::Scrap
            });
        }
        if self.prose > 0 {
            let is_garbled = self.has_verb && self.plate.is_some();
            let is_mostly_values =
                self.numbers + self.names > 2 * (self.prose - 1) && !self.has_step;
            return match (is_garbled, is_mostly_values) {
                (true, _) => Some(Doubt::Fragment),
                (_, true) if values == 1 && self.numbers == 1 => self.last_number.map(Doubt::Count),
                (_, true) => Some(Doubt::Scrap),
                _ => None,
            };
        }
        match (self.numbers, self.names, self.peg_words) {
            _ if self.plate.is_some() => Some(Doubt::Fragment),
            (numbers, 1, 0) if numbers == 0 || self.has_verb => Some(Doubt::Fragment),
            (_, 0, 1) => Some(Doubt::PegWord),
            (_, 0, 0) if self.has_plate_noun || self.has_marker => Some(Doubt::Opening(None)),
            (_, 0, 0) if self.has_verb => Some(Doubt::Opening(self.last_number)),
            (0, 0, 0) => None,
            (1, 0, 0) => self.last_number.map(Doubt::Count),
            _ => Some(Doubt::Scrap),
        }
    }
}
