//! Writes what the profile has noted, away from the frame, and tells of any trouble.

use super::engine::platform::{self};
use crate::app::input::prelude::*;
use crate::storage::{Cause, Subject, Trouble};

/// The least time between writes, so that auto-play does not wear the disk. A browser's tab may
/// close with no warning, so there each change is written at once.
const PAUSE: Duration = Duration::from_millis(if IS_BROWSER { 0 } else { 300 });
/// The same when only the clock has run, or when the last write failed.
const LONG_PAUSE: Duration = Duration::from_millis(4500);
/// How soon to look whether a write has ended.
const POLL: Duration = Duration::from_millis(300);
/// A running clock has its own next frame within this, which is soon enough for what can wait.
const NEXT_TICK: Duration = Duration::from_millis(1100);

pub struct AutosavePlugin;

impl Plugin for AutosavePlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().resource_mut::<Profile>().writes_when_dropped = true;
        app.add_systems(
            Update,
            (note_settings, write_changes, tell_of_trouble).chain().in_set(Phase::Report),
        );
        app.add_systems(
            Last,
            write_before_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
        );
    }
}

fn note_settings(preferences: Res<Preferences>, mut profile: ResMut<Profile>) {
    if preferences.is_changed() {
        profile.change_settings(|settings| settings.clone_from(&preferences));
    }
}

#[derive(Default)]
struct Pace {
    last_write: Option<Duration>,
    /// Whether more than the clock has changed since.
    is_urgent: bool,
}

fn write_changes(
    (time, preferences, presence, game): (
        Res<Time<Real>>,
        Res<Preferences>,
        Res<Presence>,
        Res<CurrentGame>,
    ),
    mut outcomes: MessageReader<Outcome>,
    mut profile: ResMut<Profile>,
    mut pace: Local<Pace>,
    mut wake: ResMut<Wake>,
) {
    pace.is_urgent |= outcomes.read().count() > 0
        || preferences.is_changed()
        || presence.is_changed()
        || !game.clock_runs() && game.is_changed();
    if profile.is_flushing() {
        profile.poll();
    }
    // A newer version's file will not mend by waiting.
    if matches!(profile.cannot_save(), Some(Trouble::CannotSave(..))) {
        profile.bypass_change_detection().retry();
    }
    let slack = if game.clock_runs() && !pace.is_urgent { NEXT_TICK } else { Duration::ZERO };
    if profile.is_flush_due() && !profile.is_flushing() {
        let pause = if pace.is_urgent { PAUSE } else { LONG_PAUSE };
        let wait = pace
            .last_write
            .map_or(Duration::ZERO, |last| (last + pause).saturating_sub(time.elapsed()));
        if !wait.is_zero() {
            return wake.after(wait.max(slack));
        }
        *pace = Pace { last_write: Some(time.elapsed()), is_urgent: false };
        profile.begin_flush().into_iter().for_each(platform::in_background);
        profile.poll();
    }
    if profile.is_flushing() {
        wake.after(POLL.max(slack));
    }
}

fn write_before_exit(game: Res<CurrentGame>, mut profile: ResMut<Profile>) {
    profile.note(&game);
    profile.flush();
}

fn tell_of_trouble(
    mut profile: ResMut<Profile>,
    mut told: Local<Option<Trouble>>,
    mut commands: Commands,
) {
    for trouble in profile.bypass_change_detection().take_troubles() {
        commands.trigger(Notice::Warning(in_words(&trouble)));
    }
    if profile.cannot_save() != told.as_ref() {
        *told = profile.cannot_save().cloned();
        commands.trigger(Notice::Persistent(told.as_ref().map(in_words).unwrap_or_default()));
    }
}

fn in_words(trouble: &Trouble) -> Phrase {
    let name = |subject: &Subject| match subject {
        Subject::Games => "games",
        Subject::Records => "records",
        Subject::History => "history",
        Subject::Settings => "settings",
    };
    let why = |cause: &Cause| match cause {
        Cause::Full => say!("cause-full"),
        Cause::ReadOnly => say!("cause-read-only"),
        Cause::FolderUnusable => say!("cause-folder"),
        Cause::Blocked => say!("cause-blocked"),
        Cause::Locked => say!("cause-locked"),
        Cause::TooLarge => say!("cause-too-large"),
        Cause::Other => say!("cause-other"),
    };
    match trouble {
        Trouble::SetAside { what, kept_as } => Phrase::sentences([
            say!("file-damaged", what = name(what)),
            say!("file-kept-as", name = kept_as.clone()),
        ]),
        Trouble::Repaired { what, kept_as } => Phrase::sentences([
            say!("file-damaged", what = name(what)),
            say!("file-repaired"),
            say!("file-kept-as", name = kept_as.clone()),
        ]),
        Trouble::Newer(what) => {
            Phrase::sentences([say!("file-newer", what = name(what)), say!("file-untouched")])
        }
        Trouble::CannotOpen(what, cause) => {
            Phrase::sentences([say!("file-unopenable", what = name(what)), why(cause)])
        }
        Trouble::CannotSave(_, cause) => Phrase::sentences([say!("cannot-save"), why(cause)]),
    }
}
