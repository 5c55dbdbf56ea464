//! The arrow keys among the tiles, and keeping the right chapter on view.

use bevy::{
    input::keyboard::Key,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView},
};

use super::{
    chapter::{Chapter, columns},
    progress::next_level,
    tile::Tile,
};
use crate::{
    app::{
        engine::Phase,
        gameplay::{CurrentGame, Open, Profile, Screen, screen::is_at},
        input::{Bind, Binding},
        theme::{form::Form, scrolling::scroll_by},
    },
    game::Game,
    levels::{Challenge, Level},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToReveal>().add_observer(steer).add_observer(open_next_level);
    app.init_resource::<LastPlayed>().add_systems(
        Update,
        (
            note_last_played.run_if(resource_changed::<CurrentGame>),
            (open_at_present_chapter, reveal).chain().run_if(in_state(Screen::Levels)),
        )
            .chain()
            .in_set(Phase::Show),
    );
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

/// The level that the player was last in since launch, or the one after it once it is solved.
#[derive(Resource, Default)]
struct LastPlayed(Option<Level>);

fn note_last_played(game: Res<CurrentGame>, mut last: ResMut<LastPlayed>) {
    if let Some(level) = game.level() {
        last.0 = level.next().filter(|_| game.is_solved()).or(Some(level));
    }
}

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

/// Scrolls the present chapter to the top, as soon as the chapters have been laid out.
fn open_at_present_chapter(
    (profile, last): (Res<Profile>, Res<LastPlayed>),
    chapters: Query<(Entity, &Chapter, &ComputedNode, &UiGlobalTransform)>,
    mut areas: Query<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<ScrollArea>>,
    parents: Query<&ChildOf>,
    mut scrolled_area: Local<Option<Entity>>,
) {
    let half_played = profile.games().iter().find_map(Game::level);
    let level = last.0.or(half_played).or_else(|| next_level(profile.records()));
    let present = level.unwrap_or(Level::FIRST).chapter();
    let top = |node: &ComputedNode, at: &UiGlobalTransform| at.translation.y - node.size().y / 2.0;
    if let Some((entity, _, node, at)) =
        chapters.iter().find(|(_, chapter, ..)| chapter.0 == present)
        && !node.is_empty()
        && let Some(holder) = parents.iter_ancestors(entity).find(|&holder| areas.contains(holder))
        && scrolled_area.replace(holder) != Some(holder)
        && let Ok((area, area_at, mut position)) = areas.get_mut(holder)
    {
        let distance = (top(node, at) - top(area, area_at)) * area.inverse_scale_factor();
        scroll_by(area, &mut position, distance);
    }
}

fn reveal(
    chapters: Query<(Entity, &Chapter, &ComputedNode)>,
    mut to_reveal: ResMut<ToReveal>,
    mut commands: Commands,
) {
    for (entity, chapter, node) in chapters {
        if !node.is_empty() && to_reveal.0.take_if(|wanted| *wanted == chapter.0).is_some() {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}
