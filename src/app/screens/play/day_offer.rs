//! What a day's puzzle offers before its first move: its earlier result, or yesterday's game.

use crate::app::gameplay::Mode;
use crate::app::input::prelude::*;
use crate::app::screens::daily::{ShareDay, day_result};
use crate::app::screens::today::Today;
use crate::levels::Day;

#[derive(PartialEq)]
enum Offer {
    Share {
        day: Day,
        result: Phrase,
    },
    /// With its place among the unfinished games.
    FinishYesterday(usize),
}

fn offer(game: &CurrentGame, profile: &Profile, today: &Today) -> Option<Offer> {
    // A small window has room for one offer, and resuming comes first.
    let is_untouched = *game.mode() == Mode::Playing
        && game.cursor() == 0
        && profile.games().to_offer(game).is_none();
    let day = game.challenge()?.day().filter(|_| is_untouched && !game.is_replay())?;
    let is_yesterdays = |saved: &Game| {
        day == today.day && saved.challenge() == Some(Challenge::Daily(day.plus_days(-1)))
    };
    match day_result(profile.records(), day) {
        Phrase::Nothing => {
            profile.games().all().position(is_yesterdays).map(Offer::FinishYesterday)
        }
        result => Some(Offer::Share { day, result }),
    }
}

pub(super) fn day_offer(ui: &mut Builder, form: Form) {
    ui.spawn((row(form.sizes().gap).centred(), built_from(offer, contents)));
}

fn contents(ui: &mut Builder, _: Form, offer: &Option<Offer>) {
    match offer {
        Some(Offer::Share { day, result }) => {
            let result = text(result.clone(), Type::Strong, Paint::AccentText);
            ui.spawn(column(0.0).shrinking()).with_child(result);
            button(say!("share-result"), ShareDay(*day)).icon(Icon::Share2).spawn(ui);
        }
        &Some(Offer::FinishYesterday(index)) => {
            button(say!("finish-yesterday"), Open::Saved(index)).icon(Icon::History).spawn(ui);
        }
        None => {}
    }
}
