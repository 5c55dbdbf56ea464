//! The only writer of the game and the held plate: requests in, outcomes out.

mod clock;
mod hand;
mod outcome;
mod switching;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use clock::WindowHasFocus;
pub use hand::Hand;
pub use outcome::{Happening, Outcome, Remark, Standing, Win};
pub(super) use switching::open_first_screen;
pub use switching::{Begin, Shelf, ShowPreview, one_more_plate};

use super::{
    autoplay::{OPENING_HOLD, Solver},
    autosave::Unsaved,
    request::{GameRequest, Request},
    screen::Screen,
    ui::Learn,
};
use crate::{
    game::{Action, Bests, Change, Game, Records, Refusal},
    puzzle::{Move, Planner, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OnScreen { game: Game::new(Puzzle::default()), is_kept: false });
    app.init_resource::<Hand>().init_resource::<Remark>().init_resource::<Win>();
    app.add_message::<Outcome>();
    app.add_observer(validate).add_observer(take_planner);
    app.add_plugins((clock::plugin, switching::plugin));
}

/// The game on screen, which is the one truth about where each plate is. It may be the menu's
/// preview, a watch or a replay, and so not the game that Continue resumes.
#[derive(Resource, Debug, Deref)]
pub struct OnScreen {
    #[deref]
    game: Game,
    is_kept: bool,
}

impl OnScreen {
    /// Whether this is the game that is saved.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }
}

#[derive(Resource, Debug, Deref)]
pub struct BestResults(pub Records);

/// The table for the game on screen is built.
#[derive(Event)]
pub struct PlannerReady(pub Planner);

/// The game, and everything that a change to it can make stale.
#[derive(SystemParam)]
struct Referee<'w> {
    on_screen: ResMut<'w, OnScreen>,
    shelf: ResMut<'w, Shelf>,
    hand: ResMut<'w, Hand>,
    solver: ResMut<'w, Solver>,
    remark: ResMut<'w, Remark>,
    win: ResMut<'w, Win>,
    learn: ResMut<'w, Learn>,
    records: ResMut<'w, BestResults>,
    unsaved: ResMut<'w, Unsaved>,
    outcomes: MessageWriter<'w, Outcome>,
}

fn validate(request: On<Request>, screen: Res<State<Screen>>, mut referee: Referee) {
    let (Request::Game(request), Screen::Game) = (*request, screen.get()) else { return };
    match request {
        GameRequest::Hand(gesture) => referee.follow(gesture),
        GameRequest::Act(action) => {
            referee.interrupt();
            referee.apply(action);
        }
        GameRequest::Hint => referee.hint(),
        GameRequest::SolveOrPause if referee.solver.is_playing() => referee.solver.stop(),
        GameRequest::SolveOrPause => referee.solve(None),
        GameRequest::SolveFromHere(limit) => {
            if referee.on_screen.followed_list().is_some() {
                referee.interrupt();
                referee.apply(Action::LeaveList);
            }
            referee.solve(limit);
        }
        GameRequest::QueuedMove(step) if referee.on_screen.upcoming(1) == [step] => {
            referee.apply(Action::Advance(1))
        }
        GameRequest::QueuedMove(_) => referee.solver.stop(),
        GameRequest::SkipMoves(count) => referee.apply(Action::Advance(count)),
        GameRequest::NoteHelp => referee.note_open_panel(),
        GameRequest::DismissCard => referee.win.0 = None,
    }
}

fn take_planner(
    ready: On<PlannerReady>,
    mut on_screen: ResMut<OnScreen>,
    mut remark: ResMut<Remark>,
) {
    on_screen.game.set_planner(ready.0.clone());
    if matches!(*remark, Remark::Refusal(Refusal::SolverPending)) {
        *remark = Remark::None;
    }
}

impl Referee<'_> {
    /// Ends whatever the hand or the solver was doing.
    fn interrupt(&mut self) {
        self.solver.stop();
        self.put_back();
    }

    fn apply(&mut self, action: Action) {
        let change = match self.on_screen.game.apply(action) {
            Ok(change) => change,
            Err(why) => {
                return self
                    .refuse(why, if let Action::Play(step) = action { Some(step) } else { None });
            }
        };
        if matches!(action, Action::Play(_)) {
            self.keep_game();
        }
        self.note_unsaved();
        self.forget_stale_state();
        if change.won {
            self.celebrate(change);
        }
        self.announce(Happening::Changed(change));
    }

    /// The one place that drops what was true only of the last position.
    fn forget_stale_state(&mut self) {
        *self.remark = Remark::None;
        self.win.0 = None;
        self.learn.rewind_to_latest_move();
        self.note_open_panel();
    }

    fn celebrate(&mut self, change: Change) {
        self.solver.stop();
        let bests =
            change.result.map(|result| self.records.0.offer(self.on_screen.puzzle(), result));
        self.unsaved.records |= bests.is_some_and(|bests| bests != Bests::default());
        self.win.0 = Some(bests.map_or(Standing::NotCounted, Standing::Counted));
    }

    fn refuse(&mut self, why: Refusal, tried: Option<Move>) {
        self.solver.stop();
        let board = self.on_screen.board();
        let tried = match &why {
            Refusal::IllegalInList(illegal) => board.top_move(illegal.from, illegal.to).ok(),
            _ => tried,
        };
        // A move toward a peg that does not exist is refused where the plate is.
        let tried = tried.map(|step| {
            (step.plate(), if board.has_peg(step.to()) { step.to() } else { step.from() })
        });
        *self.remark = Remark::Refusal(why.clone());
        self.announce(Happening::Refused { why, tried });
    }

    fn hint(&mut self) {
        self.solver.stop();
        match self.on_screen.game.hint() {
            Ok(best) => {
                *self.remark = Remark::Hint(best);
                self.note_unsaved();
                self.announce(Happening::Hinted(best));
            }
            Err(why) => self.refuse(why, None),
        }
    }

    fn solve(&mut self, limit: Option<u128>) {
        self.interrupt();
        *self.remark = Remark::None;
        let has_illegal_move =
            self.on_screen.followed_list().is_some_and(|list| list.illegal().is_some());
        let is_over = self.on_screen.is_solved()
            && self.on_screen.upcoming_count() == Some(0)
            && !has_illegal_move;
        // Solving again from the start would cut off the player's own moves.
        if is_over && self.on_screen.has_unfinished_work() {
            return self.refuse(Refusal::Solved, None);
        }
        if is_over {
            self.apply(if self.on_screen.is_replay() { Action::Seek(0) } else { Action::Restart });
        }
        self.solver.start(if is_over { OPENING_HOLD } else { Duration::ZERO }, limit);
    }

    /// The Learn panel is help for as long as it is open.
    fn note_open_panel(&mut self) {
        if self.learn.is_open() {
            self.on_screen.game.note_help();
            self.note_unsaved();
        }
    }

    fn note_unsaved(&mut self) {
        self.unsaved.game |= self.on_screen.is_kept;
    }

    fn announce(&mut self, event: Happening) {
        self.outcomes.write(Outcome { event, board: self.on_screen.board() });
    }
}
