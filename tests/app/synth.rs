//! The sounds, as samples.

use std::time::Duration;

use hanoi::app::audio::synth::{Limiter, PITCHES, SAMPLE_RATE, Sound};
use hanoi::puzzle::Plate;

fn every_sound() -> impl Iterator<Item = Sound> + Clone {
    (0..PITCHES).map(Sound::Landing).chain([
        Sound::Lift,
        Sound::Refusal,
        Sound::Win,
        Sound::Perfect,
        Sound::Fanfare,
        Sound::Star(0),
        Sound::Star(2),
    ])
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Ten seconds in which each of `sounds` is asked for sixty times a second.
fn barrage(sounds: &[Sound]) -> Vec<f32> {
    let mut mix = vec![0.0; 13 * SAMPLE_RATE as usize];
    let mut limiter = Limiter::default();
    for (frame, &sound) in (0..600).flat_map(|frame| sounds.iter().map(move |sound| (frame, sound)))
    {
        let Some(gain) = limiter.admit(sound, Duration::from_secs(frame) / 60) else {
            continue;
        };
        let start = frame as usize * SAMPLE_RATE as usize / 60;
        mix[start..]
            .iter_mut()
            .zip(sound.samples())
            .for_each(|(mixed, sample)| *mixed += sample * gain);
    }
    mix
}

#[test]
fn each_sound_is_soft_and_has_no_click() {
    for sound in every_sound() {
        let samples = sound.samples();
        assert!((0.03..0.4).contains(&peak(&samples)), "{sound:?}");
        assert!(samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
        // A smooth tone bends gently; a click is a sudden bend.
        let bends: Vec<f32> =
            samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
        assert!(peak(&bends) < 0.015, "{sound:?}");
    }
}

#[test]
fn a_larger_plate_lands_lower() {
    let crossings = |plate, plates| {
        let samples = Sound::landing(Plate::new(plate).unwrap(), plates).samples();
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert!((1..12).all(|plate| crossings(plate, 12) > crossings(plate + 1, 12)));
    assert!(crossings(1, 64) > crossings(32, 64) && crossings(32, 64) > crossings(64, 64));
}

#[test]
fn top_speed_is_no_din_and_nothing_clips() {
    let power = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
    let three_a_second = power(&Sound::Landing(0).samples()) * 30.0;
    assert!(power(&barrage(&[Sound::Landing(0)])) < three_a_second);
    assert!(peak(&barrage(&every_sound().collect::<Vec<_>>())) < 0.9);
}
