//! Going through the procedure a line or a call at a time, with the board in step.

use super::{lesson::Lesson, parts::is_open, tab::Tab, wording};
use crate::app::input::prelude::*;
use crate::explain::IdealPlace;
use crate::explain::recursion::{Call, Stack};

pub(super) fn plugin(app: &mut App) {
    // A review keeps the board at its slip.
    let is_free = |game: Res<CurrentGame>| game.reviewing().is_none();
    app.add_observer(step.run_if(is_free)).add_observer(step_back.run_if(is_free));
    app.add_observer(go_to_call.run_if(is_free)).add_observer(finish_call);
    // A presenter's clicker sends PgDn and PgUp, which would otherwise scroll.
    for binding in [
        Binding::new(['s'], Step).help("key-step"),
        Binding::new([Chord::from('s').shifted()], StepBack).help("key-step-back"),
        Binding::new([Key::PageDown], Step).help("key-step").over(Precedence::Page),
        Binding::new([Key::PageUp], StepBack).help("key-step-back").over(Precedence::Page),
    ] {
        let is_on_show = |lesson: &Lesson| lesson.tab == Tab::Recursion;
        app.bind(binding.when(is_at(Screen::Game)).when(is_open).when(is_on_show).repeating());
    }
}

/// One line of the procedure where that is on show, and otherwise one move.
#[derive(Event, Clone, Copy)]
pub(super) struct Step;

#[derive(Event, Clone, Copy)]
pub(super) struct StepBack;

#[derive(Event, Clone, Copy)]
pub(super) struct FinishCall;

/// Takes the board and the procedure to the first line of this call.
#[derive(Event, Clone, Copy)]
pub(super) struct GoToCall(pub(super) Call);

pub(super) fn can_step(lesson: &Lesson, game: &CurrentGame) -> bool {
    if !lesson.shows_procedure() {
        return !game.is_solved() || lesson.follows_list;
    }
    lesson.stack.line().is_some()
        && (lesson.playable() > 0 || lesson.stack.clone().step().is_none())
}

pub(super) fn can_step_back(lesson: &Lesson) -> bool {
    let is_past_a_move = |place| lesson.stack != Stack::at(place);
    lesson.cursor > 0 || (lesson.shows_procedure() && lesson.place.is_some_and(is_past_a_move))
}

pub(super) fn can_finish(lesson: &Lesson) -> bool {
    moves_to_finish(lesson).is_some_and(|moves| moves == 0 || lesson.playable() > 0)
}

fn moves_to_finish(lesson: &Lesson) -> Option<u128> {
    lesson.stack.present()?.ends_at().checked_sub(lesson.place?.moves)
}

fn step(_: On<Step>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    let mut next = lesson.stack.clone();
    if lesson.shows_procedure() && next.step().is_none() {
        lesson.stack = next;
        commands.trigger(Solve::Pause);
    } else if lesson.shows_procedure() && lesson.playable() == 0 {
        return commands.trigger(Speak(wording::parting(&lesson)));
    } else {
        // The stack goes on to a line that makes a move only when the game reports that move.
        commands.trigger(Act(Action::Advance(1)));
    }
    commands.run_system_cached(announce);
}

fn step_back(
    _: On<StepBack>,
    game: Res<CurrentGame>,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    let place = lesson.place.filter(|_| lesson.shows_procedure());
    match place.and_then(|place| lesson.stack.before(place)) {
        Some(earlier) => {
            lesson.stack = earlier;
            commands.trigger(Solve::Pause);
        }
        None => {
            commands.trigger(Act(Action::Undo));
            // After a detour's move, Undo does not lead to the procedure's line before.
            if place.is_some_and(|place| place.last_move() == game.last_move()) && game.cursor() > 0
            {
                commands.run_system_cached(go_to_last_line);
            }
        }
    }
    commands.run_system_cached(announce);
}

fn go_to_last_line(mut lesson: ResMut<Lesson>) {
    lesson.stack = lesson.place.and_then(|place| Stack::all_at(place).last()).unwrap_or_default();
}

fn finish_call(_: On<FinishCall>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    let Some(moves) = moves_to_finish(&lesson) else { return };
    lesson.finishing = lesson.stack.present();
    lesson.return_if_finished();
    match moves.min(lesson.playable()) {
        0 => {
            commands.trigger(Solve::Pause);
            commands.run_system_cached(announce);
        }
        moves => commands.trigger(Solve::Some(moves)),
    }
}

fn go_to_call(
    request: On<GoToCall>,
    game: Res<CurrentGame>,
    lesson: Res<Lesson>,
    mut commands: Commands,
) {
    let (GoToCall(call), Some(place)) = (*request, lesson.place) else { return };
    match call.opened_at.checked_sub(place.moves) {
        Some(0) => commands.trigger(Solve::Pause),
        Some(ahead) if ahead <= lesson.playable() => commands.trigger(Act(Action::Advance(ahead))),
        Some(_) => return commands.trigger(Notice::Mention(wording::parting(&lesson))),
        None => match when_it_opened(call, place, &game) {
            Some(cursor) => commands.trigger(Act(Action::Seek(cursor))),
            None => return commands.trigger(Notice::Mention(say!("learn-call-not-played"))),
        },
    }
    commands.run_system_cached_with(enter_call, call);
    commands.run_system_cached(announce);
}

/// The earlier move of the game after which the board was as `call` finds it. A detour puts the
/// game's count ahead of the procedure's, so it is counted from the start and back from here.
fn when_it_opened(call: Call, place: IdealPlace, game: &Game) -> Option<u128> {
    let counted_back = game.cursor().saturating_sub(place.moves - call.opened_at);
    [counted_back, call.opened_at].into_iter().find(|&cursor| {
        let (board, _) = game.played_since(cursor);
        IdealPlace::of(game.puzzle(), board).is_some_and(|then| then.moves == call.opened_at)
    })
}

fn enter_call(In(call): In<Call>, mut lesson: ResMut<Lesson>) {
    if let Some(stack) = lesson.place.and_then(|place| Stack::entering(call, place)) {
        (lesson.stack, lesson.finishing) = (stack, None);
    }
}

pub(super) fn announce(lesson: Res<Lesson>, game: Res<CurrentGame>, mut commands: Commands) {
    commands.trigger(Speak(wording::sentence(&lesson, &game)));
}
