//! Auto-play: starting and stopping the solver, and playing its queued moves on a timer.

use bevy::window::WindowOccluded;

use super::current_game::{CurrentGame, Remark};
use super::solver::{OPENING_HOLD, Solver};
use super::{mode::Request, referee::Referee, screen::Screen, speed::SpeedRange};
use crate::app::engine::wake::Renderer;
use crate::app::theme::{Styling, prelude::*};

const MILLISECONDS_TO_READ: u128 = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solver>();
    app.add_observer(solve.run_if(in_state(Screen::Game))).add_observer(change_speed);
    app.configure_sets(Update, Phase::Build.run_if(widgets_are_due));
    app.configure_sets(Update, (Styling::Follow, Styling::Apply).run_if(widgets_are_due));
}

/// Words that change in every frame cannot be read, and cost more than all else that the game
/// does. So while the solver races, the widgets catch up only now and then. The board never waits.
pub fn widgets_are_due(solver: Res<Solver>, time: Res<Time<Real>>, wake: Res<Wake>) -> bool {
    let beat = |time: Duration| time.as_millis() / MILLISECONDS_TO_READ;
    let is_new_beat = beat(time.elapsed()) > beat(time.elapsed() - time.delta());
    !solver.is_racing() || is_new_beat || wake.is_settling()
}

#[derive(Event, Debug, Clone, Copy)]
pub enum Solve {
    OrPause,
    /// Stops the solver, if it is playing.
    Pause,
    /// Plays so many of the upcoming moves: the list's in a replay, else the solver's.
    Some(u128),
    /// Sets the solver going in a list's place.
    InsteadOfList,
}

#[derive(Event, Debug, Clone, Copy)]
pub enum ChangeSpeed {
    Faster,
    Slower,
    /// To this fraction of the slider.
    Slide(f32),
}

fn solve(request: On<Solve>, mut referee: Referee) {
    let limit = match *request {
        _ if !referee.admits(Request::Watch) => return,
        Solve::OrPause if referee.solver.is_playing() => return referee.solver.stop(),
        Solve::Pause => return referee.solver.stop(),
        Solve::Some(moves) => Some(moves),
        Solve::OrPause | Solve::InsteadOfList => None,
    };
    referee.interrupt();
    if matches!(*request, Solve::InsteadOfList) && referee.current.followed_list().is_some() {
        referee.apply(Action::LeaveList, Request::Watch);
    }
    let game = &referee.current;
    let has_illegal_move_to_show = game.illegal_move_on_show().is_none()
        && game.followed_list().is_some_and(|list| list.report.illegal.is_some());
    let is_over = game.upcoming_count() == Some(0) && !has_illegal_move_to_show;
    // Solving again from the start would cut off the player's own moves.
    if is_over && game.has_unfinished_work() {
        return referee.refuse(Refusal::Solved, None);
    }
    if is_over {
        let rewind = if game.is_replay() { Action::Seek(0) } else { Action::Restart };
        referee.apply(rewind, Request::Watch);
    }
    referee.current.remark = Remark::None;
    referee.current.switch_mode(Request::Watch);
    referee.solver.start(if is_over { OPENING_HOLD } else { Duration::ZERO }, limit);
}

pub(super) fn auto_play(
    (time, renderer, presence): (Res<Time<Real>>, Res<Renderer>, Res<Presence>),
    mut occlusions: MessageReader<WindowOccluded>,
    mut referee: Referee,
) {
    // A hidden tab gets no frames, so it may hear of its hiding and its return in the same one.
    let was_hidden = occlusions.read().count() > 0 || presence.is_hidden;
    if was_hidden || !referee.solver.is_playing() || !renderer.has_drawn() {
        return;
    }
    let knows_moves = referee.current.upcoming_count().is_some();
    // What is on show changes with a move, and not with the timer between moves.
    let due = referee.solver.bypass_change_detection().tick(time.delta(), knows_moves);
    if due == 0 {
        return;
    }
    match referee.solver.dequeue(due, &referee.current) {
        Some(moves) => {
            moves.into_iter().for_each(|step| referee.apply(Action::Follow(step), Request::Watch))
        }
        None => referee.apply(Action::Advance(due), Request::Watch),
    }
    if referee.solver.limit() == Some(0) {
        referee.solver.stop();
    }
    if !referee.solver.is_playing() {
        referee.wake.settle();
    }
}

pub(super) fn wake_for_next_move(
    (solver, game): (Res<Solver>, Res<CurrentGame>),
    presence: Res<Presence>,
    mut wake: ResMut<Wake>,
) {
    // Frames with no move to show would only slow the building of the solver's table.
    let can_move = |_: &Duration| !presence.is_hidden && game.upcoming_count().is_some();
    match solver.until_next_move().filter(can_move) {
        Some(soon) if soon < Duration::from_millis(50) => wake.now(),
        Some(later) => wake.after(later),
        None => {}
    }
}

fn change_speed(change: On<ChangeSpeed>, game: Res<CurrentGame>, mut solver: ResMut<Solver>) {
    let range = SpeedRange::of(&game);
    let speed = match *change {
        ChangeSpeed::Faster => range.faster(solver.rate()),
        ChangeSpeed::Slower => range.slower(solver.rate()),
        ChangeSpeed::Slide(fraction) => range.at(fraction),
    };
    solver.set_speed(speed);
}
