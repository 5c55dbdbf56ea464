//! Writes down a list's clauses, and decides which doubtful ones may be skipped.

use super::{
    ListError,
    error::{Problem, excerpt},
    grammar::{Clause, Doubt, Link, Written},
    label::{Label, Labels},
    numbering::Numbers,
    order::FirstRows,
    states::States,
    tape::{Entry, Tape},
};
use crate::puzzle::MAX_PEGS;

/// Where a clause comes from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub line: u64,
    /// What to quote if it is at fault.
    pub text: &'a str,
}

/// How many plates a peg has given up, less those that it got back.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Draw {
    now: i64,
    pub deepest: i64,
}

#[derive(Debug, Default)]
pub(super) struct Transcript {
    pub tape: Tape,
    pub labels: Labels,
    pub numbers: Numbers,
    pub states: States,
    pub first_rows: FirstRows,
    /// For each label.
    pub draws: Vec<Draw>,
    pub moves: usize,
    pub has_json_triples: bool,
    pub skipped_lines: u64,
    move_limit: usize,
    last: Option<Written>,
    /// A first move that may be a title, with its line. The next move tells.
    held: Option<(Written, u64)>,
    /// The error to give if no move is ever found.
    stranger: Option<ListError>,
    /// The error to give if the first move names no peg to leave, and a later one does.
    half_move: Option<ListError>,
    /// The error to give if another move is.
    premature_total: Option<ListError>,
}

impl Transcript {
    pub(super) fn new(move_limit: usize) -> Self {
        // Wasted moves are numbered in 32 bits.
        Self { move_limit: move_limit.min(u32::MAX as usize), ..Self::default() }
    }

    pub(super) fn skip_lines(&mut self, lines: u64) {
        self.skipped_lines += lines;
    }

    pub(super) fn record(&mut self, clause: &Clause, source: Source<'_>) -> Result<(), ListError> {
        let line = source.line;
        match *clause {
            Clause::Move(written) => self.add_move(written, source)?,
            Clause::Stack(label, ref plates) => {
                self.release_held();
                self.states.add_stack(label, plates, line, &mut self.tape);
            }
            Clause::Board(ref stacks) => {
                self.release_held();
                for (place, plates) in (0..).zip(stacks) {
                    self.states.add_stack(Label::Place(place), plates, line, &mut self.tape);
                }
            }
            Clause::Doubtful(doubt) => self.weigh(doubt, source)?,
            Clause::Remark | Clause::Punctuation => {}
        }
        self.check_length().map_err(|problem| problem.at(line))
    }

    pub(super) fn finish(mut self) -> Result<Self, ListError> {
        self.release_held();
        self.states.end_board(&mut self.tape);
        self.check_length()?;
        self.first_rows.check()?;
        self.skipped_lines += self.states.skipped_lines;
        if self.moves > 0 {
            return Ok(self);
        }
        match self.states.first_partial {
            Some(line) if self.states.first.is_some() => {
                Err(Problem::BadState("lacks a peg").at(line))
            }
            _ if self.states.changes > 0 => Ok(self),
            _ => Err((self.states.fault.or(self.stranger)).unwrap_or(Problem::NoMove.into())),
        }
    }

    /// Whether the list's moves name their plates, and no pegs to leave.
    pub(super) fn has_deliveries(&self) -> bool {
        self.half_move.is_some()
    }

    fn check_length(&self) -> Result<(), Problem> {
        if self.moves.max(self.states.changes) > self.move_limit {
            return Err(Problem::TooManyMoves(self.move_limit));
        }
        Ok(())
    }

    fn add_move(&mut self, written: Written, source: Source<'_>) -> Result<(), ListError> {
        self.premature_total.take().map_or(Ok(()), Err)?;
        self.first_rows.add(written, source.line)?;
        let fragment = || Problem::Fragment(excerpt(source.text)).at(source.line);
        // A title such as `Solving from A to C` may head a list that names no pegs to leave.
        if written.from.is_none() && self.held.take_if(|held| held.1 < source.line).is_some() {
            self.skipped_lines += 1;
            self.last = None;
        }
        let Some(last) = self.last.replace(written) else {
            self.half_move = written.from.is_none().then(fragment);
            if written.may_be_title() {
                self.held = Some((written, source.line));
            } else {
                self.tape_move(written, source.line);
            }
            return Ok(());
        };
        // Among moves that name both pegs, one that does not has been cut short.
        if last.from.is_some() != written.from.is_some() {
            return Err(self.half_move.take().unwrap_or_else(fragment));
        }
        let is_alike = || last.form == written.form && last.to.is_like(written.to);
        match self.held.take() {
            Some((_, line)) if !is_alike() && line < source.line => self.skipped_lines += 1,
            Some((first, line)) => self.tape_move(first, line),
            None if written.is_unclear_after(last) => {
                return Err(Problem::Unclear(excerpt(source.text)).at(source.line));
            }
            None => {}
        }
        self.tape_move(written, source.line);
        Ok(())
    }

    fn release_held(&mut self) {
        if let Some((written, line)) = self.held.take() {
            self.tape_move(written, line);
        }
    }

    fn tape_move(&mut self, written: Written, line: u64) {
        self.states.add_move(&mut self.tape);
        let from = written.from.map(|from| self.labels.id(from, line));
        let to = self.labels.id(written.to, line);
        let number = self.numbers.add(written, line);
        self.moves += 1;
        let Some(from) = from else { return self.tape.push(Entry::Delivery { number, to }, line) };
        self.tape.push(Entry::Move { number, from, to }, line);
        self.has_json_triples |= written.form.link == Link::JsonTriple;

        if self.draws.len() < self.labels.uses().len() {
            self.draws.resize(self.labels.uses().len(), Draw::default());
        }
        let draw = &mut self.draws[from.index()];
        draw.now += 1;
        draw.deepest = draw.deepest.max(draw.now);
        self.draws[to.index()].now -= 1;
    }

    /// A scrap is a broken move if it resembles the list's own moves, and else a remark.
    fn weigh(&mut self, doubt: Doubt, source: Source<'_>) -> Result<(), ListError> {
        let moves = self.moves as u64 + u64::from(self.held.is_some());
        let last = self.last;
        let last_was = |test: &dyn Fn(Written) -> bool| last.is_some_and(test);
        let is_broken = match doubt {
            Doubt::Fragment | Doubt::Unclear | Doubt::UnknownPeg { sure: true, .. } => true,
            Doubt::MissingColumn => true,
            Doubt::Count(count) if count == moves => {
                // A total that could be a peg is a total only if the list ends there.
                if count <= MAX_PEGS.into() && last_was(&|last| last.form.is_terse()) {
                    self.premature_total =
                        Some(Problem::Fragment(excerpt(source.text)).at(source.line));
                }
                false
            }
            Doubt::Count(_) | Doubt::Scrap => last_was(&|last| last.form.is_terse()),
            Doubt::UnknownPeg { .. } => last_was(&|last| last.form.link == Link::Arrow),
            Doubt::Chatter => last_was(&|last| last.amid_prose),
            Doubt::PegWord => last_was(&|last| last.to.is_word()),
            Doubt::Opening(step) => {
                let heads_next_move = step == Some(moves) || step == Some(moves + 1);
                last_was(&|last| {
                    !last.form.is_terse() && (last.leading.is_some() || !heads_next_move)
                })
            }
        };
        let error = || {
            match doubt {
                Doubt::UnknownPeg { .. } => Problem::UnknownPeg(excerpt(source.text)),
                Doubt::MissingColumn => Problem::MissingColumn,
                Doubt::Unclear => Problem::Unclear(excerpt(source.text)),
                _ => Problem::Fragment(excerpt(source.text)),
            }
            .at(source.line)
        };
        if is_broken {
            return Err(error());
        }
        if self.stranger.is_none() && matches!(doubt, Doubt::UnknownPeg { .. }) {
            self.stranger = Some(error());
        }
        Ok(())
    }
}
