//! Going through the wasted moves of a won game or of a list, one slip at a time.

use super::mode::{Request, Reviewing};
use super::{current_game::CurrentGame, outcome::Happening, referee::Referee, screen::Screen};
use crate::app::theme::prelude::*;
use crate::game::Review;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_review.run_if(in_state(Screen::Game)))
        .add_observer(go_to_slip)
        .add_observer(end_review);
}

#[derive(Event, Debug, Clone, Copy)]
pub struct BeginReview;

#[derive(Event, Debug, Clone, Copy)]
pub enum ShowSlip {
    Previous,
    Next,
    /// The one nearest to this fraction of the timeline.
    Near(f32),
}

#[derive(Event, Debug, Clone, Copy)]
pub enum EndReview {
    Done,
    TryFromHere,
}

impl CurrentGame {
    /// Whether there is a slip to show, in a list or on a won board.
    pub fn can_review(&self) -> bool {
        match self.followed_list() {
            _ if !self.is_exact() => false,
            Some(list) => list.is_for_this_puzzle() && !list.report.wasted.is_empty(),
            None => self.is_won() && self.minimum().is_some_and(|fewest| self.cursor() > fewest),
        }
    }
}

fn begin_review(_: On<BeginReview>, mut referee: Referee) {
    let game = &referee.current;
    if game.is_won() && game.planner().is_none() {
        referee.refuse(Refusal::SolverPending, None);
        return referee.defer_if_pending(BeginReview);
    }
    if game.can_review()
        && game.reviewing().is_none()
        && let Some(review) = game.review()
        && let Some(first) = review.after(0)
    {
        let opened_at = game.cursor();
        show_slip(&mut referee, Arc::new(review), first, opened_at);
    }
}

fn go_to_slip(which: On<ShowSlip>, mut referee: Referee) {
    let Some(Reviewing { review, slip, opened_at }) = referee.current.reviewing().cloned() else {
        return;
    };
    let number = match *which {
        ShowSlip::Previous => review.before(slip.number),
        ShowSlip::Next => review.after(slip.number),
        ShowSlip::Near(fraction) => {
            let place = (referee.current.length() as f64 * f64::from(fraction)).round() as u128;
            let either_side = review.before(place + 1).into_iter().chain(review.after(place));
            either_side.min_by_key(|number| number.abs_diff(place))
        }
    };
    if let Some(number) = number.filter(|&number| number != slip.number) {
        show_slip(&mut referee, review, number, opened_at);
    }
}

fn show_slip(referee: &mut Referee, review: Arc<Review>, number: u128, opened_at: u128) {
    let Some(slip) = referee.current.slip(number) else { return };
    let request = Request::ShowSlip(Reviewing { review, slip, opened_at });
    referee.interrupt();
    referee.apply(Action::Seek(number - 1), request);
    referee.note_help();
    referee.announce(Happening::ShowedSlip(slip));
}

fn end_review(how: On<EndReview>, mut referee: Referee) {
    let Some(&Reviewing { opened_at, .. }) = referee.current.reviewing() else { return };
    referee.put_back();
    match *how {
        EndReview::Done => referee.apply(Action::Seek(opened_at), Request::EndReview),
        EndReview::TryFromHere => {
            referee.apply(Action::TryFrom(referee.current.cursor()), Request::Play)
        }
    }
}
