//! What is heard, and on a device that misbehaves. No real device is opened.

use std::{
    mem,
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard},
};

use hanoi::app::{
    audio::{Cue, OnFailure, Output, Sound, Speaker, Stream},
    gameplay::Adjust,
};
use rodio::mixer::{MixerSource, mixer};

use crate::player::Player;

const SOLUTION: &str = "1 2 1 3 2 3";
/// Neither the game's rate nor rodio's, so that every sound is converted.
const RATE: u32 = 8000;

fn cues(flags: &str, act: impl FnOnce(&mut Player) -> &mut Player) -> Vec<Cue> {
    let heard = Arc::<Mutex<Vec<Cue>>>::default();
    let (mut player, ear) = (Player::new(flags), heard.clone());
    player.app.insert_resource(Output(Box::new(move |cue| ear.lock().unwrap().push(cue))));
    act(&mut player).wait(3.0);
    mem::take(&mut heard.lock().unwrap())
}

fn sounds(flags: &str, keys: &str) -> Vec<Sound> {
    cues(flags, |player| player.keys(keys)).iter().map(|cue| cue.sound).collect()
}

#[test]
fn a_lift_a_landing_and_a_refusal_are_heard() {
    assert_eq!(sounds("--plates 3", "1 3"), [Sound::Lift, Sound::Landing(0)]);
    assert!(sounds("--plates 3", "1 3 1 3").contains(&Sound::Refusal));
}

#[test]
fn a_perfect_game_has_the_grander_fanfare_and_a_watched_one_has_none() {
    let fanfares = |keys: &str| {
        let all = sounds("--plates 2 --speed 4", keys);
        assert!(all.contains(&Sound::Landing(1)), "nothing was played by {keys}");
        all.into_iter()
            .filter(|sound| matches!(sound, Sound::Win | Sound::Perfect))
            .collect::<Vec<_>>()
    };
    assert_eq!(fanfares(SOLUTION), [Sound::Perfect]);
    assert_eq!(fanfares(&format!("h {SOLUTION}")), [Sound::Win]);
    assert_eq!(fanfares("1 3 3 2 1 3 2 3"), [Sound::Win]);
    assert_eq!(fanfares("1 2 Space"), []);
    assert_eq!(fanfares("Space"), []);
}

#[test]
fn the_volume_is_heard_as_it_is_set_and_mute_is_silent() {
    let half = cues("", |player| {
        player.app.world_mut().trigger(Adjust::by(|settings| settings.volume = 50));
        player
    });
    assert_eq!(half.iter().map(|cue| cue.gain).collect::<Vec<_>>(), [0.25]);
    assert_eq!(sounds("--plates 2", &format!("m {SOLUTION}")), []);
    assert_eq!(cues("", |player| player.keys("m").keys("m")).len(), 1);
}

/// A sound card that plays only when it is asked to.
#[derive(Default)]
struct Card {
    is_missing: bool,
    tries: usize,
    stream: Option<(MixerSource, OnFailure)>,
    /// Each open stream holds a copy.
    handle: Arc<()>,
}

#[derive(Clone, Default)]
struct Socket(Arc<Mutex<Card>>);

impl Socket {
    /// Auto-play, whose plates land several times a second.
    fn with_game(&self) -> Player {
        let socket = self.clone();
        let mut speaker = Speaker::new(Box::new(move |on_failure| {
            let mut card = socket.card();
            card.tries += 1;
            if card.is_missing {
                return None;
            }
            let (mixer, source) = mixer(NonZero::<u16>::MIN, NonZero::new(RATE).unwrap());
            card.stream = Some((source, on_failure));
            Some(Stream { mixer, handle: Box::new(card.handle.clone()) })
        }));
        let mut player = Player::new("--plates 12 --watch --speed 20");
        player.app.insert_resource(Output(Box::new(move |cue| speaker.play(cue))));
        player
    }

    fn card(&self) -> MutexGuard<'_, Card> {
        self.0.lock().unwrap()
    }

    fn tries(&self) -> usize {
        self.card().tries
    }

    fn open_streams(&self) -> usize {
        Arc::strong_count(&self.card().handle) - 1
    }

    /// Plays all that is waiting, and gives its energy.
    fn drain(&self) -> f32 {
        self.card()
            .stream
            .as_mut()
            .map_or(0.0, |(source, _)| source.map(|sample| sample * sample).sum())
    }

    fn listen(&self, player: &mut Player, seconds: u32) -> f32 {
        (0..seconds * 5).map(|_| (player.wait(0.2), self.drain()).1).sum()
    }
}

#[test]
fn a_failed_stream_is_closed_and_sound_comes_back_with_the_device() {
    let socket = Socket::default();
    let mut player = socket.with_game();
    assert!(socket.listen(&mut player, 5) > 0.0);
    assert_eq!((socket.tries(), socket.open_streams()), (1, 1));

    socket.card().is_missing = true;
    let (_, fail) = socket.card().stream.take().unwrap();
    fail();
    player.wait(3.0);
    assert_eq!(socket.open_streams(), 0);
    assert!(socket.tries() <= 4, "a missing device is tried once a second");

    socket.card().is_missing = false;
    assert!(socket.listen(&mut player, 2) > 0.0);
    assert_eq!(socket.open_streams(), 1);
}

#[test]
fn on_a_device_that_plays_nothing_no_sounds_pile_up() {
    let socket = Socket::default();
    let mut player = socket.with_game();
    let one_second = (socket.listen(&mut player, 2), socket.listen(&mut player, 1)).1;
    player.wait(2.5);
    let backlog = socket.drain();
    assert!(backlog > 0.0 && backlog < one_second, "{backlog} against {one_second}");

    player.wait(4.0);
    assert_eq!((socket.tries(), socket.open_streams()), (2, 1), "a stalled stream is replaced");
}
