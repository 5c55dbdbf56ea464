//! Plays a whole list once, to find its games, their sizes, and the one to report.

use std::mem;

use super::playback::{Playback, Stop};
use super::tape::{Cursor, Entry};
use super::{legend::Legend, transcript::Transcript};
use crate::puzzle::{Board, MAX_PLATES, Peg, Rules};

/// Entries played by one call of [`Survey::advance`].
const BATCH: usize = 4096;

/// What a game is played on, and for.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// With none, a tower on A that is as tall as the moves need.
    pub start: Option<Board>,
    pub pegs: u8,
    pub rules: Rules,
    /// With none, a tower on any other peg.
    pub target: Option<Board>,
}

impl Ground {
    pub fn playback(self, legend: &Legend) -> Playback {
        let tallest = Board::gathered(MAX_PLATES, self.pegs, Peg::A);
        Playback::new(self.start.unwrap_or(tallest), self.rules, legend)
    }
}

#[derive(Clone)]
pub(super) struct Game {
    /// From 1.
    pub number: usize,
    pub has_others: bool,
    pub ground: Ground,
    pub begins: Cursor,
    pub ends: usize,
    pub play: Playback,
    /// The largest plate that has moved, or all of them where the start is known.
    pub plates: u8,
    pub stop: Option<Stop>,
    /// A stray line among its moves, and one since its last move.
    strays: [Option<(u8, bool)>; 2],
}

impl Game {
    fn new(number: usize, begins: Cursor, ground: Ground, legend: &Legend) -> Self {
        let (play, strays, ends) = (ground.playback(legend), [None; 2], usize::MAX);
        let plates = ground.start.map_or(0, |it| it.plate_count());
        Self { number, has_others: false, ground, begins, ends, play, plates, stop: None, strays }
    }

    #[inline(always)]
    fn step(&mut self, entry: Entry, legend: &Legend) {
        match entry {
            Entry::Stray(it, total) if self.play.moves > 0 => self.strays[1] = Some((it, total)),
            Entry::Move { .. } => self.strays = [self.strays[0].or(self.strays[1]), None],
            _ => {}
        }
        match self.play.step(entry, legend) {
            Ok(step) => self.plates = self.plates.max(step.map_or(0, |step| step.plate().number())),
            Err(stop) => self.stop = Some(stop),
        }
    }

    /// The peg that its tower has been carried to.
    pub fn tower(&self) -> Option<Peg> {
        let start = self.ground.start.map_or(Some(Peg::A), |start| start.tower_peg());
        let peg =
            self.play.board.pegs().find(|&peg| {
                self.play.board.set_on(peg).trailing_ones() >= self.plates.max(1).into()
            });
        peg.filter(|_| peg != start && self.stop.is_none())
    }

    pub fn is_solved(&self) -> bool {
        match self.ground.target.map(|target| target.tower_peg().ok_or(target)) {
            None => self.tower().is_some(),
            Some(Ok(goal)) => self.tower() == Some(goal),
            Some(Err(target)) => self.stop.is_none() && self.play.board == target,
        }
    }

    fn is_over(&self) -> bool {
        self.play.moves > 0 && (self.tower().is_some() || self.is_solved())
    }

    /// The stray line that stands among its moves, or breaks it off.
    pub fn stray(&self) -> Option<u8> {
        let breaks_off =
            |&(_, total): &(u8, bool)| !total && self.stop.is_none() && !self.is_over();
        Some(self.strays[0].or(self.strays[1].filter(breaks_off))?.0)
    }
}

pub(super) struct Survey {
    /// The plate count that one game should have.
    wanted: Option<u8>,
    cursor: Cursor,
    /// The line of the last move, or the one before it if a heading has come since.
    last_line: u64,
    current: Game,
    /// The game as it stood at the last break after a finished tower, and the game that would
    /// have begun there. Whichever reading stays legal for longer is the right one.
    split: Option<(Game, Game)>,
    /// The game to report of those that are over, and its claim to that.
    chosen: Option<(Game, u8)>,
}

impl Survey {
    pub fn new(ground: Ground, wanted: Option<u8>, begins: Cursor, legend: &Legend) -> Self {
        let current = Game::new(1, begins, ground, legend);
        Self { wanted, cursor: begins, last_line: 0, current, split: None, chosen: None }
    }

    /// Once it has seen every game, it gives the one to report.
    pub fn advance(&mut self, list: &Transcript, legend: &Legend) -> Option<Game> {
        for _ in 0..BATCH {
            let (before, game) = (self.cursor, &self.current);
            let next = game.stop.is_none().then(|| list.tape.next(&mut self.cursor));
            let Some(entry) = next.flatten() else {
                self.take_split_if(Game::is_solved);
                self.close(self.current.clone());
                let has_others = self.current.number > 1;
                return self.chosen.clone().map(|(game, _)| Game { has_others, ..game });
            };
            match entry {
                Entry::Stray(..) if list.is_chatty() => continue,
                Entry::Heading => self.last_line = self.last_line.saturating_sub(1),
                Entry::Restart { plates, on } => {
                    let peg = legend.board_pegs[usize::from(on)];
                    let start = Board::gathered(plates, game.ground.pegs, peg);
                    self.split_at(before, Some(start), legend);
                    self.take_split_if(|_| true);
                }
                Entry::Move { .. } => {
                    let gap =
                        self.cursor.line - mem::replace(&mut self.last_line, self.cursor.line);
                    // Where boards are shown, only a board begins a game.
                    let is_break = gap > list.least_gap && !list.states.are_heeded();
                    if is_break && game.is_over() {
                        // Moves that name no peg to leave may suit both readings to the end.
                        let agree = |(_, next): &(_, Game)| next.play.board == game.play.board;
                        if self.split.as_ref().is_some_and(agree) {
                            self.take_split_if(Game::is_solved);
                        }
                        self.split_at(before, self.current.ground.start, legend);
                    }
                }
                _ => {}
            }
            self.play(entry, legend);
        }
        None
    }

    fn play(&mut self, entry: Entry, legend: &Legend) {
        self.current.step(entry, legend);
        let Some((_, next)) = &mut self.split else { return };
        next.step(entry, legend);
        match (self.current.stop.is_some(), next.stop.is_some()) {
            (true, false) => self.take_split_if(|_| true),
            (true, true) => self.take_split_if(|over| over.plates > 1 && over.is_solved()),
            (false, true) => self.split = None,
            (false, false) => {}
        }
    }

    /// Tries a new game from `place`, unless one is being tried already.
    fn split_at(&mut self, place: Cursor, start: Option<Board>, legend: &Legend) {
        let game = &self.current;
        let next = Game::new(game.number + 1, place, Ground { start, ..game.ground }, legend);
        self.split.get_or_insert((Game { ends: place.index, ..game.clone() }, next));
    }

    fn take_split_if(&mut self, is_right: impl Fn(&Game) -> bool) {
        if let Some((over, next)) = self.split.take().filter(|(over, _)| is_right(over)) {
            self.close(over);
            self.current = next;
        }
    }

    /// The first game that fails is reported, else the last of the wanted size, else the last.
    fn close(&mut self, game: Game) {
        const FAILS: u8 = 2;
        let moves = game.play.moves as u128;
        // A game that lacks its middle move is a roundabout one for a plate fewer.
        let is_long = game.ground.rules == Rules::Classic && moves >> game.plates > 0;
        let is_spoilt = is_long && self.wanted == Some(game.plates + 1);
        let is_right = game.is_solved() && game.stray().is_none() && !is_spoilt;
        let claim = if is_right { u8::from(Some(game.plates) == self.wanted) } else { FAILS };
        if self.chosen.as_ref().is_none_or(|&(_, best)| best < FAILS && claim >= best) {
            self.chosen = Some((game, claim));
        }
    }
}
