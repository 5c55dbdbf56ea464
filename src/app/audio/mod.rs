//! Plays a sound for what happens on the board.
//!
//! ```text
//! Outcome, Landed, Preferences -> Cue -> Output -> a desktop's Speaker, or the page
//! ```

mod cue;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod platform;
#[cfg(not(target_arch = "wasm32"))]
mod probe;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
pub mod synth;

pub use self::cue::{Cue, Output};
#[cfg(not(target_arch = "wasm32"))]
pub use self::speaker::{Device, OnFailure, Speaker, Stream};
use self::synth::Limiter;
pub use self::{platform::windowed_plugin, synth::Sound};
use super::{board::Landed, gameplay::Triumph, screens::play::StarLanded};
use crate::app::input::prelude::*;

pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, listen.pipe(play).in_set(Phase::Report));
    }
}

fn listen(
    mut outcomes: MessageReader<Outcome>,
    mut landings: MessageReader<Landed>,
    mut stars: MessageReader<StarLanded>,
    game: Res<CurrentGame>,
    preferences: Res<Preferences>,
    mut loudness: Local<Option<(u8, bool)>>,
) -> Vec<Sound> {
    let landings =
        landings.read().map(|landed| Sound::landing(landed.0, game.puzzle().plate_count()));
    let outcomes = outcomes.read().filter_map(|outcome| match &outcome.event {
        Happening::Lifted(_) => Some(Sound::Lift),
        Happening::Refused { why: Refusal::Illegal(_) | Refusal::IllegalInList(_), .. } => {
            Some(Sound::Refusal)
        }
        event if event.is_win() => game.triumph().map(fanfare),
        _ => None,
    });
    // The player hears the volume while setting it.
    let now = (preferences.volume, preferences.muted);
    let sample = loudness.replace(now).filter(|before| *before != now).map(|_| Sound::Landing(2));
    let stars = stars.read().map(|star| Sound::Star(star.0));
    landings.chain(outcomes).chain(stars).chain(sample).collect()
}

fn fanfare(triumph: Triumph) -> Sound {
    match triumph {
        Triumph::Plain => Sound::Win,
        Triumph::Perfect => Sound::Perfect,
        Triumph::Record | Triumph::Chapter | Triumph::Finale => Sound::Fanfare,
    }
}

fn play(
    In(sounds): In<Vec<Sound>>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    output: Option<ResMut<Output>>,
    mut limiter: Local<Limiter>,
) {
    let Some(mut output) = output.filter(|_| preferences.is_audible()) else {
        return;
    };
    // The ear hears loudness on a curve.
    let volume = (f32::from(preferences.volume) / 100.0).powi(2);
    for sound in sounds {
        if let Some(gain) = limiter.admit(sound, time.elapsed()) {
            output.0(Cue { sound, gain: gain * volume, at: time.elapsed() });
        }
    }
}
