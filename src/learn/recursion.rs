//! The recursive procedure, stopped at any line.

use super::IdealPlace;
use crate::puzzle::{Move, Peg, Plate};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Enter,
    Test,
    Clear,
    Carry,
    Rebuild,
    Return,
}

impl Line {
    pub const ALL: [Self; 6] =
        [Self::Enter, Self::Test, Self::Clear, Self::Carry, Self::Rebuild, Self::Return];

    pub fn source(self) -> &'static str {
        match self {
            Self::Enter => "move(n, from, to, through):",
            Self::Test => "if n is 0: return",
            Self::Clear => "move(n − 1, from, through, to)",
            Self::Carry => "carry plate n: from → to",
            Self::Rebuild => "move(n − 1, through, to, from)",
            Self::Return => "return",
        }
    }
}

/// A call in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Call {
    pub plates: u8,
    pub from: Peg,
    pub to: Peg,
    pub line: Line,
    /// The moves made before it opened.
    opened_at: u128,
}

impl Call {
    pub fn through(self) -> Peg {
        self.from.third(self.to)
    }

    /// The moves made once it has returned.
    pub fn ends_at(self) -> u128 {
        self.opened_at + (1 << self.plates) - 1
    }

    pub fn phase(self) -> String {
        match self.line {
            Line::Test if self.plates == 0 => "returning at once".to_owned(),
            Line::Enter | Line::Test => "just called".to_owned(),
            Line::Clear => "clearing the way".to_owned(),
            Line::Carry => format!("carrying plate {}", self.plates),
            Line::Rebuild => "rebuilding on top".to_owned(),
            Line::Return => "returning".to_owned(),
        }
    }

    /// The number of the move that carries its own plate.
    fn carries_at(self) -> u128 {
        self.opened_at + (1 << self.plates >> 1)
    }

    /// The call that its present line makes.
    fn inner(self) -> Option<Self> {
        let (from, to, opened_at) = match self.line {
            Line::Clear => (self.from, self.through(), self.opened_at),
            Line::Rebuild => (self.through(), self.to, self.carries_at()),
            _ => return None,
        };
        Some(Self { plates: self.plates - 1, from, to, line: Line::Enter, opened_at })
    }
}

/// The calls in progress, outermost first. It is empty once the first call has returned.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stack(Vec<Call>);

impl Stack {
    /// At the line that made the latest move, or at the very first line.
    pub fn at(place: IdealPlace) -> Self {
        let IdealPlace { plates, from, to, moves } = place;
        let mut calls = Vec::new();
        let mut next = Some(Call { plates, from, to, line: Line::Enter, opened_at: 0 });
        while let Some(mut call) = next {
            call.line = match moves {
                0 => Line::Enter,
                _ if moves < call.carries_at() => Line::Clear,
                _ if moves == call.carries_at() => Line::Carry,
                _ => Line::Rebuild,
            };
            next = call.inner();
            calls.push(call);
        }
        Self(calls)
    }

    pub fn calls(&self) -> &[Call] {
        &self.0
    }

    pub fn line(&self) -> Option<Line> {
        self.0.last().map(|call| call.line)
    }

    /// Goes on one line, and gives the move if that line makes one.
    pub fn step(&mut self) -> Option<Move> {
        let call = self.0.last_mut()?;
        if let Some(inner) = call.inner() {
            self.0.push(inner);
            return None;
        }
        match call.line {
            Line::Enter => call.line = Line::Test,
            Line::Test if call.plates > 0 => call.line = Line::Clear,
            Line::Carry => call.line = Line::Rebuild,
            _ => return self.return_to_caller(),
        }
        None
    }

    fn return_to_caller(&mut self) -> Option<Move> {
        self.0.pop();
        let caller = self.0.last_mut()?;
        if caller.line == Line::Rebuild {
            caller.line = Line::Return;
            return None;
        }
        caller.line = Line::Carry;
        Some(Move::new(Plate::new(caller.plates)?, caller.from, caller.to))
    }
}

/// A row of a stack that may be too deep to show whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    /// The entry at this depth.
    Entry(usize),
    /// So many entries left out.
    Fold(usize),
}

/// At most `room` rows, of at least three, for a stack. The inner end gets the most, since
/// that is where things happen.
pub fn fold(depth: usize, room: usize) -> Vec<Row> {
    let room = room.max(3);
    if depth <= room {
        return (0..depth).map(Row::Entry).collect();
    }
    let outer = ((room - 1) / 3).max(1);
    let first_inner = depth - (room - 1 - outer);
    let fold = Row::Fold(first_inner - outer);
    (0..outer).map(Row::Entry).chain([fold]).chain((first_inner..depth).map(Row::Entry)).collect()
}
