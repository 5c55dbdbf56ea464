//! A list's moves and boards in six bytes each, kept from reading until judging.

use std::collections::VecDeque;

use super::label::LabelId;
use crate::puzzle::Plate;

/// Cells are kept in blocks, so that growing copies nothing and playing frees as it goes.
const BLOCK: usize = 1 << 15;

/// The number that a move was written with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    Absent,
    Plate(u8),
    /// A step or a plate: only the whole list tells.
    Leading(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Move {
        number: Number,
        from: LabelId,
        to: LabelId,
    },
    /// A move that names its plate, and no peg to leave.
    Delivery {
        number: Number,
        to: LabelId,
    },
    /// A board that the list shows, told by a plate that is somewhere new. If more are,
    /// entries that are not `last` come before it.
    Shift {
        plate: Plate,
        to: LabelId,
        last: bool,
    },
    /// The list's first board, or one that is the same as the one before.
    Unchanged,
    /// The list's boards stop making sense here.
    Fault,
}

#[derive(Debug, Clone, Copy)]
struct Cell {
    /// None only carries lines, across a gap too long for one cell.
    entry: Option<Entry>,
    lines_on: u16,
}

const _: () = assert!(size_of::<Cell>() == 6);

/// A queue of entries, each with its line.
#[derive(Debug, Default)]
pub(super) struct Tape {
    blocks: VecDeque<VecDeque<Cell>>,
    line_written: u64,
    line_read: u64,
}

impl Tape {
    pub(super) fn push(&mut self, entry: Entry, line: u64) {
        let mut gap = line.saturating_sub(self.line_written);
        self.line_written += gap;
        while gap > u16::MAX.into() {
            self.push_cell(Cell { entry: None, lines_on: u16::MAX });
            gap -= u64::from(u16::MAX);
        }
        self.push_cell(Cell { entry: Some(entry), lines_on: gap as u16 });
    }

    pub(super) fn pop(&mut self) -> Option<(Entry, u64)> {
        loop {
            let Some(cell) = self.blocks.front_mut()?.pop_front() else {
                self.blocks.pop_front();
                continue;
            };
            self.line_read += u64::from(cell.lines_on);
            if let Some(entry) = cell.entry {
                return Some((entry, self.line_read));
            }
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.blocks.iter().flatten().filter_map(|cell| cell.entry)
    }

    fn push_cell(&mut self, cell: Cell) {
        match self.blocks.back_mut() {
            Some(block) if block.len() < BLOCK => block.push_back(cell),
            _ => {
                let mut block = VecDeque::with_capacity(BLOCK);
                block.push_back(cell);
                self.blocks.push_back(block);
            }
        }
    }
}
