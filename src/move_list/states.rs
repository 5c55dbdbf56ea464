//! Gathers a list's stacks into boards, and tapes how each differs from the one before.

use std::mem;

use super::error::{ListError, Problem};
use super::stacks::{Stack, Style};
use super::tape::{Entry, Tape};
use crate::puzzle::{MAX_PLATES, Plate};
use crate::quoting::excerpt;

/// The first board that a list shows.
pub(super) struct FirstState {
    /// The stack that holds each plate, smallest first.
    pub places: Vec<u8>,
    pub line: u64,
    /// No move comes before it.
    pub is_start: bool,
    /// It has one plate 0. Any more zeros would be padding.
    from_zero: bool,
}

struct PegRow {
    peg: usize,
    plates: Stack,
    line: u64,
}

#[derive(Default)]
pub(super) struct States {
    pub style: Option<Style>,
    /// Only the first board is heeded.
    pub skips_boards: bool,
    pub first: Option<FirstState>,
    pub boards: usize,
    /// How many boards differed from the one before.
    pub changes: usize,
    /// What the tape's [`Entry::Fault`] stands for. An illegal move before it matters more.
    pub fault: Option<ListError>,
    /// The first line where only some pegs were shown.
    pub first_partial: Option<u64>,
    /// The lines of stacks that made no board.
    pub skipped_lines: u64,
    rows: Vec<PegRow>,
    places: Vec<u8>,
    /// Whether stacks are listed from the top down, once one has shown it.
    top_first: Option<bool>,
    moves_since: usize,
}

impl States {
    pub fn add_stack(&mut self, peg: Option<usize>, plates: Stack, line: u64, tape: &mut Tape) {
        if self.rows.iter().any(|row| Some(row.peg) == peg) {
            self.skip_rows();
        }
        self.rows.push(PegRow { peg: peg.unwrap_or(self.rows.len()), plates, line });
        if self.style.as_ref().is_some_and(|style| self.rows.len() < style.peg_count()) {
            return;
        }
        if self.fault.is_some() || self.skips_boards && self.boards > 0 {
            return self.skip_rows();
        }
        let rows = mem::take(&mut self.rows);
        self.boards += 1;
        if let Err(problem) = self.tape_board(&rows, tape)
            && !self.skips_boards
        {
            self.fault = Some(problem.at(rows[0].line));
            tape.push(Entry::Fault, rows[0].line, String::new);
        }
    }

    /// Whether the tape holds boards.
    pub fn are_heeded(&self) -> bool {
        self.first.is_some() && !self.skips_boards
    }

    pub fn add_move(&mut self) {
        self.skip_rows();
        self.moves_since += 1;
    }

    /// Gives up the stacks that have not made a board yet.
    #[inline(always)]
    pub fn skip_rows(&mut self) {
        if let Some(row) = self.rows.first() {
            self.first_partial = self.first_partial.or(self.fault.is_none().then_some(row.line));
            self.skipped_lines += self.rows.chunk_by(|a, b| a.line == b.line).count() as u64;
            self.rows.clear();
        }
    }

    fn tape_board(&mut self, rows: &[PegRow], tape: &mut Tape) -> Result<(), Problem> {
        let zeros = || rows.iter().flat_map(|row| &row.plates).filter(|&&plate| plate == 0).count();
        let from_zero = self.first.as_ref().map_or_else(|| zeros() == 1, |first| first.from_zero);
        let (places, line) = (places_in(rows, from_zero)?, rows[0].line);
        let moves = mem::take(&mut self.moves_since);
        let first = self.first.get_or_insert_with(|| {
            self.places.clone_from(&places);
            FirstState { places: places.clone(), line, is_start: moves == 0, from_zero }
        });
        if self.skips_boards {
            return Ok(());
        }
        let before = mem::replace(&mut self.places, places);
        let places = &self.places;
        let plates = Plate::up_to(MAX_PLATES).zip(places.iter().zip(&before));
        let shifts: Vec<_> = plates.filter(|(_, (now, before))| now != before).collect();
        let is_resized = places.len() != before.len();
        let tower = |places: &[u8]| places.iter().all(|&peg| peg == places[0]).then_some(places[0]);
        if let (Some(on), Some(end)) = (tower(places), tower(&before))
            && (moves == 0 && on != end && Some(on) == tower(&first.places))
            && (is_resized || shifts.len() > 1)
        {
            tape.push(Entry::Restart { plates: places.len() as u8, on }, line, String::new);
            self.changes += 1;
        } else if is_resized {
            return Err(Problem::BadState("has other pegs or plates than the first"));
        } else if shifts.len() > moves.max(1) {
            return Err(Problem::StateLeap);
        } else if shifts.is_empty() && (self.boards == 1 || moves > 0) {
            tape.push(Entry::Unchanged, line, String::new);
        } else {
            let stacks = rows.iter().map(|row| format!("{:?} ", row.plates));
            let text = || excerpt(&String::from_iter(stacks.clone()));
            for (count, &(plate, (&to, _))) in (1..).zip(&shifts) {
                tape.push(Entry::Shift { plate, to, last: count == shifts.len() }, line, text);
            }
            self.changes += usize::from(!shifts.is_empty());
        }
        // This comes last, since a move onto a smaller plate is illegal and not unreadable.
        self.check_order(rows, from_zero)
    }

    fn check_order(&mut self, rows: &[PegRow], from_zero: bool) -> Result<(), Problem> {
        for row in rows {
            let plates = plate_indices(row, from_zero);
            for (one, next) in plates.clone().zip(plates.skip(1)) {
                if *self.top_first.get_or_insert(one < next) != (one < next) {
                    return Err(Problem::BadState("has a plate on a smaller one"));
                }
            }
        }
        Ok(())
    }
}

fn places_in(rows: &[PegRow], from_zero: bool) -> Result<Vec<u8>, Problem> {
    let mut places = [None; MAX_PLATES as usize];
    let mut count = 0;
    for row in rows {
        for index in plate_indices(row, from_zero) {
            let place = places.get_mut(index).ok_or(Problem::BadState("has a plate past 64"))?;
            if place.replace(row.peg as u8).is_some() {
                return Err(Problem::BadState("has a plate twice"));
            }
            count += 1;
        }
    }
    let places: Option<Vec<_>> = places[..count.max(1)].iter().copied().collect();
    places.ok_or(Problem::BadState("lacks a plate"))
}

/// The row's plates, counted from 0, without padding.
fn plate_indices(row: &PegRow, from_zero: bool) -> impl Iterator<Item = usize> + Clone {
    let first = u32::from(!from_zero);
    row.plates.iter().filter_map(move |plate| plate.checked_sub(first)).map(|plate| plate as usize)
}
