//! Plates in motion. The move is already made; the tween only shows it.
//!
//! Only one plate moves at a time, so none can pass through another. When a second is called
//! on, the first hurries home while the second waits; when a third is, the first is placed.

use std::collections::VecDeque;

use super::flight::{Leg, MOST_TILT, Shape};
use super::layout::{Layout, Spot};
use super::pieces::BoardPlate;
use crate::app::gameplay::Aim;
use crate::app::gameplay::prelude::*;

/// The share of the time between two of the solver's moves that a plate is moving for.
const SHARE_OF_BEAT: f32 = 0.92;
/// In seconds: what is left to a plate that must hurry, and a flight too short to be seen.
const HURRY: f32 = 0.07;
const BLINK: f32 = 0.04;
/// How quickly a held plate closes on the pointer.
const FOLLOW_RATE: f32 = 32.0;

/// A plate has come down on a peg.
#[derive(Message, Debug)]
pub struct Landed(pub Plate);

/// Where a plate is, and its motion still to come. At rest it has none.
#[derive(Component, Default)]
pub(super) struct Tween {
    /// Where it is when it has no leg to go.
    spot: Spot,
    /// How far it leans after the pointer.
    lean: f32,
    legs: VecDeque<Leg>,
    /// Seconds into the first leg.
    elapsed: f32,
    /// How many of the legs' seconds pass in a real one.
    pace: f32,
    /// If it keeps time with the solver, the legs' seconds from one move to the next.
    beat: Option<f32>,
    is_waiting: bool,
    /// Whether it is to stay in the air.
    is_aloft: bool,
}

impl Tween {
    pub(super) fn at(spot: Spot) -> Self {
        Self { spot, ..default() }
    }

    fn is_moving(&self) -> bool {
        !self.legs.is_empty()
    }

    pub(super) fn is_down(&self) -> bool {
        !self.is_aloft
            && self.legs.iter().all(|leg| matches!(leg.shape, Shape::Bounce | Shape::Slide(_)))
    }

    /// Where the plate is, and its tilt.
    pub(super) fn pose(&self, plate: Plate, layout: &Layout) -> (Spot, f32) {
        let (spot, tilt) = self.legs.front().map_or((self.spot, self.lean), |leg| {
            let (point, tilt) = leg.at(self.elapsed / leg.seconds, layout);
            (layout.spot(point), tilt)
        });
        // Its low edge must not dip among the pegs.
        let clearance = layout.point(spot).y - layout.pitch / 2.0 - layout.peg_top;
        let most = (clearance / (layout.plate_size(plate).x / 2.0)).clamp(0.0, MOST_TILT);
        (spot, tilt.clamp(-most, most))
    }

    /// Runs on by so many of the legs' seconds, and says whether the plate landed.
    fn advance(&mut self, seconds: f32) -> bool {
        let was_down = self.is_down();
        self.elapsed += seconds;
        while let Some(leg) = self.legs.pop_front_if(|leg| leg.seconds <= self.elapsed) {
            self.elapsed -= leg.seconds;
            self.spot = leg.end;
        }
        self.is_down() && !was_down
    }

    fn seconds_left(&self) -> f32 {
        self.legs.iter().map(|leg| leg.seconds).sum::<f32>() - self.elapsed
    }

    fn hurry(&mut self) {
        self.pace = self.pace.max(self.seconds_left() / HURRY).max(1.0);
        (self.beat, self.is_waiting) = (None, false);
    }
}

type Tweens<'w, 's> = Query<'w, 's, (&'static BoardPlate, &'static mut Tween)>;

pub(super) fn advance_tweens(
    time: Res<Time<Real>>,
    (game, solver): (Res<CurrentGame>, Res<Solver>),
    mut tweens: Tweens,
    mut landings: MessageWriter<Landed>,
) {
    let mut way_is_clear = true;
    for (plate, mut tween) in tweens.iter_mut().filter(|(_, it)| it.is_moving() && !it.is_waiting) {
        tween.pace = match tween.beat {
            // A slow speed is slow motion, to the very last move.
            Some(beat) if solver.is_playing() || game.is_solved() => {
                beat * solver.rate().min(1e6) as f32
            }
            _ => tween.pace.max(1.0),
        };
        let seconds = time.delta_secs() * tween.pace;
        if tween.advance(seconds) {
            landings.write(Landed(plate.0));
        }
        way_is_clear &= !tween.is_moving();
    }
    if way_is_clear {
        tweens.iter_mut().for_each(|(_, mut tween)| tween.is_waiting = false);
    }
}

/// Where a plate is to go.
struct Route {
    plate: Plate,
    /// The place in the air that it goes to first.
    up: Option<Spot>,
    is_refused: bool,
    down: Option<Spot>,
}

impl Route {
    fn of(&Outcome { ref event, board, .. }: &Outcome) -> Option<Self> {
        let home = |plate| Self {
            plate,
            up: None,
            is_refused: false,
            down: Some(Spot::resting(board, plate)),
        };
        let over = |peg| Some(Spot::above(board, peg));
        Some(match *event {
            Happening::Lifted(plate) => {
                Self { up: over(board.peg_of(plate)), down: None, ..home(plate) }
            }
            Happening::PutBack(plate) | Happening::Placed(plate) => home(plate),
            Happening::Refused { ref why, tried: Some((plate, peg)) } => {
                // A list's illegal move stays on show until it is put back.
                let down = home(plate).down.filter(|_| !matches!(why, Refusal::IllegalInList(_)));
                Self { plate, up: over(peg), is_refused: true, down }
            }
            _ => home(event.step()?.plate()),
        })
    }

    fn tween(&self, from: Spot, layout: &Layout) -> Tween {
        let mut legs = VecDeque::new();
        legs.extend(self.up.map(|up| Leg::rise(from, up, layout)));
        legs.extend(self.up.filter(|_| self.is_refused).map(Leg::shake));
        if let Some(down) = self.down {
            legs.extend([Leg::fall(self.up.unwrap_or(from), down, layout), Leg::bounce(down)]);
        }
        // A leg that goes nowhere still takes an instant.
        legs.iter_mut().for_each(|leg| leg.seconds = leg.seconds.max(1e-3));
        Tween { legs, pace: 1.0, is_aloft: self.down.is_none(), ..Tween::at(from) }
    }
}

pub(super) fn start_tweens(
    mut outcomes: MessageReader<Outcome>,
    (layout, solver, game): (Res<Layout>, Res<Solver>, Res<CurrentGame>),
    reduced_motion: Res<ReducedMotion>,
    mut tweens: Tweens,
    mut landings: MessageWriter<Landed>,
    mut wake: ResMut<Wake>,
) {
    let outcomes: Vec<&Outcome> = outcomes.read().collect();
    // What came before the latest opening happened to other plates.
    let opening = outcomes.iter().rposition(|outcome| matches!(outcome.event, Happening::Opened));
    for outcome in &outcomes[opening.unwrap_or(0)..] {
        let Some(route) = Route::of(outcome) else {
            jump(outcome, &mut tweens);
            continue;
        };
        let is_waiting = make_way_for(route.plate, &mut tweens);
        if game.draft().is_some() {
            make_room(&route, outcome.board, &layout, reduced_motion.0, &mut tweens);
        }
        let Some((_, mut tween)) = tweens.iter_mut().find(|(plate, _)| plate.0 == route.plate)
        else {
            continue;
        };
        *tween = Tween { is_waiting, ..route.tween(tween.pose(route.plate, &layout).0, &layout) };
        let is_solvers = outcome.is_auto_play;
        tween.beat = is_solvers.then(|| tween.seconds_left() / SHARE_OF_BEAT);
        let is_too_quick = is_solvers && solver.rate() > f64::from(SHARE_OF_BEAT / BLINK);
        if (is_too_quick || reduced_motion.0) && tween.advance(f32::MAX) {
            landings.write(Landed(route.plate));
        }
    }
    if tweens.iter().any(|(_, tween)| tween.is_moving()) {
        wake.now();
    }
}

/// In the editor, plates slide down their peg as one under them is lifted, and up as it comes back.
fn make_room(route: &Route, board: Board, layout: &Layout, is_instant: bool, tweens: &mut Tweens) {
    for (plate, mut tween) in tweens.iter_mut().filter(|(plate, _)| plate.0 != route.plate) {
        let was_on_it = plate.0 < route.plate && board.peg_of(plate.0) == board.peg_of(route.plate);
        let (from, home) = (tween.pose(plate.0, layout).0, Spot::resting(board, plate.0));
        let to = if was_on_it && route.down.is_none() { home.one_down() } else { home };
        let legs = (from != to && !is_instant).then(|| Leg::slide(from, to)).into_iter().collect();
        *tween = Tween { legs, ..Tween::at(to) };
    }
}

/// After a jump the plates are simply there, except one that is still in hand.
fn jump(outcome: &Outcome, tweens: &mut Tweens) {
    for (plate, mut tween) in tweens {
        match outcome.event {
            Happening::Changed(_) if tween.is_aloft => {}
            Happening::Changed(_) | Happening::Opened => {
                *tween = Tween::at(Spot::resting(outcome.board, plate.0))
            }
            _ => {}
        }
    }
}

/// Leaves at most one other plate moving, and says whether `next` must wait for it.
fn make_way_for(next: Plate, tweens: &mut Tweens) -> bool {
    let another_waits = tweens
        .iter()
        .any(|(plate, tween)| tween.is_moving() && tween.is_waiting && plate.0 != next);
    let mut must_wait = false;
    for (plate, mut tween) in tweens.iter_mut().filter(|(_, tween)| tween.is_moving()) {
        if another_waits && !tween.is_waiting {
            tween.advance(f32::MAX);
        } else if plate.0 != next {
            tween.hurry();
            must_wait = true;
        }
    }
    must_wait
}

pub(super) fn follow_pointer(
    time: Res<Time<Real>>,
    (game, aim, layout): (Res<CurrentGame>, Res<Aim>, Res<Layout>),
    reduced_motion: Res<ReducedMotion>,
    mut tweens: Tweens,
    mut wake: ResMut<Wake>,
) {
    let Some((held, from)) = game.hand().held() else { return };
    let Some((_, mut tween)) =
        tweens.iter_mut().find(|(plate, it)| plate.0 == held && !it.is_moving())
    else {
        return;
    };
    let pointer = aim.point.filter(|_| game.hand().follows_pointer());
    let target = pointer.map_or(layout.above(from), |point| layout.clear_of_pegs(point, held));
    let mut point = layout.point(tween.spot);
    point.smooth_nudge(&target, FOLLOW_RATE, time.delta_secs());
    if reduced_motion.0 || point.distance(target) < 0.5 {
        point = target;
    } else {
        wake.now();
    }
    tween.spot = layout.spot(point);
    tween.lean = (point.x - target.x) / layout.column_width;
}
