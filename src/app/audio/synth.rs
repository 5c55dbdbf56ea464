//! The game's sounds, worked out as samples. Nothing here knows of Bevy.

use std::{f32::consts::TAU, time::Duration};

use crate::puzzle::Plate;

pub const SAMPLE_RATE: u32 = 44_100;
/// A note swells and dies away over at least this many seconds, or it would click.
const RAMP: f32 = 0.006;
/// A pentatonic scale in semitones, so that no two plates clash.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// The pitches of a landing, over three octaves.
pub const PITCHES: u8 = 15;
/// The least time between two sounds of a kind.
const GAP: Duration = Duration::from_millis(110);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sound {
    Lift,
    /// So many steps down the scale.
    Landing(u8),
    Refusal,
    Win,
    /// A win in the fewest moves, with no help.
    Perfect,
    /// A record, or the end of a chapter.
    Fanfare,
    /// Which star lands, from 0.
    Star(u8),
}

struct Note {
    hertz: f32,
    start: f32,
    length: f32,
    loudness: f32,
}

impl Sound {
    /// A larger plate sounds lower. With many plates, neighbours share a pitch.
    pub fn landing(plate: Plate, plates: u8) -> Self {
        let place =
            u16::from(plate.number() - 1) * u16::from(PITCHES) / u16::from(plates.max(PITCHES));
        Self::Landing(place as u8)
    }

    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let times = (0..=(seconds * SAMPLE_RATE as f32).ceil() as u32)
            .map(|index| index as f32 / SAMPLE_RATE as f32);
        times.map(|time| notes.iter().map(|note| note.at(time - note.start)).sum()).collect()
    }

    fn notes(self) -> Vec<Note> {
        let note = |hertz: f32, start: f32, length: f32, loudness: f32| Note {
            hertz,
            start,
            length,
            loudness,
        };
        match self {
            Self::Lift => vec![note(523.3, 0.0, 0.06, 0.06), note(784.0, 0.03, 0.07, 0.06)],
            Self::Landing(steps_down) => {
                let step = PITCHES - 1 - steps_down.min(PITCHES - 1);
                let semitones = step / 5 * 12 + SCALE[usize::from(step % 5)];
                vec![note(130.8 * (f32::from(semitones) / 12.0).exp2(), 0.0, 0.24, 0.24)]
            }
            Self::Refusal => vec![note(196.0, 0.0, 0.13, 0.2), note(155.6, 0.1, 0.2, 0.2)],
            // It waits for the last plate to land.
            Self::Win => [
                (392.0, 0.35, 0.3),
                (523.3, 0.47, 0.3),
                (659.3, 0.59, 0.3),
                (587.3, 0.71, 0.3),
                (784.0, 0.85, 0.9),
                (523.3, 0.85, 0.9),
            ]
            .map(|(hertz, start, length)| note(hertz, start, length, 0.14))
            .into(),
            // The same opening, which then climbs an octave to a full chord.
            Self::Perfect => {
                let climb = [392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5];
                let climb = (0u8..)
                    .zip(climb)
                    .map(|(beat, hertz)| note(hertz, 0.35 + 0.11 * f32::from(beat), 0.3, 0.11));
                let chord =
                    [261.6, 392.0, 523.3, 659.3, 1046.5].map(|hertz| note(hertz, 1.22, 1.5, 0.065));
                climb.chain(chord).collect()
            }
            // That again, with bells running down over the chord.
            Self::Fanfare => {
                let bells = (0u8..)
                    .zip([2093.0, 1568.0, 1318.5, 1174.7, 1046.5, 1318.5, 1568.0, 2093.0])
                    .map(|(beat, hertz)| note(hertz, 1.6 + 0.13 * f32::from(beat), 0.7, 0.045));
                Self::Perfect.notes().into_iter().chain(bells).collect()
            }
            Self::Star(index) => {
                vec![note([1046.5, 1318.5, 1568.0][usize::from(index % 3)], 0.0, 0.6, 0.12)]
            }
        }
    }
}

impl Note {
    /// A struck bar: a tone that dies away, with an overtone that dies sooner.
    fn at(&self, time: f32) -> f32 {
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let decay = (-4.0 * time / self.length).exp();
        let ramps = (time / RAMP).min((self.length - time) / RAMP).min(1.0);
        let phase = TAU * self.hertz * time;
        self.loudness * ramps * decay * (phase.sin() + 0.25 * decay * (3.0 * phase).sin())
    }
}

/// Thins out the sounds of fast play to a soft patter.
#[derive(Debug, Default)]
pub struct Limiter {
    /// When each kind of sound was last played.
    played: [Option<Duration>; 5],
}

impl Limiter {
    /// How loud to play the sound, if at all.
    pub fn admit(&mut self, sound: Sound, now: Duration) -> Option<f32> {
        let (kind, gap) = match sound {
            Sound::Lift => (0, GAP),
            Sound::Landing(_) => (1, GAP),
            Sound::Refusal => (2, GAP * 2),
            Sound::Win | Sound::Perfect | Sound::Fanfare => (3, GAP * 12),
            Sound::Star(_) => (4, GAP),
        };
        let since = self.played[kind].map_or(Duration::MAX, |then| now.saturating_sub(then));
        (since >= gap).then(|| {
            self.played[kind] = Some(now);
            if since < gap * 2 { 0.45 } else { 1.0 }
        })
    }
}
