//! Writes down a list's moves as they are found, and what the whole list must settle.

use std::mem;

use super::error::{ListError, Problem};
use super::tape::{Entry, Tape};
use super::template::{Part, Template};
use super::vocabulary::{self, NamedPeg};
use super::{naming::Label, states::States, token::Token};
use crate::quoting::{ending, excerpt};
use crate::{options::Request, puzzle::MAX_PLATES};

/// Six pegs, each in a few grammatical cases.
const MOST_LABELS: usize = 32;

/// The tokens for a move's plate, from and to. A line that only lifts a plate has no `to`.
type Slots<'a> = [Option<&'a Token<'a>>; 3];

/// The same as a plate's number and the places of two labels.
type Values = [Option<u8>; 3];

#[derive(Default)]
pub(super) struct Transcript {
    pub tape: Tape,
    pub states: States,
    /// The main one first.
    pub templates: Vec<Template>,
    pub labels: Vec<Label>,
    pub moves: usize,
    /// The labels of the first move and of the last.
    pub ends: Option<[[u8; 2]; 2]>,
    /// The smallest and the largest number that a plate was given.
    pub plates: Option<(u8, u8)>,
    /// The fewest lines from one move to the next.
    pub least_gap: u64,
    pub skipped_lines: u64,
    /// What each [`Entry::Stray`] is, if it falls within a game.
    pub strays: Vec<ListError>,
    /// The error to give if no move is ever found.
    pub stranger: Option<ListError>,
    /// The first line that is only an unset value, which `print(hanoi(3))` gives after the moves.
    pub lone_unset: Option<ListError>,
    pub has_pattern: bool,
    move_limit: usize,
    plate_names: Vec<String>,
    /// The line of the last move, and how many lines were skipped before it.
    last: (u64, u64),
    moves_after_text: usize,
    stray_since_move: bool,
    /// The plate and the peg of a move that the next line will finish, and the error if not.
    lifted: Option<(Option<u8>, u8, ListError)>,
    /// Where plates have lines of their own: whether those follow their moves, and if not, the last.
    plates_trail: Option<bool>,
    next_plate: Option<u8>,
}

impl Transcript {
    pub fn new(request: &Request) -> Self {
        // Wasted moves are numbered in 32 bits.
        let move_limit = request.move_limit.unwrap_or(1 << 25).min(u32::MAX as usize);
        let mut transcript = Self { move_limit, least_gap: u64::MAX, ..Self::default() };
        transcript.has_pattern = request.pattern.is_some();
        transcript.tape.texts = request.keep_lines.then(Vec::new);
        transcript
    }

    pub fn length(&self) -> usize {
        self.moves.max(self.states.changes)
    }

    pub fn check_length(&self, line: u64) -> Result<(), ListError> {
        let limit = self.move_limit;
        if self.length() > limit { Err(Problem::TooManyMoves(limit).at(line)) } else { Ok(()) }
    }

    /// Whether text comes before every other move, as in a trace, so that none is a surprise.
    pub fn is_chatty(&self) -> bool {
        self.moves_after_text > 1 && 2 * self.moves_after_text + 1 >= self.moves
    }

    pub fn pattern(&self) -> &str {
        self.templates.first().map_or("{from} -> {to}", |main| &main.pattern)
    }

    pub fn fragment(&self, text: &str, line: u64) -> ListError {
        let (text, number) = (excerpt(text), self.moves + 1);
        Problem::Fragment { text, number, pattern: excerpt(self.pattern()) }.at(line)
    }

    pub fn add_stray(&mut self, text: &str, line: u64, is_total: bool) {
        let is_first = !mem::replace(&mut self.stray_since_move, true);
        if let Some(number) = self.strays.len().try_into().ok().filter(|_| is_first) {
            self.strays.push(self.fragment(text, line));
            self.tape.push(Entry::Stray(number, is_total), line, String::new);
        }
    }

    pub fn add_move(&mut self, slots: Slots, text: &str, line: u64) -> Result<(), ListError> {
        let plate = slots[0].map(|it| it.number().unwrap_or_else(|| self.named_plate(it.text)));
        let plate = plate.map(|plate| self.plate(plate, line)).transpose()?;
        let mut label = |slot: usize| slots[slot].map(|peg| self.label(peg, line)).transpose();
        let values = [plate, label(1)?, label(2)?];
        self.add_values(values, text, line)
    }

    #[inline(always)]
    pub fn add_values(&mut self, values: Values, text: &str, line: u64) -> Result<(), ListError> {
        let [mut plate, mut from, to] = values;
        if from.or(to).is_none() {
            match *self.plates_trail.get_or_insert(self.moves > 0) {
                true => self.tape.name_last_plate(plate),
                false => self.next_plate = plate,
            }
            return Ok(());
        }
        match (self.lifted.take(), from) {
            (Some((.., unfinished)), Some(_)) => return Err(unfinished),
            (Some((lifted, peg, _)), None) if plate.or(lifted) == lifted.or(plate) => {
                (plate, from) = (plate.or(lifted), Some(peg));
            }
            (_, None) if self.templates[0].has(&Part::From) => {
                return Err(self.fragment(text, line));
            }
            _ => {}
        }
        let Some(to) = to else {
            self.lifted = from.map(|from| (plate, from, self.fragment(text, line)));
            return Ok(());
        };
        self.states.add_move();
        let plate = plate.or(self.next_plate.take());
        self.tape.push(Entry::Move { plate, from, to }, line, || ending(text));
        self.ends = from.map(|from| [self.ends.map_or([from, to], |ends| ends[0]), [from, to]]);
        let (last_line, skipped) = mem::replace(&mut self.last, (line, self.skipped_lines));
        if self.moves > 0 {
            self.least_gap = self.least_gap.min(line - last_line);
            self.moves_after_text += usize::from(self.skipped_lines > skipped);
        }
        (self.moves, self.stray_since_move) = (self.moves + 1, false);
        Ok(())
    }

    fn label(&mut self, token: &Token, line: u64) -> Result<u8, ListError> {
        let known = self.labels.iter().position(|it| it.is(token.text));
        let place = known.unwrap_or_else(|| {
            self.labels.push(Label { text: token.text.to_owned(), number: token.number(), line });
            self.labels.len() - 1
        });
        let unknown = || Problem::UnknownPeg(excerpt(token.text)).at(line);
        if place < MOST_LABELS { Ok(place as u8) } else { Err(unknown()) }
    }

    #[inline]
    pub fn plate(&mut self, number: u32, line: u64) -> Result<u8, ListError> {
        let plate = u8::try_from(number).unwrap_or(u8::MAX);
        let (least, most) = self.plates.get_or_insert((plate, plate));
        (*least, *most) = (plate.min(*least), plate.max(*most));
        if *most > MAX_PLATES - u8::from(*least == 0) {
            return Err(Problem::NoSuchPlate(number.max((*most).into())).at(line));
        }
        Ok(plate)
    }

    /// From a tower, plates first move in order of size, which numbers names that say nothing.
    fn named_plate(&mut self, name: &str) -> u32 {
        let place = self.plate_names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.plate_names.push(name.to_owned());
            self.plate_names.len() - 1
        });
        let told = |name: &str| match (name.as_bytes(), vocabulary::peg(name)) {
            (&[letter @ (b'A'..=b'H' | b'a'..=b'h')], _) => Some(letter % 32 - 1),
            (_, Some(NamedPeg::Nth(place))) => {
                Some(place).filter(|_| self.plate_names[0].len() > 1)
            }
            _ => None,
        };
        told(&self.plate_names[0]).and(told(name)).map_or(place as u32, u32::from) + 1
    }

    pub fn finish(mut self) -> Result<Self, ListError> {
        self.states.skip_rows();
        self.skipped_lines += self.states.skipped_lines;
        self.lifted.take().map_or(Ok(()), |(.., unfinished)| Err(unfinished))?;
        let is_after_moves = |it: &ListError| self.length() > 0 && it.line() > Some(self.last.0);
        self.lone_unset.clone().filter(|it| !is_after_moves(it)).map_or(Ok(()), Err)?;
        let problem = match (&self.states.first, self.states.first_partial) {
            _ if self.moves > 0 => return Ok(self),
            _ if self.has_pattern => Problem::NothingFits(excerpt(self.pattern())),
            (Some(_), Some(line)) => return Err(Problem::BadState("lacks a peg").at(line)),
            (Some(_), None) if self.states.boards > 1 => return Ok(self),
            (Some(_), None) => Problem::Nothing("shows only one board"),
            (None, _) if self.skipped_lines == 0 => Problem::Nothing("is empty"),
            (None, _) => Problem::NoMove,
        };
        Err(self.states.fault.or(self.stranger).unwrap_or(problem.into()))
    }
}
