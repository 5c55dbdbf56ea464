//! The Learn panel, which shows why the solution works.
//!
//! It follows the game's outcomes, and steps through the game by the same requests as any button.

mod chart;
mod code;
mod controls;
mod counter;
mod lesson;
mod map;
mod marks;
mod panel;
mod parts;
mod plan;
mod room;
mod stages;
mod stepping;
mod tab;
mod tree;
mod wording;

use self::{lesson::Lesson, parts::is_open, tab::Tab};
use super::gameplay::places::{SidePanel, ToggleSidePanel};
use super::gameplay::{NoteHelp, widgets_are_due};
use crate::app::input::prelude::*;

pub struct LearnPlugin;

impl Plugin for LearnPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Lesson>();
        app.add_plugins((panel::plugin, stepping::plugin, tree::plugin));
        app.add_observer(toggle).add_observer(switch_tab).add_observer(follow_game);
        app.add_observer(plan::choose_goal);
        app.add_systems(OnExit(Screen::Game), close);
        app.add_systems(
            Update,
            (
                room::place_panel.in_set(Phase::Derive).after(Gameplay),
                (map::draw_map.run_if(widgets_are_due), marks::draw_marks).in_set(Phase::Show),
            ),
        );
        let toggle = Binding::new(['l'], ToggleSidePanel).help("key-learn");
        let close = Binding::new([Key::Escape], ToggleSidePanel).over(Precedence::Panel);
        app.bind(toggle.when(is_at(Screen::Game)));
        app.bind(close.when(is_at(Screen::Game)).when(is_open));
    }
}

fn toggle(
    _: On<ToggleSidePanel>,
    mut panel: ResMut<SidePanel>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    panel.is_open ^= true;
    if panel.is_open {
        commands.run_system_cached(begin_lesson);
    }
    wake.settle();
}

fn close(mut panel: ResMut<SidePanel>) {
    panel.is_open = false;
}

fn switch_tab(tab: On<Tab>, mut lesson: ResMut<Lesson>) {
    lesson.tab = *tab;
}

fn begin_lesson(game: Res<CurrentGame>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    *lesson = Lesson::of(&game, lesson.tab);
    note_help(&game, &mut commands);
}

fn follow_game(
    outcome: On<Outcome>,
    game: Res<CurrentGame>,
    mut panel: ResMut<SidePanel>,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    match outcome.event {
        _ if !panel.is_open => {}
        Happening::Opened if game.is_replay() => commands.run_system_cached(begin_lesson),
        // Left open, it would mark the next game as helped before a move.
        Happening::Opened => panel.is_open = false,
        Happening::Changed(_) => {
            let is_finishing = lesson.finishing.is_some();
            lesson.follow(&game);
            if is_finishing && lesson.finishing.is_none() {
                commands.run_system_cached(stepping::announce);
            }
            note_help(&game, &mut commands);
        }
        _ => {}
    }
}

/// An open panel is help, though not with a game that was won before it opened.
fn note_help(game: &CurrentGame, commands: &mut Commands) {
    if !game.is_won() {
        commands.trigger(NoteHelp);
    }
}
