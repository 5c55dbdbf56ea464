//! The arrow keys among the tiles, and keeping the right chapter on view.

use bevy::{input_focus::FocusCause, ui_widgets::ScrollArea};

use super::chapter::{Chapter, columns};
use super::{progress::next_level, tile::Tile};
use crate::app::input::prelude::*;
use crate::app::theme::scrolling::scroll_by;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PresentLevel>().add_observer(steer).add_observer(open_next_level);
    let scroll = scroll_to_present_chapter.run_if(in_state(Screen::Levels));
    app.add_systems(Update, (note_level_played, scroll).chain().in_set(Phase::Show));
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
pub struct OpenNextLevel;

/// Where the player has last been since launch: in a level, just past a solved one, or on a tile.
#[derive(Resource, Default)]
struct PresentLevel(Option<Level>);

impl PresentLevel {
    fn get(&self, profile: &Profile) -> Level {
        let half_played = profile.games().iter().find_map(Game::level);
        self.0.or(half_played).or_else(|| next_level(profile.records())).unwrap_or(Level::FIRST)
    }
}

fn note_level_played(game: Res<CurrentGame>, mut present: ResMut<PresentLevel>) {
    if let Some(level) = game.level() {
        present.0 = level.next().filter(|_| game.is_solved()).or(Some(level));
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
    mut present: ResMut<PresentLevel>,
) {
    let focused = focus.get().and_then(|entity| tiles.get(entity).ok()).map(|(_, tile)| tile.0);
    let from = focused.unwrap_or_else(|| present.get(&profile));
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
        present.0 = Some(to);
    }
}

/// Brings the present chapter to the top when the chapters are first laid out, and after steering.
fn scroll_to_present_chapter(
    (profile, present): (Res<Profile>, Res<PresentLevel>),
    chapters: Query<(Entity, &Chapter, &ComputedNode, &UiGlobalTransform)>,
    mut areas: Query<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<ScrollArea>>,
    parents: Query<&ChildOf>,
    mut scrolled_area: Local<Option<Entity>>,
) {
    let number = present.get(&profile).chapter();
    let top = |node: &ComputedNode, at: &UiGlobalTransform| at.translation.y - node.size().y / 2.0;
    if let Some((entity, _, node, at)) = chapters.iter().find(|(_, it, ..)| it.0 == number)
        && !node.is_empty()
        && let Some(holder) = parents.iter_ancestors(entity).find(|&holder| areas.contains(holder))
        && (scrolled_area.replace(holder) != Some(holder) || present.is_changed())
        && let Ok((area, area_at, mut position)) = areas.get_mut(holder)
    {
        let distance = (top(node, at) - top(area, area_at)) * area.inverse_scale_factor();
        scroll_by(area, &mut position, distance);
    }
}
