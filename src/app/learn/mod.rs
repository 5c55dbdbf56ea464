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
mod state;
mod stepping;
mod tree;
mod wording;

use bevy::{input::keyboard::Key, prelude::*};

use self::{
    lesson::Lesson,
    state::{Learn, Tab, is_open},
};
use super::{
    engine::{Phase, wake::Wake},
    gameplay::{
        CurrentGame, Gameplay, Happening, NoteHelp, Outcome, Screen,
        places::{SidePanel, ToggleSidePanel},
        screen::is_at,
    },
    input::{Bind, Binding, Precedence},
};

pub struct LearnPlugin;

impl Plugin for LearnPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Learn>().init_resource::<Lesson>();
        app.add_plugins((panel::plugin, stepping::plugin, tree::plugin));
        app.add_observer(toggle).add_observer(switch_tab).add_observer(follow_game);
        app.add_observer(plan::choose_goal);
        app.add_systems(OnExit(Screen::Game), close);
        app.add_systems(
            Update,
            (
                (lesson::await_planner, room::place_panel).in_set(Phase::Derive).after(Gameplay),
                (map::draw_map, marks::draw_marks, parts::keep_in_view).in_set(Phase::Show),
            ),
        );
        let toggle = |key: Binding| key.when(is_at(Screen::Game));
        app.bind(toggle(Binding::new(['l'], ToggleSidePanel)).help("key-learn"));
        app.bind(
            toggle(Binding::new([Key::Escape], ToggleSidePanel))
                .when(is_open)
                .over(Precedence::Panel),
        );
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

fn switch_tab(tab: On<Tab>, mut learn: ResMut<Learn>) {
    learn.tab = *tab;
}

fn begin_lesson(
    game: Res<CurrentGame>,
    mut learn: ResMut<Learn>,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    learn.tab = learn.tab.or_first_offered(game.puzzle());
    *lesson = Lesson::of(&game);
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
