//! What a list's moves show of its puzzle, and of how it was meant to be read.

use super::error::{ListError, Problem};
use super::playback::{Playback, Stop, single_move};
use super::tape::{Cursor, Entry};
use super::{legend::Legend, survey::Game, template::Part, transcript::Transcript};
use crate::puzzle::{Board, MAX_PLATES, Peg, Planner, Puzzle, Rules};
use crate::quoting::{excerpt, quoted};

/// Enough moves to tell one reading of a list from another.
const TRIAL_MOVES: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub list: &'a Transcript,
    pub legend: &'a Legend,
    /// The puzzle for each plate count.
    pub sized: &'a dyn Fn(u8) -> Option<Puzzle>,
}

impl Evidence<'_> {
    /// Plays the first moves, each changed by `reread`, and says whether all of them were legal.
    fn trial(self, play: &mut Playback, reread: impl Fn(Entry) -> Entry) -> bool {
        let mut moves = self.list.tape.moves(Cursor::default()).take(TRIAL_MOVES);
        moves.all(|(entry, _)| play.step(reread(entry), self.legend).is_ok())
    }

    /// Each count scrambles differently, so the moves fit one best.
    pub fn scrambled_plates(self) -> u8 {
        let named = self.list.plates.and_then(|(_, most)| Some(self.legend.plate(most)?.number()));
        let fit = |&plates: &u8| {
            let puzzle = (self.sized)(plates)?;
            let mut play = Playback::new(puzzle.start(), puzzle.rules(), self.legend);
            self.trial(&mut play, |entry| entry);
            Some((play.moves, puzzle.is_solved(play.board)))
        };
        let best = || (named.unwrap_or(1)..=MAX_PLATES).rev().max_by_key(fit);
        named.filter(|_| self.list.moves > TRIAL_MOVES).or_else(best).unwrap_or(1)
    }

    /// The plate count whose shortest solution has just so many moves.
    fn plates_for_length(self, moves: usize) -> Option<u8> {
        // On more pegs so many lengths fit some tower that a length tells nothing.
        let planner = |it: &Puzzle| Planner::immediate(it).filter(Planner::is_exact);
        let length = |it: Puzzle| Some(planner(&it)?.distance(it.start()));
        (1..=32).find(|&plates| (self.sized)(plates).and_then(length) == Some(moves as u128))
    }

    /// Where play begins, given the first board. That may show the first move as made already.
    pub fn start(self, shown: Board) -> Result<Board, ListError> {
        let tower = Board::gathered(shown.plate_count(), shown.peg_count(), Peg::A);
        let mut play = Playback::new(tower, Rules::Classic, self.legend);
        match self.list.tape.moves(Cursor::default()).next() {
            None => Ok(single_move(tower, shown).map_or(shown, |_| tower)),
            Some((entry, line)) if play.step(entry, self.legend).is_ok() && play.board == shown => {
                Err(Problem::BoardBeforeMove.at(line))
            }
            Some(_) => Ok(shown),
        }
    }

    /// Where the moves begin. `Hanoi: A -> C` is a title if a whole solution's worth follows it.
    pub fn after_title(self, goal: Peg) -> Option<Cursor> {
        let mut cursor = Cursor::default();
        let entries = std::iter::from_fn(|| self.list.tape.next(&mut cursor));
        let opening: Vec<_> =
            entries.filter(|it| !matches!(it, Entry::Stray(..))).take(2).collect();
        let [Entry::Heading, Entry::Move { plate: None, to, .. }] = opening[..] else { None? };
        let tallest = (self.sized)(MAX_PLATES)?;
        let mut play = Playback::new(tallest.start(), tallest.rules(), self.legend);
        let fails_soon = !self.trial(&mut play, |entry| entry) && (1..3).contains(&play.moves);
        let is_title = fails_soon && self.legend.move_pegs[usize::from(to)] == goal;
        self.plates_for_length(self.list.moves - 1).filter(|_| is_title).map(|_| cursor)
    }

    /// The tower that a game which fails was meant for. With no sign of it, that is `usual`, or
    /// as many plates as have been touched by its first illegal move.
    ///
    /// A faulty recursion still makes 2^n - 1 moves, and still names plate n.
    pub fn meant_plates(self, game: &Game, usual: u8) -> u8 {
        let least = game.plates.max(2);
        let fits = |length| self.plates_for_length(length).filter(|&plates| plates >= least);
        let (mut length, mut named, mut last_line, mut at_break) = (0usize, 0u64, 0, None);
        let most = if game.stop.is_some() { usize::MAX } else { game.play.moves };
        for (entry, line) in self.list.tape.moves(game.begins).take(most) {
            let is_break = length > game.play.moves && line - last_line > self.list.least_gap;
            if is_break && (length + 1).is_power_of_two() && !self.list.is_chatty() {
                at_break.get_or_insert((length, named));
            }
            if let Entry::Move { plate: Some(plate), .. } = entry {
                named |= self.legend.plate(plate).map_or(0, |plate| plate.bit());
            }
            (length, last_line) = (length + 1, line);
        }
        (length, named) = at_break.filter(|_| fits(length).is_none()).unwrap_or((length, named));
        // Plates count only as far as the list names them all, and is long enough to need them.
        let named = named.trailing_ones().min((length + 1).ilog2() + 1) as u8;
        let touched = match game.stop {
            Some(Stop::Illegal { plate: Some(plate), .. }) => game.plates.max(plate.number()),
            _ => game.plates,
        };
        match fits(length) {
            Some(_) if named >= least => named.max(touched),
            Some(plates) if named > 0 => plates.max(touched),
            Some(plates) => plates,
            None if named > game.plates => named,
            None => touched.max(usual),
        }
    }

    /// One line of a source file, a debugging line or a drawing may pass for a move or two. Such
    /// a reading stands only if it leaves little else, or if words tell where its many moves go.
    pub fn refuse_thin_reading(self, game: &Game) -> Result<(), ListError> {
        let (list, Some(main)) = (self.list, self.list.templates.first()) else { return Ok(()) };
        let is_unproven = game.play.moves < 3 && (list.moves < 3 || main.way_is_assumed);
        let unread = main.parts.iter().filter(|part| **part == Part::Spare).count();
        let is_thin = list.moves > 0 && list.skipped_lines as usize + unread > 2 * list.moves;
        let refusal = Problem::Unexplained(excerpt(&main.pattern));
        if is_unproven && is_thin && !list.has_pattern { Err(refusal.into()) } else { Ok(()) }
    }

    /// A list that is legal only if read another way is neither passed nor failed.
    pub fn refuse_other_readings(self, game: &Game, goal: Peg) -> Result<(), ListError> {
        let (Some(main), Some([[_, to], _])) = (self.list.templates.first(), self.list.ends) else {
            return Ok(());
        };
        let (line, start) = (self.list.labels[0].line, game.ground.playback(self.legend));
        let swap = |mut entry| {
            if let Entry::Move { from: Some(from), to, .. } = &mut entry {
                std::mem::swap(from, to);
            }
            entry
        };
        let mut play = start;
        if self.legend.is_guessed {
            play.board = Board::gathered(MAX_PLATES, 3, self.legend.move_pegs[usize::from(to)]);
        }
        let is_backwards = main.way_is_assumed && self.trial(&mut play, swap);
        if is_backwards && (play.moves > 2 || !main.is_bare() && play.board.top(goal).is_some()) {
            let parts = main.pattern.split("{from}").map(|part| part.replace("{to}", "{from}"));
            return Err(Problem::Backwards(quoted(&Vec::from_iter(parts).join("{to}"))).at(line));
        }
        let Some((least @ ..2, most)) = self.list.plates else { return Ok(()) };
        let invert = |mut entry| {
            if let Entry::Move { plate: Some(plate), .. } = &mut entry {
                *plate = least + most - *plate;
            }
            entry
        };
        if self.list.moves > 2 && main.has(&Part::Plate) && self.trial(&mut { start }, invert) {
            let pattern = quoted(&main.pattern.replace("{plate}", "{}"));
            return Err(Problem::LargestFirst(pattern).at(line));
        }
        Ok(())
    }

    /// Says which number was taken for which, if the list leaves that open.
    pub fn order_note(self) -> Option<&'static str> {
        let main = self.list.templates.first().filter(|main| main.pegs.numbers == Some(9))?;
        match main.core()[..] {
            [.., _, Part::From, Part::To] if main.is_bare() => Some(
                "Each row of numbers was read as ending with the peg left and the peg reached; \
                 a header such as \"from, to, plate\" sets another order.",
            ),
            [Part::Word(_), Part::From, Part::Word(_), Part::To] => {
                Some("The first number was read as a peg; if it is a plate, write \"disk 1 to 3\".")
            }
            _ => None,
        }
    }
}
