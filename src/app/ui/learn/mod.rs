//! The Learn panel: its frame, its tabs, and what the player has asked of it.

mod counter;
mod lesson;
mod map;
mod map_drawing;
mod recursion;

use bevy::prelude::*;

pub use lesson::Lesson;

use super::{backing::Backed, controls::Label, widgets::*};
use crate::{
    app::{
        Phase,
        request::{GameRequest, LearnRequest, Request},
        rest::Wake,
        screen::Form,
        theme::Paint,
        validation::OnScreen,
    },
    learn::is_textbook,
    puzzle::{MIN_PEGS, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Learn>();
    app.add_observer(open_and_switch);
    app.add_systems(Update, (build_frame, build_tab).chain().in_set(Phase::Derive));
    app.add_plugins((lesson::plugin, map::plugin));
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Recursion,
    Map,
    Counter,
}

#[derive(Resource, Debug, Default)]
pub struct Learn {
    is_open: bool,
    tab: Tab,
    /// The lines of the procedure stepped since the latest move.
    lines_ahead: u16,
    chosen: Option<lesson::Subject>,
}

impl Learn {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    pub fn rewind_to_latest_move(&mut self) {
        self.lines_ahead = 0;
    }
}

/// Where the game screen keeps a place for the panel.
#[derive(Component)]
#[require(Backed::Panel, Label("Learn panel".to_owned()))]
pub(super) struct PanelSlot;

#[derive(Component)]
struct TabBody;

fn open_and_switch(request: On<Request>, mut learn: ResMut<Learn>, mut commands: Commands) {
    match *request {
        Request::Learn(LearnRequest::Toggle) => {
            learn.is_open ^= true;
            commands.trigger(Request::from(GameRequest::NoteHelp));
        }
        Request::Learn(LearnRequest::Tab(tab)) => learn.tab = tab,
        _ => {}
    }
}

/// A closed panel has no entities, and so costs nothing.
fn build_frame(
    learn: Res<Learn>,
    form: Res<Form>,
    slot: Single<(Entity, &mut Node), With<PanelSlot>>,
    mut commands: Commands,
) {
    let (slot, mut node) = slot.into_inner();
    if learn.is_open == (node.display != Display::None) {
        return;
    }
    commands.entity(slot).despawn_children();
    if !learn.is_open {
        node.display = Display::None;
        return;
    }
    let frame = Node { padding: px(form.pick(14, 8)).all(), ..column(form.pick(10.0, 6.0)) };
    *node = match *form {
        Form::Wide => {
            Node { width: px(392), margin: UiRect::new(px(0), px(24), px(6), px(14)), ..frame }
        }
        Form::Short => {
            Node { width: px(410), margin: UiRect::new(px(0), px(8), px(3), px(5)), ..frame }
        }
        Form::Narrow => Node {
            height: percent(68),
            max_height: px(440),
            margin: UiRect::new(px(8), px(8), px(0), px(6)),
            ..frame
        },
    };
    commands.entity(slot).with_children(|ui| {
        let tabs = [(Tab::Recursion, "Recursion"), (Tab::Map, "Map"), (Tab::Counter, "Counter")];
        options(
            ui,
            (form.pick(38.0, 30.0), form.body()),
            "Tabs",
            &tabs,
            |view| view.learn.tab,
            |tab| Request::Learn(LearnRequest::Tab(tab)),
        );
        ui.spawn((TabBody, stretched(column(form.pick(8.0, 5.0)))));
    });
}

fn build_tab(
    learn: Res<Learn>,
    form: Res<Form>,
    game: Res<OnScreen>,
    body: Single<Entity, With<TabBody>>,
    mut built: Local<Option<(Entity, Tab, Puzzle)>>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let wanted = (*body, learn.tab, *game.puzzle());
    if built.replace(wanted) == Some(wanted) {
        return;
    }
    wake.settle();
    let (form, puzzle) = (*form, game.puzzle());
    commands.entity(*body).despawn_children().with_children(|ui| {
        match (learn.tab, why_not(learn.tab, puzzle)) {
            (_, Some(reason)) => _ = ui.spawn(text(reason, regular(form.body()), Paint::DimText)),
            (Tab::Recursion, None) => recursion::build(ui, form),
            (Tab::Map, None) => map::build(ui, form, puzzle),
            (Tab::Counter, None) => counter::build(ui, form, puzzle),
        }
    });
}

/// Why a tab has nothing true to show for this puzzle.
fn why_not(tab: Tab, puzzle: &Puzzle) -> Option<&'static str> {
    match tab {
        Tab::Recursion if !is_textbook(puzzle) => {
            Some("This recursion solves only the classic rules on three pegs.")
        }
        Tab::Map if puzzle.peg_count() != MIN_PEGS => {
            Some("Only the positions of three pegs make this triangle.")
        }
        Tab::Counter if !is_textbook(puzzle) || puzzle.start().tower_peg().is_none() => {
            Some("The counter works only from a tower, under the classic rules on three pegs.")
        }
        _ => None,
    }
}
