//! Gathers a list's stacks into boards, and tapes how each differs from the one before.

use std::mem;

use super::{
    ListError,
    error::Problem,
    label::{Label, LabelId, Labels},
    tape::{Entry, Tape},
};
use crate::puzzle::{MAX_PEGS, MAX_PLATES, MIN_PEGS, Plate};

/// The first board that a list shows.
#[derive(Debug)]
pub(super) struct FirstState {
    /// Where each plate is, smallest first.
    pub places: Vec<LabelId>,
    pub pegs: u8,
    pub line: u64,
    /// No move comes before it.
    pub is_start: bool,
    /// It has one plate 0. Any more zeros would be padding.
    from_zero: bool,
}

#[derive(Debug)]
struct Row {
    label: Label,
    plates: Vec<u8>,
    line: u64,
}

#[derive(Debug, Default)]
pub(super) struct States {
    pub labels: Labels,
    pub first: Option<FirstState>,
    /// How many boards differed from the one before.
    pub changes: usize,
    /// What the tape's [`Entry::Fault`] stands for. An illegal move before it matters more.
    pub fault: Option<ListError>,
    /// The first line where only some pegs were shown.
    pub first_partial: Option<u64>,
    /// The lines of stacks that made no whole board.
    pub skipped_lines: u64,
    rows: Vec<Row>,
    places: Vec<LabelId>,
    /// Whether stacks are listed from the top down, once one has shown it.
    top_first: Option<bool>,
    moves_since: usize,
}

impl States {
    pub(super) fn add_stack(&mut self, label: Label, plates: &[u8], line: u64, tape: &mut Tape) {
        if self.rows.iter().any(|row| row.label == label || !row.label.is_like(label)) {
            self.end_board(tape);
        }
        self.rows.push(Row { label, plates: plates.to_vec(), line });
    }

    /// To be called before a move is taped.
    pub(super) fn add_move(&mut self, tape: &mut Tape) {
        self.end_board(tape);
        self.moves_since += 1;
    }

    pub(super) fn end_board(&mut self, tape: &mut Tape) {
        let Some(line) = self.rows.first().map(|row| row.line) else { return };
        let rows = mem::take(&mut self.rows);
        if rows.len() < MIN_PEGS.into() {
            self.skipped_lines += rows.chunk_by(|a, b| a.line == b.line).count() as u64;
            // `Start:` is a heading as often as it is an empty peg.
            if rows.iter().any(|row| !row.label.is_word() || !row.plates.is_empty()) {
                self.first_partial.get_or_insert(line);
            }
        } else if self.fault.is_none()
            && let Err(problem) = self.tape_board(&rows, line, tape)
        {
            self.fault = Some(problem.at(line));
            tape.push(Entry::Fault, line);
        }
    }

    fn tape_board(&mut self, rows: &[Row], line: u64, tape: &mut Tape) -> Result<(), Problem> {
        let zeros = || rows.iter().flat_map(|row| &row.plates).filter(|&&plate| plate == 0).count();
        let from_zero = self.first.as_ref().map_or_else(|| zeros() == 1, |first| first.from_zero);
        let places = self.places_in(rows, from_zero)?;
        let moves = mem::take(&mut self.moves_since);
        let is_first = self.first.is_none();
        let first = self.first.get_or_insert_with(|| {
            self.places.clone_from(&places);
            let pegs = rows.len() as u8;
            FirstState { places: places.clone(), pegs, line, is_start: moves == 0, from_zero }
        });
        if rows.len() != usize::from(first.pegs) || places.len() != first.places.len() {
            return Err(Problem::BadState("has other pegs or plates than the first"));
        }

        let shifts: Vec<(Plate, LabelId)> = Plate::up_to(MAX_PLATES)
            .zip(places.iter().zip(&self.places))
            .filter_map(|(plate, (&now, &before))| (now != before).then_some((plate, now)))
            .collect();
        if shifts.len() > moves.max(1) {
            return Err(Problem::StateLeap);
        }
        for (count, &(plate, to)) in (1..).zip(&shifts) {
            tape.push(Entry::Shift { plate, to, last: count == shifts.len() }, line);
        }
        if shifts.is_empty() && (is_first || moves > 0) {
            tape.push(Entry::Unchanged, line);
        }
        self.changes += usize::from(!shifts.is_empty());
        self.places = places;
        // This comes last, since a move onto a smaller plate is illegal and not unreadable.
        self.check_order(rows, from_zero)
    }

    fn places_in(&mut self, rows: &[Row], from_zero: bool) -> Result<Vec<LabelId>, Problem> {
        if rows.len() > MAX_PEGS.into() {
            return Err(Problem::BadState("has more than 6 pegs"));
        }
        let mut places = [None; MAX_PLATES as usize];
        let mut count = 0;
        for row in rows {
            let id = self.labels.id(row.label, row.line);
            for index in plate_indices(row, from_zero) {
                let place =
                    places.get_mut(index).ok_or(Problem::BadState("has a plate past 64"))?;
                if place.replace(id).is_some() {
                    return Err(Problem::BadState("has a plate twice"));
                }
                count += 1;
            }
        }
        let places: Option<Vec<_>> = places[..count.max(1)].iter().copied().collect();
        places.ok_or(Problem::BadState("lacks a plate"))
    }

    fn check_order(&mut self, rows: &[Row], from_zero: bool) -> Result<(), Problem> {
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

/// The row's plates, counted from 0, without padding.
fn plate_indices(row: &Row, from_zero: bool) -> impl Iterator<Item = usize> + Clone {
    let first = u8::from(!from_zero);
    row.plates.iter().filter_map(move |plate| plate.checked_sub(first)).map(usize::from)
}
