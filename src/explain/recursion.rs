//! The recursive procedure, stopped at any line.

use super::place::IdealPlace;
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
    pub opened_at: u128,
}

impl Call {
    fn new(plates: u8, from: Peg, to: Peg, opened_at: u128) -> Self {
        Self { plates, from, to, line: Line::Enter, is_resuming: false, opened_at }
    }

    /// The call that moves the whole tower.
    pub fn outermost(place: IdealPlace) -> Self {
        Self::new(place.plates, place.from, place.to, 0)
    }

    /// How many moves it makes, with the calls inside it.
    pub fn moves(self) -> u128 {
        (1 << self.plates) - 1
    }

    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// The moves made once it has returned.
    pub fn ends_at(self) -> u128 {
        self.opened_at + self.moves()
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

    /// The number of the move that carries its own plate.
    fn carries_at(self) -> u128 {
        self.opened_at + (1 << self.plates >> 1)
    }

    /// The call that it makes to clear the way, and the one that rebuilds on its plate.
    pub(super) fn inner_calls(self) -> Option<[Self; 2]> {
        let plates = self.plates.checked_sub(1)?;
        Some([
            Self::new(plates, self.from, self.spare(), self.opened_at),
            Self::new(plates, self.spare(), self.to, self.carries_at()),
        ])
    }

    /// The call that its present line makes.
    fn inner(self) -> Option<Self> {
        let [clearing, rebuilding] = self.inner_calls()?;
        match self.line {
            Line::Clear if !self.is_resuming => Some(clearing),
            Line::Rebuild => Some(rebuilding),
            _ => None,
        }
    }
}

/// The calls in progress, outermost first. It is empty once the first call has returned.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stack(Vec<Call>);

impl Stack {
    /// At the line that made the latest move, or at the very first line.
    pub fn at(place: IdealPlace) -> Self {
        let moves = place.moves;
        let mut calls = Vec::new();
        let mut next = Some(Call::outermost(place));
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

    /// At the first line of `call`, if that call opens with the board at `place`.
    pub fn entering(call: Call, place: IdealPlace) -> Option<Self> {
        let is_entered = |present: Call| present.is(call) && present.line == Line::Enter;
        Self::all_at(place).find(|stack| stack.present().is_some_and(is_entered))
    }

    /// The innermost call, whose line is the one being run.
    pub fn present(&self) -> Option<Call> {
        self.0.last().copied()
    }

    pub fn line(&self) -> Option<Line> {
        self.present().map(|call| call.line)
    }

    /// How many calls are outside `call`, if it is in progress.
    pub fn depth_of(&self, call: Call) -> Option<usize> {
        let depth = usize::from(self.0.first()?.plates.checked_sub(call.plates)?);
        self.0.get(depth)?.is(call).then_some(depth)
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

impl IdealPlace {
    /// The move of the way that leads here.
    pub fn last_move(self) -> Option<Move> {
        Stack::at(self).calls().last()?.carried().filter(|_| self.moves > 0)
    }
}
