//! Move validation: the player's requests of the timeline are obeyed, refused or ignored here.

use super::current_game::{CurrentGame, Remark};
use super::{mode::Request, outcome::Happening, referee::Referee, screen::Screen};
use crate::app::engine::environment::Activity;
use crate::app::theme::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act.run_if(in_state(Screen::Game)))
        .add_observer(give_hint.run_if(in_state(Screen::Game)))
        .add_observer(note_help.run_if(in_state(Screen::Game)))
        .add_observer(show_card)
        .add_observer(note_refused_list)
        .add_observer(forget_passing_refusal);
}

/// Something that the player asks of the timeline. It stops the solver.
#[derive(Event, Debug, Clone, Copy)]
pub struct Act(pub Action);

#[derive(Event, Debug, Clone, Copy)]
pub struct AskHint;

/// Something on screen is helping the player.
#[derive(Event, Debug, Clone, Copy)]
pub struct NoteHelp;

/// Brings back the result of a win, or puts it away.
#[derive(Event, Debug, Clone, Copy)]
pub struct ShowCard(pub bool);

/// A list that was pasted or dropped could not be read.
#[derive(Event, Debug, Clone, Copy)]
pub struct NoteRefusedList;

fn act(act: On<Act>, mut referee: Referee) {
    let Act(action) = *act;
    let request = match action {
        Action::Play(_) | Action::OneKey(_) | Action::Restart | Action::TryFrom(_) => Request::Play,
        Action::Seek(_) | Action::Forward | Action::LeaveList | Action::RejoinList => {
            Request::Watch
        }
        Action::Undo | Action::Redo | Action::Advance(_) | Action::Follow(_) => Request::Step,
    };
    if !referee.admits(request.clone()) {
        return;
    }
    referee.interrupt();
    referee.apply(action, request);
    referee.defer_if_pending(Act(action));
    // The end of a list that breaks a rule is the move that breaks it.
    let illegal = referee.current.followed_list().and_then(|list| list.report.illegal.clone());
    if let (Action::Seek(place), Some(illegal)) = (action, illegal)
        && place > referee.current.length()
    {
        referee.refuse(Refusal::IllegalInList(illegal), None);
    }
}

fn give_hint(_: On<AskHint>, mut referee: Referee) {
    if !referee.admits(Request::Hint) {
        return;
    }
    referee.solver.stop();
    if referee.current.hand.stranded.is_some() {
        referee.put_back();
    }
    match referee.current.game.hint() {
        Ok(best) => {
            referee.current.remark = Remark::Hint(best);
            referee.note_help();
            referee.announce(Happening::Hinted(best));
        }
        Err(why) => referee.refuse(why, None),
    }
    referee.defer_if_pending(AskHint);
}

fn note_help(_: On<NoteHelp>, mut referee: Referee) {
    referee.note_help();
}

fn show_card(show: On<ShowCard>, mut current: ResMut<CurrentGame>) {
    current.switch_mode(Request::ShowCard(show.0));
}

fn note_refused_list(_: On<NoteRefusedList>, mut referee: Referee) {
    if referee.current.followed_list().is_some() {
        referee.interrupt();
        referee.current.remark = Remark::EarlierList;
    }
}

/// A refusal such as "There is nothing to undo" answers one input, and is cleared by the next.
fn forget_passing_refusal(activity: On<Activity>, mut current: ResMut<CurrentGame>) {
    let is_passing =
        matches!(current.remark, Remark::Refusal(_)) && current.illegal_move_on_show().is_none();
    if is_passing && *activity != Activity::Motion {
        current.remark = Remark::None;
    }
}
