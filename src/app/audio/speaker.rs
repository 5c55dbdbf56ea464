//! Plays cues on a device that may be missing, fail, stall or come back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{any::Any, collections::HashMap, num::NonZero, time::Duration};

use rodio::{DeviceSinkBuilder, Source, buffer::SamplesBuffer, cpal::StreamError, mixer::Mixer};

use super::synth::{SAMPLE_RATE, Sound};
use super::{cue::Cue, probe::Probe};

/// The least time between two tries at opening the device.
const RETRY: Duration = Duration::from_secs(1);
/// A device this far behind gets no more sounds, or it would play them all at once.
const BEHIND: Duration = Duration::from_millis(300);
/// A device this far behind is opened again.
const STALLED: Duration = Duration::from_secs(3);

/// Called from the device's own thread, so it may not close the stream.
pub type OnFailure = Arc<dyn Fn() + Send + Sync>;

/// Opens a stream, if one can be had.
pub type Device = Box<dyn FnMut(OnFailure) -> Option<Stream> + Send + Sync>;

pub struct Stream {
    pub mixer: Mixer,
    /// The stream closes when this is dropped.
    pub handle: Box<dyn Any + Send + Sync>,
}

/// Whichever device is the system's default just now.
pub(super) fn default_device(on_failure: OnFailure) -> Option<Stream> {
    let builder =
        DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(move |error| {
            // An underrun is a crackle, and mends itself.
            if !matches!(error, StreamError::BufferUnderrun) {
                on_failure();
            }
        });
    let sink = builder.open_sink_or_fallback().ok()?;
    Some(Stream { mixer: sink.mixer().clone(), handle: Box::new(sink) })
}

pub struct Speaker {
    device: Device,
    line: Option<Line>,
    last_try: Option<Duration>,
    clips: HashMap<Sound, SamplesBuffer>,
}

/// An open stream, and how it is faring.
struct Line {
    stream: Stream,
    has_failed: Arc<AtomicBool>,
    /// When a sound was handed over, and whether the device has come for it.
    probe: Option<(Duration, Arc<AtomicBool>)>,
}

impl Speaker {
    /// Nothing is opened until there is something to play.
    pub fn new(device: Device) -> Self {
        Self { device, line: None, last_try: None, clips: HashMap::new() }
    }

    pub fn play(&mut self, cue: Cue) {
        self.close_if_failed();
        self.line.take_if(|line| line.lag(cue.at) > STALLED);
        if self.line.is_none() && self.last_try.is_none_or(|then| cue.at >= then + RETRY) {
            self.last_try = Some(cue.at);
            self.line = Line::open(&mut self.device);
        }
        if let Some(line) = self.line.as_mut().filter(|line| line.lag(cue.at) <= BEHIND) {
            let clip = self.clips.entry(cue.sound).or_insert_with(|| {
                SamplesBuffer::new(
                    NonZero::<u16>::MIN,
                    const { NonZero::new(SAMPLE_RATE).unwrap() },
                    cue.sound.samples(),
                )
            });
            line.stream.mixer.add(clip.clone().amplify(cue.gain));
            line.send_probe(cue.at);
        }
    }

    pub fn close_if_failed(&mut self) {
        self.line.take_if(|line| line.has_failed.load(Relaxed));
    }

    /// The next cue opens the device again, however soon it comes.
    pub fn close(&mut self) {
        (self.line, self.last_try) = (None, None);
    }
}

impl Line {
    fn open(device: &mut Device) -> Option<Self> {
        let has_failed = Arc::<AtomicBool>::default();
        let flag = has_failed.clone();
        let stream = device(Arc::new(move || flag.store(true, Relaxed)))?;
        Some(Self { stream, has_failed, probe: None })
    }

    /// How long the device has left a sound waiting.
    fn lag(&self, now: Duration) -> Duration {
        self.waiting_since().map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    fn waiting_since(&self) -> Option<Duration> {
        self.probe.as_ref().filter(|(_, is_taken)| !is_taken.load(Relaxed)).map(|(since, _)| *since)
    }

    fn send_probe(&mut self, now: Duration) {
        if self.waiting_since().is_none() {
            let is_taken = Arc::<AtomicBool>::default();
            self.probe = Some((now, is_taken.clone()));
            self.stream.mixer.add(Probe::new(move || is_taken.store(true, Relaxed)));
        }
    }
}
