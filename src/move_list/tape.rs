//! A list's moves and boards in a few bytes each, kept from reading until judging.

use crate::puzzle::Plate;

/// Cells are kept in blocks, so that growing copies nothing and judging frees as it goes.
const BLOCK: usize = 1 << 15;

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
    blocks: Vec<Vec<Cell>>,
    pub end: Cursor,
    /// The text of each entry, if it is kept.
    pub texts: Option<Vec<String>>,
}

impl Tape {
    #[inline(always)]
    pub fn push(&mut self, entry: Entry, line: u64, text: impl FnOnce() -> String) {
        let mut gap = line.saturating_sub(self.end.line);
        self.end.line += gap;
        while gap > u16::MAX.into() {
            self.push_cell(Entry::Gap, u16::MAX);
            gap -= u64::from(u16::MAX);
        }
        self.push_cell(entry, gap as u16);
        if let Some(texts) = &mut self.texts {
            texts.resize(self.end.index - 1, String::new());
            texts.push(text());
        }
    }

    #[inline(always)]
    fn push_cell(&mut self, entry: Entry, lines_on: u16) {
        if self.end.index.is_multiple_of(BLOCK) {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        self.blocks[self.end.index / BLOCK].push((entry, lines_on.to_le_bytes()));
        self.end.index += 1;
    }

    /// The entry at `cursor`, which moves past it.
    #[inline]
    pub fn next(&self, cursor: &mut Cursor) -> Option<Entry> {
        let &(entry, lines_on) =
            self.blocks.get(cursor.index / BLOCK)?.get(cursor.index % BLOCK)?;
        cursor.index += 1;
        cursor.line += u64::from(u16::from_le_bytes(lines_on));
        Some(entry)
    }

    /// Each move from `cursor` on, with its line.
    pub fn moves(&self, mut cursor: Cursor) -> impl Iterator<Item = (Entry, u64)> + Clone {
        let entries = std::iter::from_fn(move || Some((self.next(&mut cursor)?, cursor.line)));
        entries.filter(|(entry, _)| matches!(entry, Entry::Move { .. }))
    }

    pub fn forget_before(&mut self, cursor: Cursor) {
        let passed = self.blocks[..cursor.index / BLOCK].iter_mut().rev();
        passed.take_while(|block| !block.is_empty()).for_each(|block| *block = Vec::new());
    }
}
