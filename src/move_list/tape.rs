//! A list's moves and boards in a few bytes each, kept from reading until judging.

use crate::puzzle::Plate;

/// Pegs are the places of their labels, and plates are numbered as the list numbers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    /// With no peg to leave, it is from wherever the plate is.
    Move { plate: Option<u8>, from: Option<u8>, to: u8 },
    /// A board that the list shows, told by a plate that is somewhere new. If more are,
    /// entries that are not `last` come before it.
    Shift { plate: Plate, to: u8, last: bool },
    /// The list's first board, or one that is the same as the one before.
    Unchanged,
    /// A board that begins another game, with a tower.
    Restart { plates: u8, on: u8 },
    /// The list's boards stop making sense here.
    Fault,
    /// Text that is a broken move within a game, and a title outside one. It has this number,
    /// and says whether it may be a total, which can also end an unfinished game.
    Stray(u8, bool),
    /// Text before a move on the same line.
    Heading,
    /// It only carries lines, across a gap too long for one cell.
    Gap,
}

/// An entry, and how many lines on from the last it is.
type Cell = (Entry, [u8; 2]);

const _: () = assert!(size_of::<Cell>() == 7);

/// A place on the tape, and the line of the entry before it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cursor {
    pub index: usize,
    pub line: u64,
}

#[derive(Debug, Default)]
pub(super) struct Tape {
    cells: Vec<Cell>,
    last_line: u64,
    /// The text of each entry, if it is kept.
    pub texts: Option<Vec<String>>,
}

impl Tape {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry, line: u64, text: impl FnOnce() -> String) {
        let (gap, most) = (line.saturating_sub(self.last_line), u64::from(u16::MAX));
        self.last_line += gap;
        self.cells.extend((0..gap / most).map(|_| (Entry::Gap, u16::MAX.to_le_bytes())));
        self.cells.push((entry, ((gap % most) as u16).to_le_bytes()));
        if let Some(texts) = &mut self.texts {
            texts.resize(self.cells.len() - 1, String::new());
            texts.push(text());
        }
    }

    pub fn name_last_plate(&mut self, named: Option<u8>) {
        if let Some((Entry::Move { plate, .. }, _)) = self.cells.last_mut() {
            *plate = plate.or(named);
        }
    }

    /// The entry at `cursor`, which moves past it.
    #[inline]
    pub fn next(&self, cursor: &mut Cursor) -> Option<Entry> {
        let &(entry, lines_on) = self.cells.get(cursor.index)?;
        cursor.index += 1;
        cursor.line += u64::from(u16::from_le_bytes(lines_on));
        Some(entry)
    }

    /// Each move from `cursor` on, with its line.
    pub fn moves(&self, mut cursor: Cursor) -> impl Iterator<Item = (Entry, u64)> + Clone {
        let entries = std::iter::from_fn(move || Some((self.next(&mut cursor)?, cursor.line)));
        entries.filter(|(entry, _)| matches!(entry, Entry::Move { .. }))
    }
}
