//! The recursion that solves three pegs, under every rule and from every position.
//!
//! The largest plate that is off its target either goes straight there, with the rest
//! waiting on the third peg, or, where that way is closed, stops on the third peg while the
//! rest cross over. That one case is all that sets the adjacent and cyclic rules apart.

use std::mem;

use crate::puzzle::{Board, MAX_PLATES, Move, Peg, Plate, Rules};

/// What it takes to bring a plate from one peg to another, with the smaller plates after it.
#[derive(Clone, Copy)]
struct Trip {
    /// The moves from the plate's first one on. They are 0 if it is there already.
    moves: u128,
    /// Those of them that belong to its second leg, where a closed way makes it take two.
    second_leg: u128,
    /// Where the smaller plates must be before it can leave.
    rest_wait_on: Peg,
}

/// By the plate (from 0), its peg and its target.
type Trips = [[[Trip; 3]; 3]; MAX_PLATES as usize];

static CLASSIC: Trips = trips(Rules::Classic);
static ADJACENT: Trips = trips(Rules::Adjacent);
static CYCLIC: Trips = trips(Rules::Cyclic);

const fn trips(rules: Rules) -> Trips {
    const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
    let mut trips = [[[Trip { moves: 0, second_leg: 0, rest_wait_on: Peg::A }; 3]; 3]; _];
    // The moves that carry a whole tower of each height, by its peg and its target.
    let mut towers: [[[u128; 3]; 3]; MAX_PLATES as usize + 1] = [[[0; 3]; 3]; _];
    let mut entry = 0;
    while entry < MAX_PLATES as usize * 9 {
        let (smaller, from, to) = (entry / 9, entry / 3 % 3, entry % 3);
        let rest = towers[smaller];
        let trip = if from == to {
            Trip { moves: 0, second_leg: 0, rest_wait_on: PEGS[to] }
        } else if rules.allow(PEGS[from], PEGS[to]) {
            let other = PEGS[from].third(PEGS[to]);
            Trip { moves: 1 + rest[other.index()][to], second_leg: 0, rest_wait_on: other }
        } else {
            let second_leg = 1 + rest[from][to];
            Trip { moves: 1 + rest[to][from] + second_leg, second_leg, rest_wait_on: PEGS[to] }
        };
        trips[smaller][from][to] = trip;
        towers[smaller + 1][from][to] = rest[from][trip.rest_wait_on.index()] + trip.moves;
        entry += 1;
    }
    trips
}

/// A part of a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Single(Move),
    /// Plates 1 to `height` carried as a whole, by the shortest way.
    Tower {
        height: u8,
        from: Peg,
        to: Peg,
    },
}

/// One move of a plate, and the carrying of the smaller plates that follows it.
#[derive(Clone, Copy)]
struct Leg {
    step: Move,
    rest_from: Peg,
    rest_to: Peg,
}

impl Leg {
    /// Its two parts, last first, as a stack takes them.
    fn parts_reversed(self) -> [Part; 2] {
        let height = self.step.plate().number() - 1;
        [Part::Tower { height, from: self.rest_from, to: self.rest_to }, Part::Single(self.step)]
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct ThreePegs {
    rules: Rules,
    goal: Peg,
}

impl ThreePegs {
    pub(super) fn new(rules: Rules, goal: Peg) -> Self {
        Self { rules, goal }
    }

    pub(super) fn distance(self, board: Board) -> u128 {
        self.trips_from(board).map(|(_, _, _, trip)| trip.moves).sum()
    }

    /// The smallest plate that is off its target has nothing in its way.
    pub(super) fn best_move(self, board: Board) -> Option<Move> {
        let (plate, peg, target, _) =
            self.trips_from(board).filter(|(_, peg, target, _)| peg != target).last()?;
        Some(self.legs(plate, peg, target).0.step)
    }

    /// Each plate from the largest, with its peg, its target and the trip between them.
    fn trips_from(self, board: Board) -> impl Iterator<Item = (Plate, Peg, Peg, Trip)> {
        let mut target = self.goal;
        board.plates().rev().map(move |plate| {
            let peg = board.peg_of(plate);
            let trip = self.trip(plate, peg, target);
            (plate, peg, mem::replace(&mut target, trip.rest_wait_on), trip)
        })
    }

    /// The position after `played` of the `length` moves that solve `start`.
    ///
    /// `ahead` is given what remains of the solution, last part first.
    pub(super) fn seek(
        self,
        start: Board,
        length: u128,
        played: u128,
        mut ahead: impl FnMut(Part),
    ) -> Board {
        // The task in hand is to bring the plates not yet placed to `target`. They are as
        // at the start until some larger plate has moved, and from then on in one tower.
        let mut target = self.goal;
        let mut tower: Option<Peg> = None;
        let mut remaining = length - played;
        start.rearranged(|plate| {
            let peg = tower.unwrap_or_else(|| start.peg_of(plate));
            if peg == target {
                return peg;
            }
            let (first, second) = self.legs(plate, peg, target);
            let Trip { moves, second_leg, .. } = self.trip(plate, peg, target);
            for (leg, cost) in
                second.map(|leg| (leg, second_leg)).into_iter().chain([(first, moves - second_leg)])
            {
                if remaining < cost {
                    (tower, target) = (Some(leg.rest_from), leg.rest_to);
                    return leg.step.to();
                }
                remaining -= cost;
                leg.parts_reversed().into_iter().for_each(&mut ahead);
            }
            target = first.rest_from;
            peg
        })
    }

    /// Pushes the parts of a tower's way, last part first.
    pub(super) fn split(self, base: Plate, from: Peg, to: Peg, stack: &mut Vec<Part>) {
        let (first, second) = self.legs(base, from, to);
        stack.extend(second.into_iter().chain([first]).flat_map(Leg::parts_reversed));
        stack.push(Part::Tower { height: base.number() - 1, from, to: first.rest_from });
    }

    /// How `plate` gets from one peg to another, once the smaller plates are out of its way.
    fn legs(self, plate: Plate, from: Peg, to: Peg) -> (Leg, Option<Leg>) {
        let other = from.third(to);
        let leg = |leaves: Peg, lands: Peg, rest_from: Peg, rest_to: Peg| Leg {
            step: Move::new(plate, leaves, lands),
            rest_from,
            rest_to,
        };
        if self.rules.allow(from, to) {
            (leg(from, to, other, to), None)
        } else {
            (leg(from, other, to, from), Some(leg(other, to, from, to)))
        }
    }

    fn trip(self, plate: Plate, from: Peg, to: Peg) -> Trip {
        let trips = match self.rules {
            Rules::Classic => &CLASSIC,
            Rules::Adjacent => &ADJACENT,
            Rules::Cyclic => &CYCLIC,
        };
        trips[usize::from(plate.number() - 1)][from.index()][to.index()]
    }
}
