//! The result of a win, which stands in the sky.

use super::stars;
use crate::app::gameplay::{Summary, Triumph};
use crate::app::input::prelude::*;
use crate::game::{Bests, Needs, Record};
use crate::puzzle::Fewest;

#[derive(PartialEq)]
struct Lines {
    stars: Option<Stars>,
    heading: Phrase,
    score: Phrase,
    verdict: Phrase,
    news: News,
}

/// The record, or what the next star needs.
#[derive(PartialEq)]
enum News {
    Good(Phrase),
    Plain(Phrase),
}

pub(super) fn result(ui: &mut Builder, form: Form) {
    // It rises into the top bar, whose score is away meanwhile. In portrait there is no room.
    let (rise, min_height) = form.pick((40, 96), (32, 64), (0, 50));
    let padding = px(form.sizes().margin).horizontal();
    let node = Node { margin: px(-rise).top(), min_height: px(min_height), padding, ..column(0.0) };
    let shown = shown_if(CurrentGame::shows_card);
    ui.spawn((node, shown, ReadAloud, Pickable::IGNORE, built_from(lines, contents)));
}

fn contents(ui: &mut Builder, form: Form, lines: &Option<Lines>) {
    let Some(lines) = lines else { return };
    let top = if form == Form::Short { row(12.0) } else { centred_column(0.0) };
    ui.spawn((top.centred(), Pickable::IGNORE)).with_children(|ui| {
        if let Some(earned) = lines.stars {
            stars::stars(ui, form, earned);
        }
        ui.spawn((text(lines.heading.clone(), Type::Title, Paint::Text), centred()));
    });
    let parts = [lines.score.clone(), lines.verdict.clone()];
    let score = Phrase::several(if form == Form::Narrow { "\n" } else { " · " }, parts);
    ui.spawn((text(score, Type::Lead, Paint::Text), centred()));
    match &lines.news {
        News::Plain(Phrase::Nothing) => {}
        News::Plain(news) => _ = ui.spawn((text(news.clone(), Type::Body, Paint::Text), centred())),
        News::Good(news) => {
            ui.spawn((text(news.clone(), Type::Subheading, Paint::AccentText), centred()));
        }
    }
}

fn lines(game: &CurrentGame, preferences: &Preferences) -> Option<Lines> {
    let summary = game.summary()?;
    let moves = Value::Brief(summary.moves);
    let score = match preferences.show_clock {
        true => say!("card-result", n = moves, time = Value::Tenths(summary.time)),
        false => say!("moves", n = moves),
    };
    let mark = game.category().is_one_key.then(|| say!("one-key-mark"));
    Some(Lines {
        stars: summary.result.stars,
        heading: heading(game, summary),
        score: Phrase::facts([score].into_iter().chain(mark)),
        verdict: game.fewest().map(|fewest| verdict(summary, fewest)).unwrap_or_default(),
        news: match (summary.result.stars, game.challenge()) {
            _ if !summary.is_first_win => News::Plain(say!("only-first-win")),
            (Some(Stars::ALL), _) if game.triumph() == Some(Triumph::Record) => record(summary),
            (Some(stars), Some(challenge)) => News::Plain(
                stars.next_needs(challenge.minimum()).map(next_star).unwrap_or_default(),
            ),
            _ => record(summary),
        },
    })
}

fn heading(game: &CurrentGame, summary: &Summary) -> Phrase {
    let chapter = game.level().map_or(0, |level| level.chapter());
    match game.triumph() {
        Some(Triumph::Finale) if summary.are_all_levels_done => say!("card-all-levels"),
        Some(Triumph::Finale) => say!("card-last-level"),
        Some(Triumph::Chapter) if summary.is_chapter_done => say!("card-chapter", n = chapter),
        Some(Triumph::Chapter) => say!("card-chapter-end", n = chapter),
        Some(Triumph::Record) => say!("card-record"),
        Some(Triumph::Perfect) => say!("card-perfect"),
        Some(Triumph::Plain) | None => say!("card-solved"),
    }
}

fn verdict(summary: &Summary, fewest: Fewest) -> Phrase {
    let Fewest::Exact(minimum) = fewest else {
        let is_equal = summary.moves == fewest.moves();
        return if is_equal { say!("card-best-known") } else { wording::fewest(fewest) };
    };
    let (over, minimum) = (summary.moves.saturating_sub(minimum), Value::Brief(minimum));
    match (over, summary.is_helped) {
        (0, false) => say!("card-minimum"),
        (0, true) => say!("card-minimum-helped"),
        (_, false) => say!("card-over", over = Value::Brief(over), minimum = minimum),
        (_, true) => say!("card-over-helped", over = Value::Brief(over), minimum = minimum),
    }
}

fn next_star(needs: Needs) -> Phrase {
    match needs.most_moves {
        None => say!("star-needs-own-moves"),
        Some(most) if needs.no_undo => say!("star-needs-perfect", n = most),
        Some(most) => say!("star-needs-no-help", n = most),
    }
}

fn record(summary: &Summary) -> News {
    let Some(bests) = summary.result.bests else {
        let why = if summary.is_helped { say!("record-helped") } else { Phrase::Nothing };
        return News::Plain(why);
    };
    let margins = summary.result.previous.into_iter().flat_map(|old| margins(summary, old));
    let news = match bests {
        Bests { moves: true, time: true } => say!("record-both"),
        Bests { moves: true, .. } => say!("record-moves"),
        Bests { time: true, .. } => say!("record-time"),
        _ => return News::Plain(Phrase::facts(margins)),
    };
    News::Good(Phrase::facts([news].into_iter().chain(margins)))
}

/// How the moves and the time compare with the record as it stood.
fn margins(summary: &Summary, old: Record) -> [Phrase; 2] {
    let moves = match old.moves.checked_sub(summary.moves) {
        None => say!("card-fewest-moves", n = old.moves),
        Some(0) => Phrase::Nothing,
        Some(fewer) => say!("record-fewer-moves", n = Value::Brief(fewer)),
    };
    // The gap is between the times as they are shown, so that the three figures add up.
    let [new, best] = [summary.time, old.time]
        .map(|time| Duration::new(time.as_secs(), time.subsec_millis() / 100 * 100_000_000));
    let gap = Value::Tenths(new.abs_diff(best));
    let time = if new < best {
        say!("record-faster", time = gap)
    } else if new > best {
        say!("record-slower", time = gap, best = Value::Tenths(best))
    } else {
        say!("record-near")
    };
    [moves, time]
}
