//! The changes that a copy of the program has to write, and the writing of them.

use std::sync::Arc;

use serde_json::Value;

use crate::game::saved_games::{ClockAndHelp, GameKey};
use crate::game::{Game, Records, SavedGames, Wins};
use crate::settings::Settings;
use crate::storage::{Cause, Store, Subject, Trouble, update};

/// One change, to be made to whatever is stored by then. Making it twice does no harm.
#[derive(Debug)]
pub(super) enum Edit {
    /// A game after a change of history or cursor.
    Moves(Box<Game>),
    ClockAndHelp(ClockAndHelp),
    /// This game has had help, which counts for the others of its puzzle.
    SharedHelp(GameKey),
    ImportedGames(SavedGames),
    Records(Records),
    Wins(Wins),
    Setting(String, Value),
}

impl Edit {
    /// Whether this leaves nothing for an earlier edit to do.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Moves(game), Self::Moves(other)) => GameKey::of(game) == GameKey::of(other),
            (Self::Moves(game), Self::ClockAndHelp(other)) => GameKey::of(game) == other.key,
            (Self::ClockAndHelp(news), Self::ClockAndHelp(other)) => news.key == other.key,
            (Self::Records(_), Self::Records(_)) | (Self::Wins(_), Self::Wins(_)) => true,
            (Self::Setting(name, _), Self::Setting(other, _)) => name == other,
            _ => false,
        }
    }

    pub(super) fn apply_to_games(&self, games: &mut SavedGames) {
        match self {
            Self::Moves(game) => games.put(game),
            Self::ClockAndHelp(news) => _ = games.catch_up(news),
            &Self::SharedHelp(helped) => _ = games.share_help(helped),
            Self::ImportedGames(imported) => _ = games.merge(imported),
            Self::Records(_) | Self::Wins(_) | Self::Setting(..) => {}
        }
    }

    fn subject(&self) -> Subject {
        match self {
            Self::Wins(_) => Subject::History,
            Self::Records(_) => Subject::Records,
            Self::Setting(..) => Subject::Settings,
            _ => Subject::Games,
        }
    }
}

/// What came of writing some edits.
#[derive(Default)]
pub(super) struct Written {
    pub(super) edits: Vec<Arc<Edit>>,
    pub(super) games: Option<SavedGames>,
    pub(super) records: Option<Records>,
    pub(super) troubles: Vec<Trouble>,
    pub(super) failure: Option<Trouble>,
}

/// Writes each edit by itself, so that a game too large to store holds up no other.
/// `games` and `settings` each take the place of a file that has gone.
pub(super) fn write(
    store: &dyn Store,
    games: &SavedGames,
    settings: &Settings,
    edits: Vec<Arc<Edit>>,
) -> Written {
    let mut written = Written::default();
    let mut unwritable = Vec::new();
    for edit in edits {
        if unwritable.contains(&edit.subject()) {
            continue;
        }
        let troubles = &mut written.troubles;
        let outcome = match &*edit {
            Edit::Records(new) => update(store, new, troubles, |records| records.merge(new))
                .map(|records| written.records = Some(records)),
            Edit::Wins(new) => update(store, new, troubles, |wins| wins.merge(new)).map(drop),
            Edit::Setting(name, value) => {
                let set = |settings: &mut Settings| _ = settings.set(name, value.clone());
                update(store, settings, troubles, set).map(drop)
            }
            _ => update(store, games, troubles, |games| edit.apply_to_games(games))
                .map(|games| written.games = Some(games)),
        };
        match outcome {
            Ok(()) => written.edits.push(edit),
            Err(trouble) => {
                if !matches!(trouble, Trouble::CannotSave(_, Cause::TooLarge)) {
                    unwritable.push(edit.subject());
                }
                written.failure.get_or_insert(trouble);
            }
        }
    }
    written
}
