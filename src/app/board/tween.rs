//! Plates in motion. The move is already made; the tween only shows it.
//!
//! Only one plate moves at a time, so none can pass through another. When a second is called
//! on, the first hurries home while the second waits; when a third is, the first is placed.

use std::{collections::VecDeque, f32::consts::TAU};

use bevy::prelude::*;

use super::{BoardPlate, Layout, Redraw, flight};
use crate::{
    app::{
        engine::Phase,
        gameplay::Solver,
        engine::canvas::by_distance,
        gameplay::Aim,
        gameplay::Preferences,
        engine::wake::Wake,
        gameplay::{Hand, Happening, Outcome},
    },
    puzzle::{Board, Plate},
};

/// In seconds: the longest flight, a shake, and what is left to a plate that must hurry.
const FLIGHT: f32 = 0.5;
const SHAKE: f32 = 0.3;
const HURRY: f32 = 0.07;
/// A flight shorter than this would hardly be seen.
const BLINK: f32 = 0.04;
/// How quickly a held plate closes on the pointer.
const FOLLOW_RATE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Landed>();
    app.add_systems(Update, advance_tweens.in_set(Phase::Elapse));
    app.add_systems(
        Update,
        (start_tweens, follow_pointer).chain().in_set(Phase::Show).after(Redraw),
    );
}

/// A plate has come to rest on a peg.
#[derive(Message, Debug)]
pub struct Landed(pub Plate);

/// A plate's motion still to come. At rest it has none.
#[derive(Component, Default)]
pub struct Tween {
    legs: VecDeque<Leg>,
    /// Seconds into the first leg.
    elapsed: f32,
    is_waiting: bool,
    lands: bool,
}

struct Leg {
    shape: Shape,
    end: Vec2,
    seconds: f32,
}

enum Shape {
    Path(UnevenSampleAutoCurve<Vec2>, EaseFunction),
    Shake { reach: f32 },
}

impl Leg {
    fn at(&self, progress: f32) -> Vec2 {
        match &self.shape {
            Shape::Path(curve, ease) => {
                curve.sample_clamped(ease.sample_clamped(progress) * curve.domain().end())
            }
            Shape::Shake { reach } => {
                self.end + Vec2::X * reach * (progress * 3.0 * TAU).sin() * (1.0 - progress)
            }
        }
    }
}

impl Tween {
    pub fn is_moving(&self) -> bool {
        !self.legs.is_empty()
    }

    /// Runs on, and gives the plate's new place.
    fn advance(&mut self, seconds: f32) -> Option<Vec2> {
        self.elapsed += seconds;
        let mut place = None;
        while let Some(leg) = self.legs.front() {
            if self.elapsed < leg.seconds {
                return Some(leg.at(self.elapsed / leg.seconds));
            }
            self.elapsed -= leg.seconds;
            place = self.legs.pop_front().map(|leg| leg.end);
        }
        place
    }

    fn hurry(&mut self) {
        let left = self.legs.iter().map(|leg| leg.seconds).sum::<f32>() - self.elapsed;
        let factor = (HURRY / left).min(1.0);
        self.elapsed *= factor;
        self.legs.iter_mut().for_each(|leg| leg.seconds *= factor);
    }
}

type Plates<'w, 's> =
    Query<'w, 's, (&'static BoardPlate, &'static mut Tween, &'static mut Transform)>;

fn place(transform: &mut Transform, point: Vec2) {
    transform.translation = point.extend(transform.translation.z);
}

fn advance_tweens(time: Res<Time<Real>>, mut plates: Plates, mut landings: MessageWriter<Landed>) {
    let mut way_is_clear = true;
    for (plate, mut tween, mut transform) in
        plates.iter_mut().filter(|(_, tween, _)| !tween.is_waiting)
    {
        let Some(point) = tween.advance(time.delta_secs()) else { continue };
        place(&mut transform, point);
        way_is_clear &= !tween.is_moving();
        if !tween.is_moving() && tween.lands {
            landings.write(Landed(plate.0));
        }
    }
    if way_is_clear {
        plates.iter_mut().for_each(|(_, mut tween, _)| tween.is_waiting = false);
    }
}

/// Where a plate is to go.
struct Route {
    plate: Plate,
    /// Where it is refused on the way.
    refused_at: Option<Vec2>,
    end: Vec2,
}

impl Route {
    fn of(outcome: &Outcome, layout: &Layout) -> Option<Self> {
        let home = |plate: Plate| Self {
            plate,
            refused_at: None,
            end: layout.resting_place(outcome.board, plate),
        };
        Some(match outcome.event {
            Happening::Lifted(plate) => {
                Self { end: layout.above(outcome.board.peg_of(plate)), ..home(plate) }
            }
            Happening::PutBack(plate) => home(plate),
            Happening::Refused { tried: Some((plate, peg)), .. } => {
                Self { refused_at: Some(layout.above(peg)), ..home(plate) }
            }
            ref other => home(other.step()?.plate()),
        })
    }

    fn legs(&self, mut from: Vec2, layout: &Layout, longest: f32) -> VecDeque<Leg> {
        let mut fly = |end: Vec2| {
            let (curve, length) =
                by_distance(&flight::path(layout, std::mem::replace(&mut from, end), end))?;
            let seconds = FLIGHT
                * (length / (layout.column_width * 2.0 + layout.lane - layout.base.max.y)).sqrt();
            let ease = if end.y < layout.lane {
                EaseFunction::SmoothStep
            } else {
                EaseFunction::QuadraticOut
            };
            let seconds = if end.y < layout.lane { seconds } else { seconds * 0.6 };
            Some(Leg { shape: Shape::Path(curve, ease), end, seconds: seconds.min(longest) })
        };
        let mut legs = VecDeque::new();
        if let Some(end) = self.refused_at {
            legs.extend(fly(end));
            legs.push_back(Leg {
                shape: Shape::Shake { reach: layout.column_width * 0.04 + 4.0 },
                end,
                seconds: SHAKE,
            });
        }
        legs.extend(fly(self.end));
        legs
    }
}

fn start_tweens(
    mut outcomes: MessageReader<Outcome>,
    layout: Res<Layout>,
    solver: Res<Solver>,
    preferences: Res<Preferences>,
    mut plates: Plates,
    mut landings: MessageWriter<Landed>,
    mut wake: ResMut<Wake>,
) {
    // Under auto-play each plate is down before the next move is due.
    let longest =
        if solver.is_playing() { (0.9 / solver.rate() as f32).min(FLIGHT * 1.4) } else { FLIGHT };
    for outcome in outcomes.read() {
        let Some(route) = Route::of(outcome, &layout) else {
            if matches!(outcome.event, Happening::Opened | Happening::Changed(_)) {
                place_all(&mut plates, &layout, outcome.board);
            }
            continue;
        };
        let lands = !matches!(outcome.event, Happening::Lifted(_));
        let is_waiting = make_way_for(route.plate, &mut plates);
        let Some((_, mut tween, mut transform)) =
            plates.iter_mut().find(|(plate, ..)| plate.0 == route.plate)
        else {
            continue;
        };
        let legs = route.legs(transform.translation.xy(), &layout, longest);
        *tween = Tween { legs, elapsed: 0.0, is_waiting, lands };
        if preferences.reduced_motion == Some(true) || longest < BLINK {
            *tween = Tween::default();
            place(&mut transform, route.end);
            landings.write_batch(lands.then_some(Landed(route.plate)));
        }
    }
    if plates.iter().any(|(_, tween, _)| tween.is_moving()) {
        wake.now();
    }
}

fn place_all(plates: &mut Plates, layout: &Layout, board: Board) {
    for (plate, mut tween, mut transform) in plates {
        *tween = Tween::default();
        place(&mut transform, layout.resting_place(board, plate.0));
    }
}

/// Leaves at most one other plate moving, and says whether `next` must wait for it.
fn make_way_for(next: Plate, plates: &mut Plates) -> bool {
    let another_waits = plates.iter().any(|(plate, tween, _)| tween.is_waiting && plate.0 != next);
    let mut must_wait = false;
    for (plate, mut tween, mut transform) in
        plates.iter_mut().filter(|(_, tween, _)| tween.is_moving())
    {
        if another_waits && !tween.is_waiting {
            tween.advance(f32::MAX).into_iter().for_each(|end| place(&mut transform, end));
        } else if plate.0 != next {
            tween.is_waiting = false;
            tween.hurry();
            must_wait = true;
        }
    }
    must_wait
}

fn follow_pointer(
    time: Res<Time<Real>>,
    hand: Res<Hand>,
    aim: Res<Aim>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut plates: Plates,
    mut wake: ResMut<Wake>,
) {
    let Some((held, from)) = hand.held() else { return };
    let Some((_, _, mut transform)) =
        plates.iter_mut().find(|(plate, tween, _)| plate.0 == held && !tween.is_moving())
    else {
        return;
    };
    let pointer = aim.point.filter(|_| hand.follows_pointer());
    let target = pointer.map_or(layout.above(from), |point| layout.clear_of_pegs(point, held));
    let mut point = transform.translation.xy();
    point.smooth_nudge(&target, FOLLOW_RATE, time.delta_secs());
    if preferences.reduced_motion == Some(true) || point.distance(target) < 0.5 {
        point = target;
    } else {
        wake.now();
    }
    place(&mut transform, point);
}
