//! Move validation: every request that could change the game comes here, and is obeyed or refused.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Aim, CurrentGame, Gesture, Hand, Happening, Outcome, Profile, Remark, Screen, Solver, Win,
    auto_play::OPENING_HOLD,
};
use crate::{
    app::engine::{environment::Activity, wake::Wake},
    game::{Action, Finish, Refusal},
    puzzle::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().init_resource::<Aim>();
    app.init_resource::<Remark>().init_resource::<Win>().add_message::<Outcome>();
    app.add_observer(validating(|referee, gesture: Gesture| referee.follow(gesture)));
    app.add_observer(validating(|referee, Act(action)| referee.act(action)));
    app.add_observer(validating(|referee, SolversMove(action)| referee.apply(action)));
    app.add_observer(validating(|referee, solve: Solve| referee.solve(solve)));
    app.add_observer(validating(|referee, AskHint| referee.hint()));
    app.add_observer(validating(|referee, ShowSlip(number)| referee.show_slip(number)));
    app.add_observer(validating(|referee, NoteHelp| referee.note_help()));
    app.add_observer(validating(|referee, DismissWin| referee.win.0 = None));
    app.add_observer(forget_passing_refusal);
}

/// Something that the player asks of the timeline. It stops the solver.
#[derive(Event, Debug, Clone, Copy)]
pub struct Act(pub Action);

/// From auto-play: the move at the head of the queue, or more moves than could be shown.
#[derive(Event, Debug, Clone, Copy)]
pub(super) struct SolversMove(pub(super) Action);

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
pub struct AskHint;

/// Goes to the position before this wasted move, and says what was better.
#[derive(Event, Debug, Clone, Copy)]
pub struct ShowSlip(pub u128);

/// Something on screen is helping the player.
#[derive(Event, Debug, Clone, Copy)]
pub struct NoteHelp;

#[derive(Event, Debug, Clone, Copy)]
pub struct DismissWin;

/// The game, and everything that a change to it can make stale.
#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    pub(super) game: ResMut<'w, CurrentGame>,
    pub(super) hand: ResMut<'w, Hand>,
    pub(super) solver: ResMut<'w, Solver>,
    pub(super) remark: ResMut<'w, Remark>,
    pub(super) win: ResMut<'w, Win>,
    pub(super) profile: ResMut<'w, Profile>,
    pub(super) commands: Commands<'w, 's>,
    wake: ResMut<'w, Wake>,
}

/// An observer that hands a request to the referee, while a game is on.
fn validating<E: Event + Copy>(
    decide: fn(&mut Referee, E),
) -> impl Fn(On<E>, Res<State<Screen>>, Referee) {
    move |request, screen, mut referee| {
        if *screen == Screen::Game {
            decide(&mut referee, *request);
            referee.wake.settle();
        }
    }
}

/// "There is nothing to undo" answers one input, and goes with the next.
fn forget_passing_refusal(activity: On<Activity>, mut remark: ResMut<Remark>) {
    let is_passing =
        matches!(&*remark, Remark::Refusal(why) if !matches!(why, Refusal::IllegalInList(_)));
    if is_passing && *activity != Activity::Motion {
        *remark = Remark::None;
    }
}

impl Referee<'_, '_> {
    /// Ends whatever the hand or the solver was doing.
    pub(super) fn interrupt(&mut self) {
        self.solver.stop();
        self.put_back();
    }

    fn act(&mut self, action: Action) {
        // Trying again from the present position may begin with the plate already lifted.
        if action != Action::TryFrom(self.game.cursor()) {
            self.interrupt();
        }
        match action {
            // Coming back from a review is no watch.
            Action::Seek(_) if matches!(*self.remark, Remark::Slip(_)) => {}
            Action::Seek(_) | Action::Forward => self.solver.is_watching = true,
            Action::TryFrom(_) | Action::Restart => self.solver.is_watching = false,
            _ => {}
        }
        self.apply(action);
        // The end of a list that breaks a rule is the move that breaks it.
        let illegal = self.game.followed_list().and_then(|list| list.illegal());
        if let (Action::Seek(place), Some(illegal)) = (action, illegal)
            && place > self.game.length()
        {
            self.refuse(Refusal::IllegalInList(illegal.clone()), None);
        }
    }

    /// The one place where the position changes.
    pub(super) fn apply(&mut self, action: Action) {
        let change = match self.game.0.apply(action) {
            Ok(change) => change,
            Err(why) => {
                return self
                    .refuse(why, if let Action::Play(step) = action { Some(step) } else { None });
            }
        };
        *self.remark = Remark::None;
        self.profile.note(&self.game);
        let standing = change.won.then(|| self.profile.note_win(&self.game, &change));
        // A watch ends quietly.
        let is_watched = self.solver.is_playing() || self.game.finish() == Some(Finish::Watched);
        self.win.0 = standing.filter(|_| !is_watched);
        self.solver.is_watching |= change.won && is_watched;
        if change.won {
            self.solver.stop();
        }
        self.announce(Happening::Changed(change));
    }

    pub(super) fn refuse(&mut self, why: Refusal, tried: Option<Move>) {
        self.solver.stop();
        let board = self.game.board();
        // A move toward a peg that does not exist is refused where the plate is.
        let place = |step: Move| {
            (step.plate(), if board.has_peg(step.to()) { step.to() } else { step.from() })
        };
        let mut tried = tried.map(place);
        if let Refusal::IllegalInList(illegal) = &why {
            tried = board
                .top(illegal.from)
                .map(|plate| place(Move::new(plate, illegal.from, illegal.to)));
            self.hand.stranded = tried;
        }
        *self.remark = Remark::Refusal(why.clone());
        self.announce(Happening::Refused { why, tried });
    }

    fn hint(&mut self) {
        self.solver.stop();
        if self.hand.stranded.is_some() {
            self.put_back();
        }
        match self.game.0.hint() {
            Ok(best) => {
                *self.remark = Remark::Hint(best);
                self.profile.note(&self.game);
                self.announce(Happening::Hinted(best));
            }
            Err(why) => self.refuse(why, None),
        }
    }

    fn show_slip(&mut self, number: u128) {
        let Some(slip) = self.game.slip(number) else { return };
        self.interrupt();
        self.apply(Action::Seek(number - 1));
        self.note_help();
        *self.remark = Remark::Slip(slip);
        self.announce(Happening::ShowedSlip(slip));
    }

    fn note_help(&mut self) {
        self.game.0.note_help();
        self.profile.note(&self.game);
    }

    fn solve(&mut self, request: Solve) {
        let limit = match request {
            Solve::OrPause if self.solver.is_playing() => return self.solver.stop(),
            Solve::Pause => return self.solver.stop(),
            Solve::Some(moves) => Some(moves),
            Solve::OrPause | Solve::InsteadOfList => None,
        };
        self.interrupt();
        if matches!(request, Solve::InsteadOfList) && self.game.followed_list().is_some() {
            self.apply(Action::LeaveList);
        }
        *self.remark = Remark::None;
        let has_illegal_move =
            self.game.followed_list().is_some_and(|list| list.illegal().is_some());
        let is_over =
            self.game.is_solved() && self.game.upcoming_count() == Some(0) && !has_illegal_move;
        // Solving again from the start would cut off the player's own moves.
        if is_over && self.game.has_unfinished_work() {
            return self.refuse(Refusal::Solved, None);
        }
        if is_over {
            self.apply(if self.game.is_replay() { Action::Seek(0) } else { Action::Restart });
        }
        self.solver.start(if is_over { OPENING_HOLD } else { Duration::ZERO }, limit);
    }

    pub(super) fn announce(&mut self, event: Happening) {
        let outcome = Outcome { event, board: self.game.board() };
        self.commands.write_message(outcome.clone());
        self.commands.trigger(outcome);
        self.wake.settle();
    }
}
