//! Opening a device can take a second, so a thread of its own has the speaker.

use std::{
    sync::{
        Arc, Once,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    cue::{Cue, Output},
    probe::Probe,
    speaker::{OnFailure, Speaker, default_device},
};

/// After so long a silence the device is let go. It can then sleep, and the next sound finds
/// whichever device has become the default.
const SILENCE: Duration = Duration::from_secs(20);
/// Cues that find the thread busy wait, up to this many. The rest would come too late.
const QUEUE: usize = 4;

pub fn windowed_plugin(app: &mut App) {
    // `None` only wakes the thread.
    let (cues, queue) = mpsc::sync_channel::<Option<Cue>>(QUEUE);
    let bell = cues.clone();
    let mut speaker = Speaker::new(Box::new(move |on_failure: OnFailure| {
        let (bell, once) = (bell.clone(), Once::new());
        hush_alsa();
        // ALSA's thread spins on a failed stream until that is closed, so it is closed at once.
        let stream = default_device(Arc::new(move || {
            on_failure();
            once.call_once(|| _ = bell.try_send(None));
        }))?;
        stream.mixer.add(Probe::new(hush_alsa));
        Some(stream)
    }));
    thread::spawn(move || {
        loop {
            match queue.recv_timeout(SILENCE) {
                Ok(Some(cue)) => speaker.play(cue),
                Ok(None) => speaker.close_if_failed(),
                Err(RecvTimeoutError::Timeout) => speaker.close(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    app.insert_resource(Output(Box::new(move |cue| _ = cues.try_send(Some(cue)))));
}

/// ALSA's complaints on the calling thread go to a fresh buffer, and not to the terminal.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
