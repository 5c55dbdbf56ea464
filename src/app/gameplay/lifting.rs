//! Lifting, dropping and putting back.

use super::hand::{Aim, Gesture, Grip, Hold, MoveBetween};
use super::{current_game::Remark, editing::EditDraft, mode::Request, outcome::Happening};
use super::{referee::Referee, screen::Screen};
use crate::app::theme::prelude::*;
use crate::{draft::Edit, puzzle::IllegalMove};

pub(super) fn plugin(app: &mut App) {
    let has_board = |screen: Res<State<Screen>>| matches!(**screen, Screen::Game | Screen::Editor);
    app.init_resource::<Aim>().add_observer(follow_gesture.run_if(has_board));
    app.add_observer(move_between.run_if(in_state(Screen::Game)));
}

fn follow_gesture(gesture: On<Gesture>, aim: Res<Aim>, mut referee: Referee) {
    let Some(hold) = referee.current.hand.hold else {
        return match *gesture {
            Gesture::Touch(peg) => lift(&mut referee, peg, None, Grip::Key),
            Gesture::Press(peg) => lift(&mut referee, peg, aim.plate, Grip::FirstPress),
            Gesture::Release { .. } | Gesture::Cancel => {}
        };
    };
    match (*gesture, hold.grip) {
        (Gesture::Release { .. }, Grip::Key | Grip::Clicked) => {}
        // An unknown peg's key keeps the plate in hand.
        (Gesture::Touch(peg), _) if !referee.current.board().has_peg(peg) => {
            referee.refuse(Refusal::Illegal(IllegalMove::NoSuchPeg(peg)), None);
        }
        (Gesture::Release { over: Some(_), dragged: false }, Grip::FirstPress) => {
            referee.current.hand.hold = Some(Hold { grip: Grip::Clicked, ..hold });
        }
        (
            Gesture::Touch(peg) | Gesture::Press(peg) | Gesture::Release { over: Some(peg), .. },
            _,
        ) if peg != hold.from => {
            drop_plate(&mut referee, Move::new(hold.plate, hold.from, peg), Action::Play)
        }
        (Gesture::Press(_), _) => {
            referee.current.hand.hold = Some(Hold { grip: Grip::SecondPress, ..hold })
        }
        _ => referee.put_back(),
    }
}

fn move_between(request: On<MoveBetween>, mut referee: Referee) {
    if !referee.admits(Request::Lift) {
        return;
    }
    referee.interrupt();
    let (MoveBetween(one, other), board) = (*request, referee.current.board());
    let moves = [board.top_move(one, other), board.top_move(other, one)].into_iter().flatten();
    match moves.min_by_key(|step| step.plate()) {
        Some(step) => drop_plate(&mut referee, step, Action::OneKey),
        None => referee.refuse(Refusal::Illegal(IllegalMove::EmptyPeg(one)), None),
    }
}

/// A game gives the peg's top plate. The editor gives whichever one is pointed at.
fn lift(referee: &mut Referee, from: Peg, pointed_at: Option<Plate>, grip: Grip) {
    if !referee.admits(Request::Lift) {
        return;
    }
    referee.put_back();
    let game = &referee.current;
    match game.check_hand().and_then(|()| game.board().liftable(from).map_err(Refusal::Illegal)) {
        Ok(top) => {
            let is_free = |&it: &Plate| game.draft.is_some() && game.board().peg_of(it) == from;
            let plate = pointed_at.filter(is_free).unwrap_or(top);
            referee.solver.stop();
            referee.current.switch_mode(Request::Lift);
            // A hint stays up while the player follows it.
            if !matches!(referee.current.remark, Remark::Hint(_)) {
                referee.current.remark = Remark::None;
            }
            referee.current.hand.hold = Some(Hold { plate, from, grip });
            referee.announce(Happening::Lifted(plate));
        }
        Err(why) => referee.refuse(why, None),
    }
}

fn drop_plate(referee: &mut Referee, step: Move, action: fn(Move) -> Action) {
    if referee.current.draft.is_some() {
        referee.current.hand.hold = None;
        let edit = Edit::Place { plate: step.plate(), peg: step.to() };
        return referee.commands.trigger(EditDraft(edit));
    }
    let game = &referee.current;
    // In a review, a legal move is another way to try again from the slip.
    if game.reviewing().is_some() && game.board().check(step, game.puzzle().rules()).is_ok() {
        referee.apply(Action::TryFrom(game.cursor()), Request::Play);
    }
    referee.current.hand.hold = None;
    referee.apply(action(step), Request::Play);
}
