//! A day's result in words, and sharing it.

use super::levels::STAR;
use crate::app::engine::platform::{self, CopyText, ShareText};
use crate::app::gameplay::wording::challenge_name;
use crate::app::input::prelude::*;
use crate::{game::Records, levels::Day, options::arguments_for_challenge};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

/// Shares that day's best win.
#[derive(Event, Debug, Clone, Copy)]
pub(super) struct ShareDay(pub(super) Day);

pub(super) fn star_marks(stars: Stars) -> Phrase {
    Phrase::bare(STAR.repeat(stars.count().into()))
}

/// The stars, the moves against the minimum, and the time. It is nothing until the day is done.
pub(super) fn day_result(records: &Records, day: Day) -> Phrase {
    let challenge = Challenge::Daily(day);
    if !records.is_done(challenge) {
        return Phrase::Nothing;
    }
    let figures = records.day(day).map(|result| {
        let (moves, time, minimum) =
            (result.moves, Value::Tenths(result.time), challenge.minimum());
        let figures = if moves == minimum {
            say!("day-result-minimum", n = moves, time = time)
        } else {
            say!("day-result-over", n = moves, minimum = minimum, time = time)
        };
        Phrase::facts([figures].into_iter().chain(result.is_one_key.then(|| say!("one-key-mark"))))
    });
    Phrase::sentences([star_marks(records.stars(challenge))].into_iter().chain(figures))
}

/// It names no plate and no move, and so spoils nothing.
fn share(request: On<ShareDay>, profile: Res<Profile>, words: Res<Words>, mut commands: Commands) {
    let challenge = Challenge::Daily(request.0);
    let lines = [
        Phrase::facts([say!("game-title"), challenge_name(challenge)]),
        day_result(profile.records(), request.0),
        Phrase::bare(platform::share(&arguments_for_challenge(challenge))),
    ];
    let text = words.say(&Phrase::several("\n", lines));
    commands.trigger(ShareText(CopyText { text, done: say!("copied-result") }));
}
