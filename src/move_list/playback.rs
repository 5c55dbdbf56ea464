//! Plays a tape's entries on a board.

use super::{error::Problem, legend::Legend, tape::Entry};
use crate::puzzle::{Board, IllegalMove, Move, Peg, Plate, Rules};

/// Why an entry cannot be played. A `Fault` is the one that reading the boards found.
#[derive(Clone)]
pub(super) enum Stop {
    Illegal { plate: Option<Plate>, from: Peg, to: Peg, cause: IllegalMove },
    Unreadable(Box<Problem>),
    Fault,
}

#[derive(Clone, Copy)]
pub(super) struct Playback {
    pub board: Board,
    pub moves: usize,
    rules: Rules,
    /// The board that the list showed last.
    shown: Option<Board>,
}

impl Playback {
    pub fn new(start: Board, rules: Rules, legend: &Legend) -> Self {
        Self { board: start, moves: 0, rules, shown: legend.shown }
    }

    /// Gives the move that was played, if the entry is one.
    #[inline(always)]
    pub fn step(&mut self, entry: Entry, legend: &Legend) -> Result<Option<Move>, Stop> {
        match entry {
            Entry::Move { plate, from, to } => {
                let peg = |label: u8| legend.move_pegs[usize::from(label)];
                let (plate, to) = (plate.and_then(|plate| legend.plate(plate)), peg(to));
                let from = match (from, plate) {
                    (Some(from), _) => peg(from),
                    // `Disk 1 is on A` has the words of a move.
                    (None, Some(plate)) if self.moves == 0 && self.board.peg_of(plate) == to => {
                        return Err(Stop::Unreadable(Problem::AlreadyThere(plate.number()).into()));
                    }
                    (None, plate) => plate.map_or(Peg::A, |plate| self.board.peg_of(plate)),
                };
                self.play(plate, from, to)
            }
            Entry::Shift { plate, to, last } => {
                let to = legend.board_pegs[usize::from(to)];
                self.shown = self.shown.map(|it| it.after(Move::new(plate, it.peg_of(plate), to)));
                if last { self.follow_shown_board(legend) } else { Ok(None) }
            }
            Entry::Restart { plates, on } => {
                let peg = legend.board_pegs[usize::from(on)];
                self.shown = Some(Board::gathered(plates, self.board.peg_count(), peg));
                self.follow_shown_board(legend)
            }
            Entry::Unchanged => self.follow_shown_board(legend),
            Entry::Fault => Err(Stop::Fault),
            Entry::Stray(..) | Entry::Heading | Entry::Gap => Ok(None),
        }
    }

    #[inline(always)]
    fn play(&mut self, named: Option<Plate>, from: Peg, to: Peg) -> Result<Option<Move>, Stop> {
        let played = self.board.top_move(from, to).and_then(|top| {
            let step = named.map_or(top, |plate| Move::new(plate, from, to));
            self.board.apply(step, self.rules).map(|()| step)
        });
        self.moves += usize::from(played.is_ok());
        let plate = || named.or(self.board.top(from));
        played.map(Some).map_err(|cause| Stop::Illegal { plate: plate(), from, to, cause })
    }

    /// A board that the list shows is a check on its moves, or a move if it names none.
    fn follow_shown_board(&mut self, legend: &Legend) -> Result<Option<Move>, Stop> {
        let (actual, plates) = (self.board, self.board.plate_count());
        let Some(shown) = self.shown.filter(|&shown| shown != actual) else { return Ok(None) };
        let problem = match single_move(actual, shown).filter(|_| !legend.names_moves) {
            Some(step) => return self.play(Some(step.plate()), step.from(), step.to()),
            _ if shown.plate_count() != plates => Problem::OtherHeight(shown.plate_count(), plates),
            _ if self.moves == 0 => Problem::OtherStart { shown, start: actual },
            _ => Problem::StateDisagrees { shown, actual },
        };
        Err(Stop::Unreadable(problem.into()))
    }
}

/// The move, legal or not, that turns one board into the other.
pub(super) fn single_move(before: Board, after: Board) -> Option<Move> {
    let moved = before.pegs().fold(0, |set, peg| set | (before.set_on(peg) ^ after.set_on(peg)));
    let plate = Plate::smallest_of(moved)?;
    (moved == plate.bit() && before.plate_count() == after.plate_count())
        .then(|| Move::new(plate, before.peg_of(plate), after.peg_of(plate)))
}
