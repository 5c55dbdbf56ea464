//! Plays a list's moves, and measures each against the shortest way.

use super::{Illegal, ListError, Report, error::Problem, setup::Setup, tape::Entry};
use crate::puzzle::{Board, Move, Peg, Planner, Plate};

/// Entries played by one call of [`Judge::advance`].
const BATCH: usize = 512;

pub(super) struct Judge {
    setup: Setup,
    planner: Planner,
    board: Board,
    distance: u128,
    /// The rest of a shortest solution, for as long as the list follows it. Comparing with
    /// it is far cheaper than measuring the distance anew.
    ideal: Option<Box<dyn Iterator<Item = Move> + Send + Sync>>,
    moves: Vec<Move>,
    wasted: Vec<u32>,
    illegal: Option<Illegal>,
    finished: bool,
}

impl Judge {
    pub(super) fn new(setup: Setup, planner: Planner) -> Self {
        let board = setup.puzzle.start();
        let solution = planner.solve(board);
        Self {
            moves: Vec::with_capacity(setup.named_moves.max(setup.board_changes + 1)),
            setup,
            planner,
            board,
            distance: solution.len(),
            ideal: Some(Box::new(solution.moves())),
            wasted: Vec::new(),
            illegal: None,
            finished: false,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished || self.illegal.is_some()
    }

    pub(super) fn advance(&mut self) -> Result<(), ListError> {
        for _ in 0..BATCH {
            match self.setup.tape.pop() {
                Some((Entry::Move { number, from, to }, line)) => {
                    let pegs = &self.setup.move_pegs;
                    self.play(
                        self.setup.numbering.plate(number),
                        pegs.peg(from),
                        pegs.peg(to),
                        line,
                    );
                }
                Some((Entry::Delivery { number, to }, line)) => {
                    let plate = self.setup.numbering.plate(number);
                    self.deliver(plate, self.setup.move_pegs.peg(to), line)?;
                }
                Some((Entry::Shift { plate, to, last }, line)) => {
                    if let Some(shown) = &mut self.setup.shown {
                        let to = self.setup.board_pegs.peg(to);
                        shown.carry(Move::new(plate, shown.peg_of(plate), to));
                    }
                    if last {
                        self.follow_shown_board(line)?;
                    }
                }
                Some((Entry::Unchanged, line)) => self.follow_shown_board(line)?,
                Some((Entry::Fault, _)) => self.setup.fault.take().map_or(Ok(()), Err)?,
                None => self.finished = true,
            }
            if self.is_finished() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn into_report(mut self) -> Report {
        self.setup.notes.extend(self.setup.order_note.filter(|_| self.illegal.is_some()));
        Report {
            puzzle: self.setup.puzzle,
            planner: self.planner,
            plates_inferred: self.setup.plates_inferred,
            moves: self.moves,
            board: self.board,
            wasted: self.wasted,
            illegal: self.illegal,
            skipped_lines: self.setup.skipped_lines,
            notes: self.setup.notes,
        }
    }

    fn play(&mut self, named: Option<Plate>, from: Peg, to: Peg, line: u64) {
        let played = self.board.top_move(from, to).and_then(|top| {
            let step = named.map_or(top, |plate| Move::new(plate, from, to));
            self.board.apply(step, self.setup.puzzle.rules()).map(|()| step)
        });
        match played {
            Ok(step) => self.measure(step),
            Err(refusal) => {
                self.illegal = Some(Illegal { line, from, to, reason: refusal.to_string() });
            }
        }
    }

    /// Plays a plate from wherever it is.
    fn deliver(&mut self, plate: Option<Plate>, to: Peg, line: u64) -> Result<(), ListError> {
        let from = plate.map_or(Peg::A, |plate| self.board.peg_of(plate));
        // `Disk 1 is on A` has the words of a move.
        if let Some(plate) = plate.filter(|_| from == to && self.moves.is_empty()) {
            return Err(Problem::AlreadyThere(plate.number()).at(line));
        }
        self.play(plate, from, to, line);
        Ok(())
    }

    fn measure(&mut self, step: Move) {
        self.moves.push(step);
        if self.ideal.as_mut().is_some_and(|ideal| ideal.next() == Some(step)) {
            self.distance -= 1;
            return;
        }
        self.ideal = None;
        let distance = self.planner.distance(self.board);
        if distance >= self.distance {
            self.wasted.push(self.moves.len() as u32);
        }
        self.distance = distance;
    }

    /// A board that the list shows is a check on its moves, or a move if it names none.
    fn follow_shown_board(&mut self, line: u64) -> Result<(), ListError> {
        let actual = self.board;
        let Some(shown) = self.setup.shown.filter(|&shown| shown != actual) else { return Ok(()) };
        match single_move(actual, shown) {
            Some(step) if self.setup.named_moves == 0 => {
                self.play(Some(step.plate()), step.from(), step.to(), line);
                Ok(())
            }
            _ if self.moves.is_empty() => {
                Err(Problem::OtherStart { shown, start: actual }.at(line))
            }
            _ => Err(Problem::StateDisagrees { shown, actual }.at(line)),
        }
    }
}

/// The move, legal or not, that turns one board into the other.
fn single_move(before: Board, after: Board) -> Option<Move> {
    let moved = before.pegs().fold(0, |set, peg| set | (before.set_on(peg) ^ after.set_on(peg)));
    let plate = Plate::smallest_of(moved)?;
    (moved == plate.bit() && before.plate_count() == after.plate_count())
        .then(|| Move::new(plate, before.peg_of(plate), after.peg_of(plate)))
}
