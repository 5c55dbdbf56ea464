//! Everything that is kept for the player: games, records, past wins and settings.
//!
//! Noting a change touches only memory. A flush then writes what was noted, as edits to what is
//! stored by then, so that copies of the program never undo each other's work.

mod edit;

use std::mem;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex};

use chrono::Utc;
use serde::{Deserialize, Serialize};

use super::{
    Backup, Bests, Change, DayResult, Game, Imported, Record, Records, SavedGames, Stars, Wins,
    saved_games::{ClockAndHelp, GameKey},
};
use crate::storage::{Store, Trouble, load, peek};
use crate::{levels::Challenge, settings::Settings};
use edit::{Edit, Written};

/// What a win came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinResult {
    /// What it beat. `None` if it was helped, a replay, or the attempt's second.
    pub bests: Option<Bests>,
    /// The record as it stood before.
    pub previous: Option<Record>,
    /// What this win earned, if it was an attempt's first at a level or a day's puzzle.
    pub stars: Option<Stars>,
}

pub struct Progress {
    store: Arc<dyn Store>,
    /// What was last read, with every pending edit made.
    games: SavedGames,
    settings: Settings,
    records: Records,
    wins: Wins,
    /// The last game that was only watched. It is never stored.
    watched: Option<Game>,
    /// The game whose moves were last noted, and its edition then.
    last_noted: Option<(GameKey, u64)>,
    /// An edit stays here until it is known to be written.
    pending: Vec<Arc<Edit>>,
    is_flush_due: bool,
    flushing: Option<Mutex<Receiver<Written>>>,
    failure: Option<Trouble>,
    troubles: Vec<Trouble>,
}

impl Progress {
    /// Loads what is stored. Whatever goes wrong is left for [`Self::take_troubles`].
    pub fn open(store: Arc<dyn Store>) -> Self {
        let mut troubles = Vec::new();
        Self {
            games: load(&*store, &mut troubles).unwrap_or_default(),
            settings: load(&*store, &mut troubles).unwrap_or_default(),
            records: load(&*store, &mut troubles).unwrap_or_default(),
            wins: load(&*store, &mut troubles).unwrap_or_default(),
            store,
            watched: None,
            last_noted: None,
            pending: Vec::new(),
            is_flush_due: false,
            flushing: None,
            failure: None,
            troubles,
        }
    }

    pub fn games(&self) -> &SavedGames {
        &self.games
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn wins(&self) -> &Wins {
        &self.wins
    }

    /// This copy's settings. Another copy's changes show at the next launch.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What Continue resumes: the latest saved game, or else a watch that was left half-way.
    pub fn to_continue(&self) -> Option<&Game> {
        self.games().latest().or(self.watched.as_ref())
    }

    /// Notes the game on screen, after anything that may have changed it. Only a change of
    /// history or cursor made in this copy replaces stored moves.
    pub fn note(&mut self, game: &Game) {
        let state = Some((GameKey::of(game), game.edition));
        let has_moved = game.is_revised && mem::replace(&mut self.last_noted, state) != state;
        match (game.has_moves_by_hand(), has_moved) {
            (true, true) => {
                self.watched = None;
                self.games.put(game);
                self.queue(Edit::Moves(Box::new(game.to_keep())));
            }
            (true, false) => {
                let news = ClockAndHelp::of(game);
                if self.games.catch_up(&news) {
                    self.queue(Edit::ClockAndHelp(news));
                }
            }
            (false, _) if game.is_revised => {
                self.watched = (game.cursor > 0 && !game.is_solved()).then(|| game.clone());
            }
            (false, _) => {}
        }
    }

    /// Notes that `game` has just had help, which marks every unfinished game of its puzzle.
    pub fn note_help(&mut self, game: &Game) {
        self.note(game);
        if self.games.share_help(GameKey::of(game)) {
            self.queue(Edit::SharedHelp(GameKey::of(game)));
        }
    }

    /// Notes the change that won `game`. It is judged against the records as they are stored
    /// now, so this reads their file.
    pub fn note_win(&mut self, game: &Game, change: &Change) -> WinResult {
        self.note(game);
        self.reload_records();
        let (records, category) = (&mut self.records, game.category());
        let before = records.clone();
        let bests = change.result.map(|result| records.offer(category, result));
        let stars = game.stars().filter(|_| change.is_first_win);
        match game.challenge.zip(stars) {
            Some((Challenge::Daily(day), stars)) => {
                let (moves, time, is_one_key) = (game.cursor, game.clock(), category.is_one_key);
                records.offer_day(day, DayResult { stars, moves, time, is_one_key });
            }
            Some((level, stars)) => records.offer_stars(level, stars),
            None => {}
        }
        if *records != before {
            self.queue(Edit::Records(self.records.clone()));
        }
        if let Some(result) = change.result.filter(|_| category.has_records()) {
            self.wins.add(category, result, Utc::now());
            self.queue(Edit::Wins(self.wins.clone()));
        }
        WinResult { bests, previous: before.get(category), stars }
    }

    /// Only the fields that `change` alters are written.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        for (name, value) in self.settings.changes_since(&before) {
            self.queue(Edit::Setting(name, value));
        }
    }

    /// Takes in the games and records that other copies have stored. It waits for none of them.
    pub fn reload(&mut self) {
        if let Some(games) = peek(&*self.store) {
            self.adopt_games(games);
        }
        self.reload_records();
    }

    /// As [`Self::reload`], and the past wins too, whose file may be large.
    pub fn reload_all(&mut self) {
        self.reload();
        if let Some(wins) = peek(&*self.store) {
            self.wins.merge(&wins);
        }
    }

    /// All that is stored by now, and all that is yet to be written.
    pub fn export(&mut self) -> Backup {
        self.reload_all();
        let games = self.games.clone();
        Backup { records: self.records.clone(), wins: self.wins.clone(), games }
    }

    /// Merges a copy into what is known. The next flush writes it.
    pub fn import(&mut self, backup: Backup) -> Imported {
        let before = self.export();
        self.records.merge(&backup.records);
        self.wins.merge(&backup.wins);
        let imported = Imported {
            results: self.records.count_gains(&before.records),
            wins: self.wins.count_gains(&before.wins),
            ..self.games.merge(&backup.games)
        };
        if imported.results > 0 {
            self.queue(Edit::Records(self.records.clone()));
        }
        if imported.wins > 0 {
            self.queue(Edit::Wins(self.wins.clone()));
        }
        if imported.games > 0 {
            self.queue(Edit::ImportedGames(backup.games));
        }
        imported
    }

    /// Why something that was noted is not stored. It stands until a flush writes it.
    pub fn cannot_save(&self) -> Option<&Trouble> {
        self.failure.as_ref()
    }

    /// The troubles that are told once, such as a damaged file.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        mem::take(&mut self.troubles)
    }

    /// Whether anything has been noted since the last flush began.
    pub fn is_flush_due(&self) -> bool {
        self.is_flush_due
    }

    pub fn is_flushing(&self) -> bool {
        self.flushing.is_some()
    }

    /// Makes a flush due for what could not be written. The next change does that too.
    pub fn retry(&mut self) {
        self.is_flush_due |= !self.pending.is_empty();
    }

    /// The writing that is due, to be run on any thread. `None` while the last is still out.
    pub fn begin_flush(&mut self) -> Option<impl FnOnce() + Send + use<>> {
        if self.is_flushing() || !mem::take(&mut self.is_flush_due) {
            return None;
        }
        let (sender, receiver) = mpsc::channel();
        self.flushing = Some(Mutex::new(receiver));
        let (store, edits) = (self.store.clone(), self.pending.clone());
        // Records and wins are not copied for each flush, because they grow for years.
        let (games, settings) = (self.games.clone(), self.settings.clone());
        Some(move || _ = sender.send(edit::write(&*store, &games, &settings, edits)))
    }

    /// Takes in what came of the flush, if it has ended. Says whether it had.
    pub fn poll(&mut self) -> bool {
        self.end_flush(Receiver::try_recv)
    }

    /// Waits for the flush that is out, and then writes all that is left, on this thread.
    pub fn flush(&mut self) {
        self.end_flush(|receiver| Ok(receiver.recv()?));
        self.retry();
        if let Some(write) = self.begin_flush() {
            write();
            self.poll();
        }
    }

    fn end_flush(
        &mut self,
        receive: impl FnOnce(&Receiver<Written>) -> Result<Written, TryRecvError>,
    ) -> bool {
        let Some(Ok(receiver)) = self.flushing.as_mut().map(Mutex::get_mut) else { return false };
        match receive(receiver) {
            Err(TryRecvError::Empty) => return false,
            Err(TryRecvError::Disconnected) => self.retry(),
            Ok(written) => self.take_in(written),
        }
        self.flushing = None;
        true
    }

    fn take_in(&mut self, written: Written) {
        self.pending.retain(|edit| !written.edits.iter().any(|done| Arc::ptr_eq(done, edit)));
        if let Some(games) = written.games {
            self.adopt_games(games);
        }
        if let Some(records) = &written.records {
            self.records.merge(records);
        }
        self.troubles.extend(written.troubles);
        self.failure = written.failure;
    }

    fn queue(&mut self, edit: Edit) {
        self.pending.retain(|earlier| !edit.supersedes(earlier));
        self.pending.push(Arc::new(edit));
        self.is_flush_due = true;
    }

    fn adopt_games(&mut self, mut games: SavedGames) {
        self.pending.iter().for_each(|edit| edit.apply_to_games(&mut games));
        self.games = games;
    }

    fn reload_records(&mut self) {
        if let Some(records) = peek(&*self.store) {
            self.records.merge(&records);
        }
    }
}
