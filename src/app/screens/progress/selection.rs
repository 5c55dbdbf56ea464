//! The day and the puzzle that the screen is showing.

use crate::app::input::prelude::*;
use crate::{app::screens::today::Today, game::Category, levels::Day};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_observer(select).add_observer(play_selected_day);
    app.add_systems(OnExit(Screen::Progress), forget);
    for binding in [
        Binding::new([Key::ArrowLeft], Select::DaysOn(-1)).repeating(),
        Binding::new([Key::ArrowRight], Select::DaysOn(1)).repeating(),
        Binding::new([Key::ArrowUp], Select::DaysOn(-7)).repeating(),
        Binding::new([Key::ArrowDown], Select::DaysOn(7)).repeating(),
        Binding::new([Key::Enter], PlaySelectedDay),
    ] {
        app.bind(binding.when(is_at(Screen::Progress)));
    }
}

#[derive(Resource, Debug, Default)]
pub(super) struct Selection {
    day: Option<Day>,
    category: Option<Category>,
}

impl Selection {
    /// Today, until a past day is chosen.
    pub(super) fn day(&self, today: &Today) -> Day {
        self.day.map_or(today.day, |day| day.min(today.day))
    }

    /// The puzzle that was last won, until another is chosen.
    pub(super) fn category(&self, profile: &Profile) -> Option<Category> {
        let first = || profile.records().iter().next().map(|(category, _)| category);
        self.category.or_else(|| profile.wins().latest()).or_else(first)
    }
}

#[derive(Event, Debug, Clone, Copy)]
pub(super) enum Select {
    Day(Day),
    DaysOn(i32),
    MonthsOn(i32),
    Category(Category),
}

#[derive(Event, Debug, Clone, Copy)]
pub(super) struct PlaySelectedDay;

fn select(request: On<Select>, today: Res<Today>, mut selection: ResMut<Selection>) {
    let day = selection.day(&today);
    match *request {
        Select::Day(day) => selection.day = Some(day),
        Select::DaysOn(days) => selection.day = Some(day.plus_days(days).min(today.day)),
        Select::MonthsOn(months) => selection.day = Some(day.plus_months(months).min(today.day)),
        Select::Category(category) => selection.category = Some(category),
    }
}

fn play_selected_day(
    _: On<PlaySelectedDay>,
    today: Res<Today>,
    selection: Res<Selection>,
    mut commands: Commands,
) {
    commands.trigger(Open::Challenge(Challenge::Daily(selection.day(&today))));
}

fn forget(mut selection: ResMut<Selection>) {
    *selection = Selection::default();
}
