//! The arrow keys among the tiles, and keeping the right chapter on view.

use bevy::{
    input::keyboard::Key,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use super::{
    chapter::{Chapter, columns},
    progress::next_level,
    tile::Tile,
};
use crate::{
    app::{
        engine::Phase,
        gameplay::{Open, Profile, Screen, screen::is_at},
        input::{Bind, Binding},
        theme::form::Form,
    },
    levels::{Challenge, Level},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToReveal>().add_observer(steer).add_observer(open_next_level);
    app.add_systems(Update, reveal.in_set(Phase::Show).run_if(in_state(Screen::Levels)));
    for binding in [
        Binding::new([Key::ArrowLeft], Steer::Along(-1)).repeating(),
        Binding::new([Key::ArrowRight], Steer::Along(1)).repeating(),
        Binding::new([Key::ArrowUp], Steer::Down(-1)).repeating(),
        Binding::new([Key::ArrowDown], Steer::Down(1)).repeating(),
        Binding::new([Key::Home], Steer::Along(isize::MIN)),
        Binding::new([Key::End], Steer::Along(isize::MAX)),
        Binding::new([Key::Enter], OpenNextLevel),
    ] {
        app.bind(binding.when(is_at(Screen::Levels)));
    }
}

#[derive(Event, Clone, Copy)]
enum Steer {
    Along(isize),
    Down(isize),
}

#[derive(Event, Clone, Copy)]
struct OpenNextLevel;

/// The chapter to scroll to, once the frame's input is over and it has been laid out.
#[derive(Resource, Default)]
struct ToReveal(Option<u8>);

fn open_next_level(_: On<OpenNextLevel>, profile: Res<Profile>, mut commands: Commands) {
    if let Some(level) = next_level(profile.records()) {
        commands.trigger(Open::Challenge(Challenge::Level(level)));
    }
}

fn steer(
    steer: On<Steer>,
    (form, profile): (Res<Form>, Res<Profile>),
    tiles: Query<(Entity, &Tile)>,
    mut focus: ResMut<InputFocus>,
    mut to_reveal: ResMut<ToReveal>,
) {
    // Until a tile has the focus, the marked one is where the player is.
    let focused = focus.get().and_then(|entity| tiles.get(entity).ok()).map(|(_, tile)| tile.0);
    let from = focused.or_else(|| next_level(profile.records())).unwrap_or(Level::FIRST);
    let place = Level::all().take_while(|&level| level < from).count();
    let place = match *steer {
        Steer::Along(steps) => {
            Some(place.saturating_add_signed(steps).min(Level::all().count() - 1))
        }
        Steer::Down(rows) => place.checked_add_signed(rows * isize::from(columns(*form))),
    };
    let to = place.and_then(|place| Level::all().nth(place)).unwrap_or(from);
    if let Some((entity, _)) = tiles.iter().find(|(_, tile)| tile.0 == to) {
        focus.set(entity, FocusCause::Navigated);
        to_reveal.0 = Some(to.chapter());
    }
}

fn reveal(
    profile: Res<Profile>,
    chapters: Query<(Entity, Ref<Chapter>, &ComputedNode)>,
    mut to_reveal: ResMut<ToReveal>,
    mut commands: Commands,
) {
    for (entity, chapter, node) in chapters {
        if chapter.is_added() && to_reveal.0.is_none() {
            to_reveal.0 = next_level(profile.records()).map(Level::chapter);
        }
        if !node.is_empty() && to_reveal.0.take_if(|wanted| *wanted == chapter.0).is_some() {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}
