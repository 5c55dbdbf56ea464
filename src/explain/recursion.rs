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
}

/// A name in the code, which has a value in each call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    N,
    Fewer,
    From,
    To,
    Spare,
}

/// A call in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Call {
    pub plates: u8,
    pub from: Peg,
    pub to: Peg,
    pub line: Line,
    /// The call that its line made has returned, and it has yet to go on.
    pub is_resuming: bool,
    /// The moves made before it opened.
    opened_at: u128,
}

impl Call {
    fn new(plates: u8, from: Peg, to: Peg, opened_at: u128) -> Self {
        Self { plates, from, to, line: Line::Enter, is_resuming: false, opened_at }
    }

    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// The moves made once it has returned.
    pub fn ends_at(self) -> u128 {
        self.opened_at + (1 << self.plates) - 1
    }

    /// Whether the two are one call, at whatever lines.
    pub fn is(self, other: Self) -> bool {
        let identity = |call: Self| (call.plates, call.from, call.to, call.opened_at);
        identity(self) == identity(other)
    }

    /// The move that it makes itself.
    pub fn carried(self) -> Option<Move> {
        Some(Move::new(Plate::new(self.plates)?, self.from, self.to))
    }

    /// What `token` stands for on `line`, if this call ever gets there.
    pub fn value(self, line: Line, token: Token) -> Option<String> {
        if self.plates == 0 && !matches!(line, Line::Enter | Line::Test) {
            return None;
        }
        Some(match token {
            Token::N => self.plates.to_string(),
            Token::Fewer => self.plates.checked_sub(1)?.to_string(),
            Token::From => self.from.to_string(),
            Token::To => self.to.to_string(),
            Token::Spare => self.spare().to_string(),
        })
    }

    /// The number of the move that carries its own plate.
    fn carries_at(self) -> u128 {
        self.opened_at + (1 << self.plates >> 1)
    }

    /// The call that its present line makes.
    fn inner(self) -> Option<Self> {
        let (from, to, opened_at) = match self.line {
            Line::Clear if !self.is_resuming => (self.from, self.spare(), self.opened_at),
            Line::Rebuild => (self.spare(), self.to, self.carries_at()),
            _ => return None,
        };
        Some(Self::new(self.plates - 1, from, to, opened_at))
    }
}

/// The calls in progress, outermost first. It is empty once the first call has returned.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stack(Vec<Call>);

impl Stack {
    /// At the line that made the latest move, or at the very first line.
    pub fn at(place: IdealPlace) -> Self {
        let IdealPlace { plates, from, to, moves } = place;
        let mut calls = Vec::new();
        let mut next = Some(Call::new(plates, from, to, 0));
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
            Line::Clear => {}
            Line::Carry => call.line = Line::Rebuild,
            _ => self.return_from(self.0.len() - 1),
        }
        let caller = self.0.last_mut().filter(|call| call.is_resuming)?;
        (caller.line, caller.is_resuming) = (Line::Carry, false);
        caller.carried()
    }

    /// Takes the call at `depth` off the stack, with those inside it. It must have made its
    /// last move. Its caller stops short of making one.
    pub fn return_from(&mut self, depth: usize) {
        self.0.truncate(depth);
        match self.0.last_mut() {
            Some(caller) if caller.line == Line::Rebuild => caller.line = Line::Return,
            Some(caller) => caller.is_resuming = true,
            None => {}
        }
    }

    /// Each line that is reached with the board at `place`, in order.
    pub fn all_at(place: IdealPlace) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::at(place)), |stack| {
            let mut next = stack.clone();
            (next.step().is_none() && next != *stack).then_some(next)
        })
    }

    /// One line earlier, unless that is before the move that led to `place`.
    pub fn before(&self, place: IdealPlace) -> Option<Self> {
        Self::all_at(place).take_while(|earlier| earlier != self).last()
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
