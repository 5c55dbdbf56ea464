//! The daily puzzles: a month of stars, and the chosen day's result.

use bevy::ui::Checked;
use chrono::{Datelike, Month, Weekday};

use super::section::{heading, scrolling_if_wide, section};
use super::selection::{PlaySelectedDay, Select, Selection};
use crate::app::gameplay::wording::challenge_name;
use crate::app::input::prelude::*;
use crate::app::screens::daily::{ShareDay, day_result, star_marks};
use crate::app::screens::today::Today;
use crate::{game::Streak, levels::Day};

/// All that the grid of days shows.
#[derive(PartialEq)]
struct Sheet {
    today: Day,
    selected: Day,
    /// The selected day's month.
    days: Vec<(Day, Stars)>,
}

impl Sheet {
    fn of(selection: &Selection, today: &Today, profile: &Profile) -> Self {
        let selected = selection.day(today);
        let days = (0..selected.date().num_days_in_month())
            .map(|index| selected.first_of_month().plus_days(index.into()))
            .map(|day| (day, profile.records().stars(Challenge::Daily(day))));
        Self { today: today.day, selected, days: days.collect() }
    }
}

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    ui.spawn((section(form, 5.0), group(say!("daily-puzzle")))).with_children(|ui| {
        ui.spawn(heading(
            silent_text(say!("daily-puzzle"), Type::Subheading, Paint::Text),
            text(streak, Type::Strong, Paint::AccentText),
        ));
        scrolling_if_wide(ui, form, |ui| {
            month_bar(ui);
            let gap = if form == Form::Wide { 5.0 } else { 2.0 };
            ui.spawn((grid(7, gap), built_from(Sheet::of, days)));
        });
        let margin = if form == Form::Wide { auto().top() } else { px(4).top() };
        let node = Node { margin, ..column(form.sizes().gap) };
        ui.spawn(node).with_children(|ui| selected_day(ui, form));
    });
}

/// A broken run is passed over in silence.
fn streak(profile: &Profile, today: &Today) -> Phrase {
    let Streak { current, best } = profile.records().streak(today.day);
    let current_run = (current > 1).then(|| say!("days-running", n = current));
    let best_run = (best > current.max(1)).then(|| say!("days-running-best", n = best));
    Phrase::facts(current_run.into_iter().chain(best_run))
}

fn month_bar(ui: &mut Builder) {
    let name = |selection: &Selection, today: &Today| {
        let date = selection.day(today).date();
        let month = Month::try_from(date.month() as u8).map_or("", |month| month.name());
        say!("calendar-month", month = month, year = date.year().to_string())
    };
    let is_past =
        |selection: &Selection, today: &Today| selection.day(today) < today.day.first_of_month();
    ui.spawn(row(0.0).centred()).with_children(|ui| {
        let step = |words, months| button(words, Select::MonthsOn(months)).wordless().quiet();
        step(say!("month-previous"), -1).icon(Icon::ChevronLeft).spawn(ui);
        // Room for any month, so that the buttons stay under a finger that taps again and again.
        let room = Node { min_width: px(170), justify_content: JustifyContent::Center, ..row(0.0) };
        ui.spawn(room).with_child((text(name, Type::Strong, Paint::Text), TextLayout::no_wrap()));
        step(say!("month-next"), 1).icon(Icon::ChevronRight).spawn(ui).insert(enabled_if(is_past));
    });
}

fn days(ui: &mut Builder, form: Form, sheet: &Sheet) {
    for weekday in (0..7u8).filter_map(|index| Weekday::try_from(index).ok()) {
        let letter = say!("calendar-weekday", day = weekday.to_string());
        ui.spawn((caption(letter), centred(), Decoration));
    }
    for _ in 0..sheet.selected.first_of_month().date().weekday().num_days_from_monday() {
        ui.spawn(Node::default());
    }
    for &(day, stars) in &sheet.days {
        cell(ui, form, day, stars, sheet);
    }
}

fn cell(ui: &mut Builder, form: Form, day: Day, stars: Stars, sheet: &Sheet) {
    let name = [challenge_name(Challenge::Daily(day)), say!("stars-count", n = stars.count())];
    let mut cell = button(Phrase::facts(name), Select::Day(day)).wordless().spawn(ui);
    let height = px(if form == Form::Wide { 56 } else { 44 });
    let node = centred_column(0.0).centred().bordered(2.0).rounded(8.0);
    cell.insert(Node { height, min_width: px(0), ..node });
    if day > sheet.today {
        cell.insert((Look::Quiet, enabled_if(false)));
    } else {
        cell.insert(Fill(if stars > Stars::NONE { Paint::Selected } else { Paint::Control }));
    }
    cell.insert_if((Checked, Edge(Paint::AccentText)), || day == sheet.selected);
    // The number takes its button's colour, which is dim on a day to come.
    let (words, number, kind, _) = text(Phrase::bare(day.date().day()), Type::Strong, Paint::Text);
    cell.with_child((words, number, kind, Decoration));
    if stars > Stars::NONE {
        let marks = text(star_marks(stars), Type::Tiny, Paint::AccentText);
        cell.with_child((marks, TextLayout::no_wrap(), Decoration));
    }
}

fn selected_day(ui: &mut Builder, form: Form) {
    let result = |selection: &Selection, today: &Today, profile: &Profile| {
        let result = day_result(profile.records(), selection.day(today));
        if result.is_nothing() { say!("day-not-solved") } else { result }
    };
    let date = |selection: &Selection, today: &Today| match selection.day(today) {
        day if day == today.day => {
            let time = Value::Span(today.minutes_left as f64 * 60.0);
            Phrase::facts([say!("todays-puzzle"), say!("day-next", time = time)])
        }
        day => challenge_name(Challenge::Daily(day)),
    };
    let result = text(result, Type::Subheading, Paint::Text);
    ui.spawn((column(2.0), children![text(date, Type::Body, Paint::DimText), result]));

    let done_day = |selection: &Selection, today: &Today, profile: &Profile| {
        Some(selection.day(today)).filter(|&day| profile.records().is_done(Challenge::Daily(day)))
    };
    ui.spawn((even_row(form.sizes().gap), built_from(done_day, offers)));
}

fn offers(ui: &mut Builder, _: Form, done_day: &Option<Day>) {
    if let Some(day) = *done_day {
        button(say!("day-play-again"), PlaySelectedDay).spawn(ui).growing();
        button(say!("share-result"), ShareDay(day)).primary().spawn(ui).growing();
    } else {
        button(say!("play-chosen"), PlaySelectedDay).primary().spawn(ui).growing();
    }
}
