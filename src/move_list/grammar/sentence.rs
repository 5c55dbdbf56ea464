//! Reads a sentence a phrase at a time, in any order, until it has both pegs of a move.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Clause, Context, Link, parts::Parts, phrase, row::Layout, stacks, title};
use crate::move_list::{
    label::Label as Name,
    text::{
        Bracket,
        Token::{self, *},
    },
};

/// The sentence that `tokens` start with, and its length.
pub(super) fn read(tokens: &[Token], context: Context, layout: &mut Layout) -> (Clause, usize) {
    let mut sentence = Sentence { tokens, at: 0, context, layout, parts: Parts::default() };
    while !sentence.parts.has_route() && sentence.at < tokens.len() {
        match sentence.read_phrase() {
            Continue(length) => sentence.at += length,
            Break(End::Remark(length)) => return (Clause::Remark, sentence.at + length),
            Break(End::Stop) => break,
        }
    }
    // `From A to C with 3 disks`.
    if matches!(sentence.rest(), [Through, _, Summary, ..]) && !sentence.parts.has_plate_noun {
        return (Clause::Remark, sentence.at + title::length(sentence.rest()));
    }
    while sentence.parts.has_route()
        && let Some(length) = sentence.read_afterthought()
    {
        sentence.at += length;
    }
    (sentence.parts.into_clause(context.after_remark), sentence.at)
}

/// How a sentence ends short of a move.
enum End {
    Stop,
    /// It is a remark, with so many tokens more.
    Remark(usize),
}

struct Sentence<'a> {
    tokens: &'a [Token],
    at: usize,
    context: Context,
    layout: &'a mut Layout,
    parts: Parts,
}

impl<'a> Sentence<'a> {
    fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    /// Takes in the next phrase, and gives its length.
    fn read_phrase(&mut self) -> ControlFlow<End, usize> {
        let rest = self.rest();
        let may_be_remark = self.parts.may_be_remark();
        if may_be_remark && self.at > 0 && stacks::read(rest, self.context.nested).is_some() {
            return Break(End::Remark(0));
        }
        match *rest {
            // The next move begins, so this one names no peg to leave.
            [Verb, PlateNoun, ..] | [PlateNoun | StepNoun, Label(_) | Number(_), ..]
                if self.parts.has_plate_and_target() =>
            {
                return Break(End::Stop);
            }
            // `Move disks 1 from A to C`.
            [Summary, Label(Name::Digit(_)) | Number(_), From, ..] if self.parts.has_verb => {
                return Continue(self.read_plate());
            }
            [Summary | Prompt, ..] if may_be_remark => {
                return Break(End::Remark(title::length(rest)));
            }
            // `Move the tower from A to C`, and `a 3-disk tower`.
            [PegNoun, From | To, ..] | [Dash, PlateNoun, Prose | PegNoun | Summary, ..]
                if may_be_remark && !self.parts.has_candidate() =>
            {
                return Break(End::Remark(title::length(rest)));
            }
            [Colon, ..] if self.parts.is_heading(rest.len() == 1) => return Break(End::Remark(1)),
            [Stop, ..] if !self.parts.take_list_marker() => return Break(End::Stop),
            [Close(Bracket::Curly), ..] => return Break(End::Stop),
            [Open(_), ..] => self.context.nested = true,
            [Verb, ..] => self.parts.has_verb = true,
            [Denial, ..] => self.parts.denied = true,
            [Prose | Summary | Prompt | Empty, ..] => self.parts.prose += 1,
            [PlateNoun, ..] => return Continue(self.read_plate()),
            [Shaft, ..] => return Continue(self.read_plate_on_arrow()),
            [StepNoun, ..] => {
                self.parts.has_step = true;
                return Continue(phrase::step_length(rest));
            }
            [Through, ..] => return Continue(phrase::through_length(rest).unwrap_or(1)),
            [From | To | Arrow | BackArrow, ..] => return Continue(self.read_marked_peg()),
            [Dash, ..] if self.is_dash_a_link() => return Continue(self.read_marked_peg()),
            [PegNoun, Label(_) | Open(_), ..] | [Label(_) | Number(_), ..] => {
                return Continue(self.read_value());
            }
            _ => {}
        }
        Continue(1)
    }

    fn read_plate(&mut self) -> usize {
        self.parts.has_plate_noun = true;
        if let Some((plate, length)) = phrase::number(&self.rest()[1..]) {
            // The number in `3: disk 1 to 2` is a step, unless it is called a peg.
            if self.parts.plate.is_none() && !self.tokens[..self.at].contains(&PegNoun) {
                self.parts.rule_out_number_as_peg();
            }
            self.parts.denied |= self.parts.plate.replace(plate).is_some();
            return 1 + length;
        }
        // `Move 1 disk` counts plates, and names none.
        if self.at > 0 && self.tokens[self.at - 1].number() == Some(1) {
            self.parts.take_candidate();
        }
        1
    }

    /// The `--2` of `A --2--> C`.
    fn read_plate_on_arrow(&mut self) -> usize {
        let label = self.rest().split(|&token| token == Arrow).next().unwrap_or_default();
        let plate = label.iter().find_map(|token| token.number());
        self.parts.denied |= self.parts.plate.is_some();
        self.parts.plate = plate;
        label.len()
    }

    /// A dash joins two pegs of one kind. Anywhere else it only sets things apart.
    fn is_dash_a_link(&self) -> bool {
        let after = &self.rest()[1..];
        let before = self.at.checked_sub(1).and_then(|at| self.tokens[at].label());
        let (Some(from), Some((to, length))) = (before, phrase::peg(after, false)) else {
            return false;
        };
        let starts_a_move = matches!(after[length..], [To | Arrow | BackArrow, ..]);
        from.is_like(to)
            && !starts_a_move
            && (self.parts.has_candidate() || self.parts.from.is_some())
    }

    /// `from A`, `to C`, `-> C` or `<- A`.
    fn read_marked_peg(&mut self) -> usize {
        let rest = self.rest();
        let marker = rest[0];
        let lead = 1 + usize::from(matches!(rest[1..], [Colon, ..]));
        let after = &rest[lead..];
        // A program that writes `from source 1` writes `to target 3` too.
        let greedy = marker == From || self.parts.pegs_have_roles;
        let Some((peg, length)) = phrase::peg(after, greedy) else {
            return self.read_missing_peg(lead);
        };
        let next = after[length..].iter().find(|token| !matches!(token, Separator(_)));
        let parts = &mut self.parts;
        parts.pegs_have_roles |= phrase::plain_peg(after).is_some_and(|(_, plain)| plain < length);
        parts.has_from_word |= marker == From;
        match (marker, next) {
            (From, _) => parts.denied |= parts.from.replace(peg).is_some(),
            // In `Disk 1 -> A to C` the arrow only sets things apart.
            (Arrow, Some(To | Arrow)) if parts.from.is_none() && !parts.has_candidate_like(peg) => {
                return 1;
            }
            (BackArrow, _) => (parts.to, parts.from) = (parts.take_candidate_peg(), Some(peg)),
            (To, Some(From)) if parts.from.is_none() => parts.to = Some(peg),
            // In `the disk on A to C` the first peg turns out to be the one left.
            _ => {
                parts.from = parts.from.or(parts.to).or_else(|| parts.take_candidate_peg());
                parts.to = Some(peg);
            }
        }
        if marker != From && !parts.has_route() && next != Some(&From) && !parts.has_plate_noun {
            parts.note_unknown_before(self.tokens, self.at);
        }
        let link = if matches!(marker, From | To) { Link::Words } else { Link::Arrow };
        parts.link.get_or_insert(link);
        lead + length
    }

    /// A `from`, `to` or arrow with no known peg after it.
    fn read_missing_peg(&mut self, lead: usize) -> usize {
        let rest = self.rest();
        let name = lead + usize::from(matches!(rest[lead..], [PegNoun, ..]));
        let parts = &mut self.parts;
        match rest[name..] {
            // `on to C` and `-> to C` are one marker, and `-> Move` is a bullet.
            [To | Arrow, ..] if rest[0] != From && name == 1 => return 1,
            [Verb | PlateNoun | From, ..]
                if parts.from.is_none() && !parts.has_named_candidate() =>
            {
                return 1;
            }
            [Prose | Number(_), ..] => {
                if rest[0] != From && parts.from.is_none() {
                    parts.note_unknown_before(self.tokens, self.at);
                }
                parts.unknown_pegs += 1;
                parts.first_unknown.get_or_insert(self.at + name);
                parts.has_marker = true;
                parts.has_arrow |= matches!(rest[0], Arrow | BackArrow);
                return name + 1;
            }
            _ => {}
        }
        parts.has_marker = true;
        parts.dangling = true;
        name
    }

    /// A peg or number with nothing before it to say what it is.
    fn read_value(&mut self) -> usize {
        let rest = self.rest();
        if let Some(length) = self.read_field() {
            return length;
        }
        if phrase::is_article(rest) {
            return 1;
        }
        if phrase::is_step_of_total(rest) {
            return 3;
        }
        let mut length = 1;
        if self.parts.prose == 0 && self.parts.link.is_none() && rest[0].is_value() {
            match self.layout.read_row(rest) {
                Ok((row, length)) => {
                    let previous = self.at.checked_sub(1).map(|at| self.tokens[at]);
                    let in_array =
                        previous.or(self.context.previous) == Some(Open(Bracket::Square));
                    let closed = rest.get(length) == Some(&Close(Bracket::Square));
                    self.parts.take_row(row, in_array && closed);
                    return length;
                }
                Err(values) => length = values,
            }
        }
        if length == 1
            && let Some((label, length)) = phrase::peg(rest, false)
        {
            self.parts.add_value(Label(label));
            return length;
        }
        let values = rest[..length].iter().filter(|token| token.is_value());
        values.for_each(|&value| self.parts.add_value(value));
        length
    }

    /// `source: A` or `target=2`.
    fn read_field(&mut self) -> Option<usize> {
        let (marker, peg, length) = phrase::field(self.rest())?;
        self.parts.has_from_word |= marker == From;
        match marker {
            From => self.parts.denied |= self.parts.from.replace(peg).is_some(),
            To => self.parts.denied |= self.parts.to.replace(peg).is_some(),
            _ => {}
        }
        self.parts.link.get_or_insert(Link::Fields);
        Some(length)
    }

    /// Takes in what may follow the two pegs: a through peg, the plate or the step.
    fn read_afterthought(&mut self) -> Option<usize> {
        let rest = self.rest();
        let gap = usize::from(matches!(rest, [Separator(_) | Open(_) | Colon | Dash, ..]));
        let length = match rest[gap..] {
            [Through] => {
                self.parts.dangling = true;
                1
            }
            [Through, PlateNoun, ..] => 1,
            [Through, ..] => phrase::through_length(&rest[gap..])?,
            // `From A to C move disk 1`.
            [Verb, PlateNoun, ..] if self.parts.lacks_verb_and_plate() => {
                self.parts.has_verb = true;
                1
            }
            [PlateNoun, ref after @ ..] if self.parts.plate.is_none() => {
                let (plate, length) = phrase::number(after)?;
                (self.parts.plate, self.parts.has_plate_noun) = (Some(plate), true);
                1 + length
            }
            [number, ref after @ ..] if matches!(rest[0], Open(_)) && number.number().is_some() => {
                let total = phrase::total(after);
                let [Close(_), next @ ..] = &after[total..] else { return None };
                // `[2] A -> B` starts the next move.
                if next.first().is_some_and(|next| !next.is_punctuation()) {
                    return None;
                }
                if !self.parts.has_candidate() && total == 0 {
                    self.parts.add_value(number);
                }
                total + 2
            }
            [number] if rest[0] == Colon && number.number().is_some() => {
                self.parts.add_value(number);
                1
            }
            [number] | [number, Separator(b'|')]
                if number.number().is_some()
                    && !self.context.after_move
                    && self.parts.may_end_with_plate(rest[0]) =>
            {
                self.parts.add_value(number);
                rest.len() - gap
            }
            [PegNoun] => 1,
            _ => phrase::field(&rest[gap..]).filter(|&(marker, ..)| marker == Through)?.2,
        };
        Some(gap + length)
    }
}
