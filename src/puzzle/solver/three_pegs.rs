//! The recursion that solves three pegs, under every rule, from any position to any other.
//!
//! The largest plates that are in place never move. For the next, the smaller plates *gather*
//! in one tower out of its way, it crosses, and they *spread* from a tower to their own places.
//! Gathering and spreading each have one shortest way, found a plate at a time.

use std::{hint::select_unpredictable, mem};

use super::routes::{Cost, Part, Route, Tables};
use super::stop;
use crate::puzzle::{Board, Move, Peg, Plate, Rules};

#[derive(Debug, Clone, Copy)]
pub(crate) struct ThreePegs {
    rules: Rules,
    target: Board,
}

/// The shortest way from one position, in outline.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outline {
    /// The largest plate that moves.
    plate: Plate,
    route: Route,
    /// The moves before its first.
    gathering: u128,
}

/// A tower whose plates have yet to go to their places in the target.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spread {
    base: Plate,
    on: Peg,
}

impl Spread {
    /// What is left to do once `plate` has taken `route`.
    fn after(plate: Plate, route: &Route) -> Option<Self> {
        Some(Self { base: Plate::new(plate.number() - 1)?, on: route.left_on() })
    }
}

impl ThreePegs {
    pub(crate) fn new(rules: Rules, target: Board) -> Self {
        Self { rules, target }
    }

    /// The outline and the length of the way from `board`, unless that is the target.
    pub(super) fn outline(&self, board: Board) -> Option<(Outline, u128)> {
        let (plate, route) = self.largest_route(board)?;
        let costs = self.gathering_costs(board, plate, route.aside());
        // Both are chains of look-ups, which the processor overlaps when they share a loop.
        let (gathering, spreading) = costs
            .zip(self.spreading_costs(plate, route.left_on()))
            .fold((0, 0), |sums, costs| (sums.0 + costs.0, sums.1 + costs.1));
        let length = gathering + self.crossing(plate, &route) + spreading;
        Some((Outline { plate, route, gathering }, length))
    }

    /// The smallest plate that is off its goal has nothing in its way.
    pub(super) fn best_move(&self, board: Board) -> Option<Move> {
        let (largest, route) = self.largest_route(board)?;
        let way = self
            .goals_below(board, largest, route.aside())
            .fold(route.first_move(largest), |larger, smaller| {
                select_unpredictable(smaller.from() != smaller.to(), smaller, larger)
            });
        Some(self.tables().route(way.from(), way.to()).first_move(way.plate()))
    }

    /// The plates that must move before the largest can, with it first. Each waits for the next.
    pub(crate) fn chain(&self, board: Board) -> Vec<(Plate, Route)> {
        let Some((largest, route)) = self.largest_route(board) else { return Vec::new() };
        let smaller = (self.goals_below(board, largest, route.aside()))
            .filter(|way| way.from() != way.to())
            .map(|way| (way.plate(), *self.tables().route(way.from(), way.to())));
        [(largest, route)].into_iter().chain(smaller).collect()
    }

    /// The position after `played` moves of the way from `start`.
    ///
    /// What remains is the parts given to `ahead`, last part first, and then the spread.
    pub(super) fn seek(
        &self,
        start: Board,
        outline: Outline,
        mut played: u128,
        mut ahead: impl FnMut(Part),
    ) -> (Board, Option<Spread>) {
        let tables = self.tables();
        let Outline { mut plate, mut route, mut gathering } = outline;
        let mut arrival = gathering + self.crossing(plate, &route);
        // The smaller plates are as at the start until a larger one has moved, and from then
        // on in one tower.
        let mut is_gathered = false;
        while played >= arrival {
            let Some(Spread { base, on }) = Spread::after(plate, &route) else {
                return (self.target, None);
            };
            let home = self.target.peg_among_three(base);
            played -= arrival;
            (plate, route, arrival) =
                (base, *tables.route(on, home), tables.arrival(base, on, home));
            is_gathered = true;
        }
        if is_gathered {
            gathering = tables.carrying(plate, route.stages[0]);
        }

        // Every larger plate is home, and this one waits for the rest to reach `goal`.
        let has_left = played > gathering;
        route.until_arrival_reversed(plate, has_left.into(), &mut ahead);
        let stage = route.stages[usize::from(has_left)];
        let mut remaining = if has_left { arrival - 1 } else { gathering } - played;
        let mut tower = (is_gathered || has_left).then_some(stage.rest_from);
        let mut goal = stage.rest_to;
        let waiting = self.target.after(Move::new(plate, route.end(), stage.plate_on));
        let board = waiting.rearranged_up_to(plate.number() - 1, |plate| {
            let peg = tower.unwrap_or_else(|| start.peg_among_three(plate));
            let route = tables.route(peg, goal);
            let Cost { moves, second_leg } = tables.cost(plate, peg, goal);
            let legs_begun = u8::from(remaining < moves) + u8::from(remaining < second_leg);
            remaining -= [moves, second_leg, 0][usize::from(legs_begun)];
            route.parts_reversed(plate, legs_begun, &mut ahead);

            let stage = route.stages[usize::from(legs_begun)];
            if tower.is_some() || legs_begun > 0 {
                tower = Some(stage.rest_from);
            }
            goal = stage.rest_to;
            stage.plate_on
        });
        (board, Spread::after(plate, &route))
    }

    /// Pushes the parts of a tower's way, last part first.
    pub(super) fn split(&self, base: Plate, from: Peg, to: Peg, stack: &mut Vec<Part>) {
        let route = self.tables().route(from, to);
        route.parts_reversed(base, 0, |part| stack.push(part));
        stack.push(route.stages[0].carry_smaller_than(base));
    }

    /// Pushes the parts that bring a spread's base home, last part first, and gives the rest.
    pub(super) fn unfold(&self, spread: Spread, stack: &mut Vec<Part>) -> Option<Spread> {
        let Spread { base, on } = spread;
        let route = self.tables().route(on, self.target.peg_among_three(base));
        if route.legs > 0 {
            route.until_arrival_reversed(base, 0, |part| stack.push(part));
            stack.push(route.stages[0].carry_smaller_than(base));
        }
        Spread::after(base, route)
    }

    /// The largest plate that is out of place, and how it gets home.
    fn largest_route(&self, board: Board) -> Option<(Plate, Route)> {
        let plate = board.largest_apart_from(self.target)?;
        let (from, to) = (board.peg_among_three(plate), self.target.peg_among_three(plate));
        let stops =
            self.rules == Rules::Classic && stop::is_shorter(board, self.target, plate, from, to);
        let route = if stops { Route::with_stop(from, to) } else { *self.tables().route(from, to) };
        Some((plate, route))
    }

    /// The moves from a plate's first to its last.
    fn crossing(&self, plate: Plate, route: &Route) -> u128 {
        route.stop().map_or(1, |_| 2 + self.tables().carrying(plate, route.stages[1]))
    }

    /// Each plate smaller than `plate`, from the largest, with its peg and the peg that it must
    /// reach first if they are to gather on `goal`.
    fn goals_below(&self, board: Board, plate: Plate, mut goal: Peg) -> impl Iterator<Item = Move> {
        let tables = self.tables();
        plate.smaller().map(move |plate| {
            let peg = board.peg_among_three(plate);
            let aside = tables.route(peg, goal).aside();
            Move::new(plate, peg, mem::replace(&mut goal, aside))
        })
    }

    /// What each plate smaller than `plate` adds to gathering them on `goal`.
    fn gathering_costs(&self, board: Board, plate: Plate, goal: Peg) -> impl Iterator<Item = u128> {
        let tables = self.tables();
        (self.goals_below(board, plate, goal))
            .map(|way| tables.cost(way.plate(), way.from(), way.to()).moves)
    }

    /// What each plate smaller than `plate` adds to spreading them from a tower on `peg`.
    fn spreading_costs(&self, plate: Plate, mut peg: Peg) -> impl Iterator<Item = u128> {
        let tables = self.tables();
        plate.smaller().map(move |plate| {
            let home = self.target.peg_among_three(plate);
            let left_on = tables.route(peg, home).left_on();
            tables.arrival(plate, mem::replace(&mut peg, left_on), home)
        })
    }

    fn tables(&self) -> &'static Tables {
        Tables::of(self.rules)
    }
}
