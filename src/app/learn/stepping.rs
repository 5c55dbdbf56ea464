//! Going through the procedure a line or a call at a time, with the board in step.

use bevy::prelude::*;

use super::{
    Learn, Tab,
    lesson::{Choice, Lesson},
};
use crate::{
    app::{
        engine::notice::Notice,
        gameplay::{Act, Screen, Solve, screen::is_at},
        input::{Bind, Binding, Chord},
    },
    explain::recursion::Stack,
    game::Action,
    say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step).add_observer(step_back).add_observer(finish_call);
    for binding in [
        Binding::new(['s'], Step).help("key-step"),
        Binding::new([Chord::from('s').shifted()], StepBack).help("key-step-back"),
    ] {
        let is_on_show = |learn: &Learn| learn.is_open && learn.tab == Tab::Recursion;
        app.bind(binding.when(is_at(Screen::Game)).when(is_on_show).repeating());
    }
}

#[derive(Event, Clone, Copy)]
pub(super) struct Step;

#[derive(Event, Clone, Copy)]
pub(super) struct StepBack;

#[derive(Event, Clone, Copy)]
pub(super) struct FinishCall;

pub(super) fn can_step(lesson: &Lesson) -> bool {
    lesson.stack.line().is_some()
        && (lesson.playable() > 0 || lesson.stack.clone().step().is_none())
}

pub(super) fn can_step_back(lesson: &Lesson) -> bool {
    lesson.came_by_procedure || lesson.place.is_some_and(|place| lesson.stack != Stack::at(place))
}

pub(super) fn can_finish(lesson: &Lesson) -> bool {
    moves_to_finish(lesson).is_some_and(|moves| moves == 0 || lesson.playable() > 0)
}

fn moves_to_finish(lesson: &Lesson) -> Option<u128> {
    lesson.lit_call()?.ends_at().checked_sub(lesson.place?.moves)
}

fn step(_: On<Step>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    if !can_step(&lesson) {
        return;
    }
    lesson.choice = None;
    let mut next = lesson.stack.clone();
    // The stack goes on to a line that makes a move only when the game reports that move.
    if next.step().is_some() {
        commands.trigger(Act(Action::Advance(1)));
    } else {
        lesson.stack = next;
        commands.trigger(Solve::Pause);
    }
}

fn step_back(_: On<StepBack>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    let Some(place) = lesson.place else { return };
    lesson.choice = None;
    commands.trigger(Solve::Pause);
    match lesson.stack.before(place) {
        Some(earlier) => lesson.stack = earlier,
        None if lesson.came_by_procedure => {
            commands.trigger(Act(Action::Undo));
            commands.run_system_cached(go_to_last_line);
        }
        None if place.moves > 0 => commands.trigger(Notice::Mention(say!("learn-no-way-back"))),
        None => {}
    }
}

fn go_to_last_line(mut lesson: ResMut<Lesson>) {
    lesson.stack = lesson.place.and_then(|place| Stack::all_at(place).last()).unwrap_or_default();
}

fn finish_call(_: On<FinishCall>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    let (Some(call), Some(moves)) = (lesson.lit_call(), moves_to_finish(&lesson)) else { return };
    lesson.choice = Some(Choice { call, is_finishing: true });
    lesson.return_if_finished();
    commands.trigger(match moves.min(lesson.playable()) {
        0 => Solve::Pause,
        moves => Solve::Some(moves),
    });
}
