//! Decides what the numbers in a list's moves are: steps, or plates from 0 or from 1.

use super::{
    ListError,
    error::Problem,
    grammar::{Link, Written},
    tape::Number,
};
use crate::puzzle::{MAX_PLATES, Plate};

/// The numbers of one kind that a list has held.
#[derive(Debug, Default, Clone, Copy)]
struct Tally {
    count: u64,
    zero: bool,
    /// The largest, and its line.
    largest: (u64, u64),
}

impl Tally {
    fn add(&mut self, number: u64, line: u64) -> u8 {
        self.count += 1;
        self.zero |= number == 0;
        if number > self.largest.0 || self.count == 1 {
            self.largest = (number, line);
        }
        u8::try_from(number).unwrap_or(u8::MAX)
    }
}

/// Gathers the evidence, move by move.
#[derive(Debug, Default)]
pub(super) struct Numbers {
    moves: u64,
    plates: Tally,
    leading: Tally,
    last_leading: Option<u64>,
    /// How many leading numbers were one more than the one before.
    rises: u64,
    /// How many were the move's own number, counting from 0 and from 1.
    in_step: [u64; 2],
    /// How many moves had a 2 between their pegs, as in `A2C`.
    infix_twos: u64,
}

impl Numbers {
    pub(super) fn add(&mut self, written: Written, line: u64) -> Number {
        let index = self.moves;
        self.moves += 1;
        self.infix_twos += u64::from(written.form.link == Link::Infix && written.plate == Some(2));
        match (written.plate, written.leading) {
            (Some(plate), _) => Number::Plate(self.plates.add(plate, line)),
            (None, Some(number)) => {
                let last = self.last_leading.replace(number);
                self.rises += u64::from(last.is_some() && last == number.checked_sub(1));
                self.in_step[0] += u64::from(number == index);
                self.in_step[1] += u64::from(number == index + 1);
                Number::Leading(self.leading.add(number, line))
            }
            (None, None) => Number::Absent,
        }
    }

    pub(super) fn settle(&self) -> Result<Numbering, ListError> {
        // Steps still count up where a line was lost or doubled. Plates never rise so often.
        let mostly_rises = self.rises >= 3 && 2 * self.rises > self.leading.count;
        let leading_is_plate = !self.in_step.contains(&self.leading.count) && !mostly_rises;
        let leading = if leading_is_plate { self.leading } else { Tally::default() };

        let two_means_to = self.infix_twos == self.moves && self.moves > 0;
        let plates = if two_means_to { Tally::default() } else { self.plates };

        let from_zero = plates.zero || leading.zero;
        let (largest, line) = plates.largest.max(leading.largest);
        if largest > u64::from(MAX_PLATES - u8::from(from_zero)) {
            return Err(Problem::NoSuchPlate(largest).at(line));
        }
        Ok(Numbering {
            leading_is_plate,
            two_means_to,
            from_zero,
            largest: Plate::new(largest as u8 + u8::from(from_zero)),
            names_every_plate: plates.count + leading.count == self.moves,
        })
    }
}

/// What the numbers of a whole list turned out to mean.
#[derive(Debug, Clone, Copy)]
pub(super) struct Numbering {
    leading_is_plate: bool,
    two_means_to: bool,
    from_zero: bool,
    /// The largest plate that a move names.
    pub largest: Option<Plate>,
    pub names_every_plate: bool,
}

impl Numbering {
    pub(super) fn plate(self, number: Number) -> Option<Plate> {
        let number = match number {
            Number::Plate(_) if self.two_means_to => return None,
            Number::Plate(number) => number,
            Number::Leading(number) if self.leading_is_plate => number,
            Number::Leading(_) | Number::Absent => return None,
        };
        Plate::new(number + u8::from(self.from_zero))
    }

    pub(super) fn notes(self) -> impl Iterator<Item = String> {
        [
            (self.leading_is_plate, "The leading numbers do not count up, so they are plates."),
            (self.two_means_to, "Every move has a 2 between its pegs, so it was read as \"to\"."),
            (self.from_zero, "The list counts plates from 0; here the smallest is plate 1."),
        ]
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, note)| note.to_owned())
    }
}
