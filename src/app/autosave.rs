//! Loads what is stored at the start, and writes each change away from the frame.

use std::{
    collections::HashSet,
    mem,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};

use super::{
    Phase, platform,
    preferences::Preferences,
    rest::Wake,
    ui::Notice,
    validation::{BestResults, OnScreen, Shelf},
};
use crate::{
    game::ClockUpdate,
    storage::{self, Document, Store, Trouble},
};

/// The least time between writes, so that auto-play does not wear the disk.
const PAUSE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>();
    app.add_systems(Update, save_changes.in_set(Phase::Show));
    app.add_systems(Last, save_before_exit.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// What has changed since it was last written.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Unsaved {
    pub game: bool,
    pub clock: bool,
    pub records: bool,
    pub settings: bool,
}

impl Unsaved {
    fn include(&mut self, other: Self) {
        self.game |= other.game;
        self.clock |= other.clock;
        self.records |= other.records;
        self.settings |= other.settings;
    }
}

#[derive(Resource)]
pub struct Saver {
    store: Arc<dyn Store>,
    /// The one write in progress, and what it holds.
    writing: Option<(Mutex<Receiver<Vec<Trouble>>>, Unsaved)>,
    /// Tried again along with the next change.
    failed: Unsaved,
    next_write: Duration,
    /// Each trouble is told once.
    told: HashSet<String>,
}

impl Saver {
    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Waits for the write in progress.
    fn finish_writing(&mut self) {
        self.collect(|results| results.recv().map_err(|_| TryRecvError::Disconnected));
    }

    fn collect(
        &mut self,
        receive: impl Fn(&Receiver<Vec<Trouble>>) -> Result<Vec<Trouble>, TryRecvError>,
    ) -> Vec<Trouble> {
        let Some((results, written)) = &mut self.writing else { return Vec::new() };
        let troubles = match results.get_mut().map(|results| receive(results)) {
            Ok(Err(TryRecvError::Empty)) => return Vec::new(),
            Ok(Ok(troubles)) => troubles,
            _ => Vec::new(),
        };
        if troubles.iter().any(|trouble| matches!(trouble, Trouble::CannotSave(_))) {
            self.failed.include(*written);
        }
        self.writing = None;
        troubles
    }

    fn tell(&mut self, trouble: &Trouble, notice: &mut Notice) {
        let kind = if matches!(trouble, Trouble::CannotSave(_)) {
            String::new()
        } else {
            trouble.to_string()
        };
        if self.told.insert(kind) {
            notice.warn(trouble.to_string());
        }
    }
}

pub(super) fn load(world: &mut World, store: Arc<dyn Store>) {
    fn read<D: Document>(saver: &mut Saver, world: &mut World) -> Option<D> {
        storage::load(&*saver.store).unwrap_or_else(|trouble| {
            saver.tell(&trouble, &mut world.resource_mut::<Notice>());
            None
        })
    }
    let mut saver =
        Saver { store, writing: None, failed: default(), next_write: default(), told: default() };
    let settings = read(&mut saver, world).unwrap_or_default();
    let records = read(&mut saver, world).unwrap_or_default();
    let game = read(&mut saver, world);
    world.insert_resource(Preferences(settings));
    world.insert_resource(BestResults(records));
    world.insert_resource(Shelf::holding(game));
    world.insert_resource(saver);
}

#[derive(SystemParam)]
struct Documents<'w> {
    game: Res<'w, OnScreen>,
    shelf: Res<'w, Shelf>,
    records: Res<'w, BestResults>,
    preferences: Res<'w, Preferences>,
    unsaved: ResMut<'w, Unsaved>,
}

impl Documents<'_> {
    fn write(&mut self, saver: &mut Saver) {
        fn save<D: Document>(store: &dyn Store, document: Option<D>) -> Option<Trouble> {
            storage::save(store, document?).err()
        }
        let mut changed = mem::take(&mut *self.unsaved);
        changed.include(mem::take(&mut saver.failed));
        let kept = self.shelf.kept(&self.game);
        let game = kept.filter(|_| changed.game).cloned();
        let clock = kept.filter(|_| changed.clock && !changed.game).cloned().map(ClockUpdate);
        let records = changed.records.then(|| self.records.0.clone());
        let settings = changed.settings.then(|| self.preferences.0.clone());

        let store = saver.store.clone();
        let (sender, results) = mpsc::channel();
        saver.writing = Some((Mutex::new(results), changed));
        platform::in_background(move || {
            let troubles = [
                save(&*store, records),
                save(&*store, game),
                save(&*store, clock),
                save(&*store, settings),
            ];
            let _ = sender.send(troubles.into_iter().flatten().collect());
        });
    }
}

fn save_changes(
    time: Res<Time<Real>>,
    mut documents: Documents,
    mut saver: ResMut<Saver>,
    mut notice: ResMut<Notice>,
    mut wake: ResMut<Wake>,
) {
    for trouble in saver.collect(Receiver::try_recv) {
        saver.tell(&trouble, &mut notice);
    }
    if *documents.unsaved != Unsaved::default() && !saver.is_writing() {
        match saver.next_write.checked_sub(time.elapsed()) {
            Some(wait) if !wait.is_zero() => wake.after(wait),
            _ => {
                saver.next_write = time.elapsed() + PAUSE;
                documents.write(&mut saver);
            }
        }
    }
    if saver.is_writing() {
        // While the clock ticks, its next frame is soon enough to hear of a failure.
        let is_only_the_clock =
            *documents.unsaved == Unsaved::default() && documents.game.clock_runs();
        wake.after(if is_only_the_clock { Duration::from_millis(1100) } else { PAUSE });
    }
}

fn save_before_exit(mut documents: Documents, mut saver: ResMut<Saver>) {
    saver.finish_writing();
    documents.unsaved.clock |= documents.game.is_kept();
    documents.write(&mut saver);
    saver.finish_writing();
}
