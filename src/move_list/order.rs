//! Notices bare numbers that are a game in some other order than plate, from, to.

use super::{
    ListError,
    error::Problem,
    grammar::{Link, Written},
    label::Label,
};

/// Fewer rows may fit another order by chance.
const FEWEST_ROWS: usize = 3;

/// So many tell the orders apart, and come before any plate too large to pass for a peg.
const MOST_ROWS: usize = 7;

/// Where the plate and the two pegs stand in a row, and the header that says so.
const OTHER_ORDERS: [([usize; 3], &str); 2] =
    [([2, 0, 1], "from, to, plate"), ([1, 0, 2], "from, plate, to")];

/// A list's first rows of three or four bare numbers.
#[derive(Debug, Default)]
pub(super) struct FirstRows {
    /// The last three numbers of each.
    rows: Vec<[u64; 3]>,
    line: u64,
    /// A move reads like `Move 1 to 3`, where the 1 may be meant as a plate.
    has_number_before_to: bool,
}

impl FirstRows {
    pub(super) fn add(&mut self, written: Written, line: u64) -> Result<(), ListError> {
        if !written.order_is_assumed {
            return Ok(());
        }
        if written.form.link == Link::Words {
            self.has_number_before_to |= written.from.is_some_and(Label::is_digit);
        } else if self.rows.len() < MOST_ROWS
            && let Some(number) = written.plate.or(written.leading)
            && let (Some(Label::Digit(from)), Label::Digit(to)) = (written.from, written.to)
        {
            if self.rows.is_empty() {
                self.line = line;
            }
            self.rows.push([number, from.into(), to.into()]);
            if self.rows.len() == MOST_ROWS {
                return self.check();
            }
        }
        Ok(())
    }

    /// Refuses rows that make no sense in the usual order, but do in another.
    pub(super) fn check(&self) -> Result<(), ListError> {
        let counts_up = self.rows.windows(2).all(|pair| pair[0][0] + 1 == pair[1][0]);
        if self.rows.len() < FEWEST_ROWS || counts_up || self.is_game_in([0, 1, 2]) {
            return Ok(());
        }
        if self.each_names_three_pegs() {
            return Err(Problem::ThreePegs.at(self.line));
        }
        match OTHER_ORDERS.into_iter().find(|&(order, _)| self.is_game_in(order)) {
            Some((_, header)) => Err(Problem::OtherOrder(header).at(self.line)),
            None => Ok(()),
        }
    }

    /// Whether no move contradicts those before it, whatever the start.
    fn is_game_in(&self, order: [usize; 3]) -> bool {
        let mut places: Vec<(u64, u64)> = Vec::new();
        self.rows.iter().all(|row| {
            let [plate, from, to] = order.map(|column| row[column]);
            let allows = |&(other, peg): &(u64, u64)| {
                if other == plate { peg == from } else { other > plate || peg != from && peg != to }
            };
            let is_legal = from != to && places.iter().all(allows);
            places.retain(|&(other, _)| other != plate);
            places.push((plate, to));
            is_legal
        })
    }

    fn each_names_three_pegs(&self) -> bool {
        [[0, 1, 2], [1, 2, 3]]
            .iter()
            .any(|pegs| self.rows.iter().all(|row| pegs.iter().all(|peg| row.contains(peg))))
    }

    /// Says which number was taken for which, if the list leaves that open.
    pub(super) fn note(&self) -> Option<String> {
        if self.has_number_before_to {
            let note = "The number before \"to\" was read as a peg; if it is a plate, \
                        write \"disk 1 to 3\".";
            return Some(note.to_owned());
        }
        let note = "Each row of numbers was read as ending with the peg left and the peg reached; \
                    a header such as \"from, to, plate\" sets another order.";
        (!self.rows.is_empty()).then(|| note.to_owned())
    }
}
