//! Plays a sound for what happens on the board.

mod synth;

use std::{collections::HashMap, num::NonZero, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};

use super::{
    Phase,
    board::Landed,
    preferences::Preferences,
    request::{Request, Setting},
    validation::{Happening, OnScreen, Outcome},
};
use crate::game::Refusal;
use synth::{Limiter, SAMPLE_RATE, Sound};

/// Longer than any sound. A device that fails never finishes one, so each is cleared by the clock.
const LIFETIME: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    // It is left out where there is no device.
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>().add_message::<Cue>();
        app.add_observer(sample_volume);
        app.add_systems(
            Update,
            (cue_sounds, play_cues, clear_old_sounds).chain().after(Phase::Show),
        );
    }
}

#[derive(Message)]
struct Cue(Sound);

#[derive(Component)]
struct Began(Duration);

fn cue_sounds(
    mut outcomes: MessageReader<Outcome>,
    mut landings: MessageReader<Landed>,
    game: Res<OnScreen>,
    mut cues: MessageWriter<Cue>,
) {
    cues.write_batch(
        landings.read().map(|landed| Cue(Sound::landing(landed.0, game.puzzle().plate_count()))),
    );
    cues.write_batch(outcomes.read().filter_map(|outcome| match &outcome.event {
        Happening::Lifted(_) => Some(Cue(Sound::Lift)),
        Happening::Refused { why: Refusal::Illegal(_) | Refusal::IllegalInList(_), .. } => {
            Some(Cue(Sound::Refusal))
        }
        event => event.is_win().then_some(Cue(Sound::Win)),
    }));
}

/// Lets the player hear the volume while setting it.
fn sample_volume(request: On<Request>, mut cues: MessageWriter<Cue>) {
    if let Request::Set(Setting::Volume(_) | Setting::VolumeBy(_) | Setting::ToggleMute) = *request
    {
        cues.write(Cue(Sound::Landing(2)));
    }
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut clips: ResMut<Assets<Clip>>,
    mut rendered: Local<HashMap<Sound, Handle<Clip>>>,
    mut limiter: Local<Limiter>,
    mut commands: Commands,
) {
    // The ear hears loudness on a curve.
    let volume = (f32::from(preferences.volume) / 100.0).powi(2);
    for &Cue(sound) in cues.read().filter(|_| !preferences.muted && volume > 0.0) {
        let Some(gain) = limiter.admit(sound, time.elapsed()) else { continue };
        let clip = rendered
            .entry(sound)
            .or_insert_with(|| clips.add(Clip { samples: sound.samples().into(), next: 0 }));
        let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(volume * gain));
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer(clip.clone()),
            playback,
            Began(time.elapsed()),
        ));
    }
}

fn clear_old_sounds(
    time: Res<Time<Real>>,
    sounds: Query<(Entity, &Began)>,
    mut commands: Commands,
) {
    for (entity, _) in sounds.iter().filter(|(_, began)| began.0 + LIFETIME < time.elapsed()) {
        commands.entity(entity).try_despawn();
    }
}

/// A sound's samples. A copy of it is its own decoder.
#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    next: usize,
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.next += 1;
        self.samples.get(self.next - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
