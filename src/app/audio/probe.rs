//! A moment's silence that calls back, on the device's own thread, once it has been played.

use std::{num::NonZero, time::Duration};

use rodio::{ChannelCount, SampleRate, Source};

use super::synth::SAMPLE_RATE;

pub(super) struct Probe<F> {
    /// A mixer reads the first samples as a sound is added, which is why `EmptyCallback` will not do.
    samples_left: u8,
    callback: Option<F>,
}

impl<F: FnOnce()> Probe<F> {
    pub(super) fn new(callback: F) -> Self {
        Self { samples_left: 8, callback: Some(callback) }
    }
}

impl<F: FnOnce()> Iterator for Probe<F> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_left == 0 {
            self.callback.take()?();
            return None;
        }
        self.samples_left -= 1;
        Some(0.0)
    }
}

impl<F: FnOnce()> Source for Probe<F> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
