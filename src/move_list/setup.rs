//! Settles the puzzle and the meaning of a list's pegs and numbers, once all of it is read.

use super::{
    ListError, Request,
    error::Problem,
    naming::{self, Naming, Scheme},
    numbering::Numbering,
    states::FirstState,
    tape::{Entry, Tape},
    transcript::Transcript,
};
use crate::{
    options::PuzzleFlags,
    puzzle::{Board, MIN_PEGS, Peg, Puzzle, plate_limit},
};

/// The moves tried on each scramble, to tell its plate count.
const TRIAL_MOVES: usize = 256;

/// Everything that the judge needs.
pub(super) struct Setup {
    pub puzzle: Puzzle,
    pub plates_inferred: bool,
    pub tape: Tape,
    /// How many moves the tape names. With none, its boards are the moves.
    pub named_moves: usize,
    pub board_changes: usize,
    pub move_pegs: Naming,
    pub board_pegs: Naming,
    pub numbering: Numbering,
    /// The first board that the list shows.
    pub shown: Option<Board>,
    pub fault: Option<ListError>,
    pub skipped_lines: u64,
    pub notes: Vec<String>,
    /// A note that matters only if a move turns out to be illegal.
    pub order_note: Option<String>,
}

impl Setup {
    pub(super) fn new(mut list: Transcript, request: &Request) -> Result<Self, ListError> {
        let mut flags = with_named_pegs(request);
        let plates_inferred = flags.plates.is_none() && flags.start.is_none();
        let first = list.states.first.take();
        // Once the flags size the puzzle, a list cannot make it easier by showing another.
        if plates_inferred && let Some(first) = &first {
            flags.pegs.get_or_insert(first.pegs);
        }
        let given_pegs = flags.start.map(|start| start.peg_count()).or(flags.pegs);
        let pegs = given_pegs.unwrap_or(MIN_PEGS);
        naming::check_names(&request.names, Some(pegs))?;

        let names = &request.names;
        let scheme = Scheme { names, pegs, pegs_given: given_pegs.is_some(), from_zero: false };
        if list.has_deliveries() {
            naming::check_first_digit(&list.labels, scheme)?;
        }
        let move_pegs =
            Naming::new(&list.labels, Scheme { from_zero: list.has_json_triples, ..scheme })?;
        let scheme = Scheme { pegs_given: false, ..scheme };
        let board_pegs = Naming::new(&list.states.labels, scheme).or_else(|error| {
            // A program may name its pegs in moves, and number them in boards.
            Naming::new(&list.states.labels, Scheme { names: &[], ..scheme }).map_err(|_| error)
        })?;
        let shown = first.as_ref().map(|first| board_of(first, &board_pegs, pegs)).transpose()?;
        let numbering = list.numbers.settle()?;

        let mut notes: Vec<_> = move_pegs.note().into_iter().chain(numbering.notes()).collect();
        match shown {
            _ if !plates_inferred => {}
            Some(board)
                if flags.scramble.is_none() && first.is_some_and(|first| first.is_start) =>
            {
                flags.start = Some(board);
                if board.tower_peg() != Some(Peg::A) {
                    notes.push(format!("The start, {board}, is the list's first board."));
                }
            }
            Some(board) => flags.plates = Some(board.plate_count()),
            None => flags.plates = Some(infer_plates(&list, &flags, &move_pegs, numbering)),
        }
        Ok(Self {
            puzzle: flags.puzzle()?,
            plates_inferred,
            tape: list.tape,
            named_moves: list.moves,
            board_changes: list.states.changes,
            move_pegs,
            board_pegs,
            numbering,
            shown,
            fault: list.states.fault,
            skipped_lines: list.skipped_lines,
            notes,
            order_note: list.first_rows.note(),
        })
    }
}

/// The flags, with a peg for each name if they give no peg count.
pub(super) fn with_named_pegs(request: &Request) -> PuzzleFlags {
    let mut flags = request.flags.clone();
    if flags.start.is_none() && !request.names.is_empty() {
        flags.pegs = flags.pegs.or(request.names.len().try_into().ok());
    }
    flags
}

fn board_of(first: &FirstState, naming: &Naming, pegs: u8) -> Result<Board, ListError> {
    let tower = Board::tower(first.places.len() as u8, pegs)?;
    if first.pegs != pegs {
        return Err(Problem::BadState("has another number of pegs than --pegs").at(first.line));
    }
    Ok(tower.rearranged(|plate| naming.peg(first.places[usize::from(plate.number() - 1)])))
}

/// The fewest plates that the moves can be about.
fn infer_plates(list: &Transcript, flags: &PuzzleFlags, pegs: &Naming, numbering: Numbering) -> u8 {
    let named = numbering.largest.map_or(1, |plate| plate.number());
    let limit = plate_limit(flags.pegs.unwrap_or(MIN_PEGS));
    if flags.scramble.is_some() {
        if list.moves > TRIAL_MOVES && numbering.names_every_plate {
            return named;
        }
        // Each count scrambles differently, so see which one the moves fit best.
        let fit = |&plates: &u8| {
            let puzzle = PuzzleFlags { plates: Some(plates), ..flags.clone() }.puzzle().ok()?;
            Some(trial(&puzzle, &list.tape, pegs, numbering))
        };
        return (named..=limit).rev().max_by_key(fit).unwrap_or(named);
    }
    if numbering.names_every_plate {
        return named;
    }
    let drawn = pegs.label_index(Peg::A).map_or(0, |index| list.draws[index].deepest);
    named.max(drawn.clamp(1, limit.into()) as u8)
}

/// How many of the first moves are legal, and whether they solve the puzzle.
fn trial(puzzle: &Puzzle, tape: &Tape, pegs: &Naming, numbering: Numbering) -> (usize, bool) {
    let mut board = puzzle.start();
    let is_legal = |entry: &Entry| {
        let (number, from, to) = match *entry {
            Entry::Move { number, from, to } => (number, pegs.peg(from), to),
            Entry::Delivery { number, to } => {
                (number, numbering.plate(number).map_or(Peg::A, |plate| board.peg_of(plate)), to)
            }
            _ => return true,
        };
        board.top_move(from, pegs.peg(to)).is_ok_and(|step| {
            numbering.plate(number).is_none_or(|plate| plate == step.plate())
                && board.apply(step, puzzle.rules()).is_ok()
        })
    };
    let legal = tape.entries().take(TRIAL_MOVES).take_while(is_legal).count();
    (legal, puzzle.is_solved(board))
}
