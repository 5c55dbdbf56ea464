//! The player's saved games, records and stars.

use crate::app::theme::prelude::*;
use crate::{game::Progress, storage::Store};

/// Gameplay notes changes here, in memory. Writing them out is the autosave's job.
#[derive(Resource, Deref, DerefMut)]
pub struct Profile {
    #[deref]
    progress: Progress,
    /// Cmd+Q and a lost graphics device end the app with no further frame, but they do drop it.
    pub writes_when_dropped: bool,
}

impl Profile {
    pub(super) fn open(store: Arc<dyn Store>) -> Self {
        Self { progress: Progress::open(store), writes_when_dropped: false }
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        if self.writes_when_dropped {
            self.progress.flush();
        }
    }
}
