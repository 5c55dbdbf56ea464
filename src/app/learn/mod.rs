//! The Learn panel, which shows why the solution works. It follows the game, and sends requests as the player's keys do.

mod calls;
mod chart;
mod code;
mod counter;
mod lesson;
mod map;
mod marks;
mod panel;
mod recursion;
mod stepping;
mod wording;

use bevy::{input::keyboard::Key, prelude::*};

use self::lesson::Lesson;
use super::{
    engine::{Phase, wake::Wake},
    gameplay::{
        CurrentGame, Gameplay, Happening, NoteHelp, Outcome, Screen,
        places::{SidePanel, ToggleSidePanel},
        screen::is_at,
    },
    input::{Bind, Binding, Precedence},
};
use crate::{
    explain::{IdealPlace, is_textbook},
    puzzle::{MIN_PEGS, Puzzle},
};

pub struct LearnPlugin;

impl Plugin for LearnPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Learn>().init_resource::<Lesson>();
        app.add_plugins((panel::plugin, stepping::plugin));
        app.add_observer(toggle).add_observer(switch_tab).add_observer(follow_game);
        app.add_observer(calls::choose);
        app.add_systems(OnExit(Screen::Game), close);
        app.add_systems(
            Update,
            (
                lesson::await_planner.in_set(Phase::Derive).after(Gameplay),
                (map::draw_map, marks::draw_marks, panel::keep_in_view).in_set(Phase::Show),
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

#[derive(Resource, Debug, Default)]
struct Learn {
    is_open: bool,
    tab: Tab,
}

/// As an event, it brings that tab to the front.
#[derive(Event, Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Recursion,
    Map,
    Counter,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Recursion, Self::Map, Self::Counter];

    fn applies_to(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Recursion => is_textbook(puzzle),
            Self::Map => puzzle.peg_count() == MIN_PEGS,
            Self::Counter => IdealPlace::of(puzzle, puzzle.start()).is_some(),
        }
    }

    /// This tab if it applies, or else the first that does.
    fn or_better(self, puzzle: &Puzzle) -> Self {
        [self].into_iter().chain(Self::ALL).find(|tab| tab.applies_to(puzzle)).unwrap_or_default()
    }
}

fn is_open(learn: &Learn) -> bool {
    learn.is_open
}

fn toggle(
    _: On<ToggleSidePanel>,
    game: Res<CurrentGame>,
    mut learn: ResMut<Learn>,
    mut lesson: ResMut<Lesson>,
    mut side_panel: ResMut<SidePanel>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    learn.is_open ^= true;
    side_panel.is_open = learn.is_open;
    if learn.is_open {
        learn.tab = learn.tab.or_better(game.puzzle());
        *lesson = Lesson::of(&game);
        note_help(&game, &mut commands);
    }
    wake.settle();
}

fn close(mut learn: ResMut<Learn>, mut side_panel: ResMut<SidePanel>) {
    (learn.is_open, side_panel.is_open) = (false, false);
}

fn switch_tab(tab: On<Tab>, mut learn: ResMut<Learn>) {
    learn.tab = *tab;
}

fn follow_game(
    outcome: On<Outcome>,
    game: Res<CurrentGame>,
    mut learn: ResMut<Learn>,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    match outcome.event {
        // Left open, it would mark the next game as helped before a move.
        Happening::Opened if learn.is_open && !game.is_replay() => {
            return commands.trigger(ToggleSidePanel);
        }
        Happening::Opened if learn.is_open => {
            learn.tab = learn.tab.or_better(game.puzzle());
            *lesson = Lesson::of(&game);
        }
        Happening::Changed(_) if learn.is_open => lesson.follow(&game),
        _ => return,
    }
    note_help(&game, &mut commands);
}

/// An open panel is help, though not with a game that was won before it opened.
fn note_help(game: &CurrentGame, commands: &mut Commands) {
    if !game.is_won() {
        commands.trigger(NoteHelp);
    }
}
