//! Opening a device can take a second, so a thread of its own has the speaker.

use std::sync::Once;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use super::cue::{Cue, Output};
use super::probe::Probe;
use super::speaker::{OnFailure, Speaker, default_device};
use crate::app::input::prelude::*;

/// After so long a silence the device is let go. It can then sleep, and the next sound finds
/// whichever device has become the default.
const SILENCE: Duration = Duration::from_secs(20);
/// Cues that find the thread busy wait, up to this many. The rest would come too late.
const QUEUE: usize = 4;

/// What the speaker's thread is told.
enum Order {
    Play(Cue),
    CloseIfFailed,
    Close,
}

pub fn windowed_plugin(app: &mut App) {
    let (orders, queue) = mpsc::sync_channel(QUEUE);
    let (failures, mutings) = (orders.clone(), orders.clone());
    let mut speaker = Speaker::new(Box::new(move |on_failure: OnFailure| {
        let (failures, once) = (failures.clone(), Once::new());
        hush_alsa();
        // ALSA's thread spins on a failed stream until that is closed, so it is closed at once.
        let stream = default_device(Arc::new(move || {
            on_failure();
            once.call_once(|| _ = failures.try_send(Order::CloseIfFailed));
        }))?;
        stream.mixer.add(Probe::new(hush_alsa));
        Some(stream)
    }));
    thread::spawn(move || {
        loop {
            match queue.recv_timeout(SILENCE) {
                Ok(Order::Play(cue)) => speaker.play(cue),
                Ok(Order::CloseIfFailed) => speaker.close_if_failed(),
                Ok(Order::Close) | Err(RecvTimeoutError::Timeout) => speaker.close(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    app.insert_resource(Output(Box::new(move |cue| _ = orders.try_send(Order::Play(cue)))));
    let close_when_muted = move |preferences: Res<Preferences>| {
        if !preferences.is_audible() {
            _ = mutings.try_send(Order::Close);
        }
    };
    app.add_systems(PostUpdate, close_when_muted.run_if(resource_changed::<Preferences>));
}

/// ALSA's complaints on the calling thread go to a fresh buffer, and not to the terminal.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
