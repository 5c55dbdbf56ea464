//! How one plate gets from peg to peg on three pegs, and what that costs under each rule.
//!
//! It either goes straight there, with the smaller plates waiting on the third peg, or stops on
//! the third peg while they cross over. A closed way forces the stop, and that is all that sets
//! the adjacent and cyclic rules apart.
//!
//! Which case holds for a plate cannot be predicted, so the cases are looked up, not branched on.

use crate::puzzle::{MAX_PLATES, Move, Peg, Plate, Rules};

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

/// How a plate gets from one peg to another. A leg is one move of it, and the carrying of the
/// smaller plates that follows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Route {
    pub(super) legs: u8,
    /// Before the plate leaves, and during each leg.
    pub(super) stages: [Stage; 3],
}

/// Where a plate rests while the smaller plates are carried.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stage {
    pub plate_on: Peg,
    pub rest_from: Peg,
    pub rest_to: Peg,
}

impl Route {
    const fn new(rules: Rules, from: Peg, to: Peg) -> Self {
        if from.index() == to.index() {
            return Self { legs: 0, stages: [Stage::new(to, to, to); 3] };
        }
        if !rules.allow(from, to) {
            return Self::with_stop(from, to);
        }
        let other = from.third(to);
        let arrived = Stage::new(to, other, to);
        Self { legs: 1, stages: [Stage::new(from, from, other), arrived, arrived] }
    }

    pub(super) const fn with_stop(from: Peg, to: Peg) -> Self {
        let stop = Stage::new(from.third(to), to, from);
        Self { legs: 2, stages: [Stage::new(from, from, to), stop, Stage::new(to, from, to)] }
    }

    /// The peg that the smaller plates must be on before the plate leaves.
    pub(crate) fn aside(&self) -> Peg {
        self.stages[0].rest_to
    }

    /// The peg that the plate stops on, if it moves twice.
    pub(crate) fn stop(&self) -> Option<Peg> {
        (self.legs == 2).then_some(self.stages[1].plate_on)
    }

    pub(crate) fn end(&self) -> Peg {
        self.stages[2].plate_on
    }

    /// The peg that the smaller plates are on when the plate arrives.
    pub(super) fn left_on(&self) -> Peg {
        self.stages[2].rest_from
    }

    pub(super) fn first_move(&self, plate: Plate) -> Move {
        Move::new(plate, self.stages[0].plate_on, self.stages[1].plate_on)
    }

    /// Gives the parts of the legs from `first` on, last part first, as a stack takes them.
    pub(super) fn parts_reversed(&self, plate: Plate, first: u8, mut take: impl FnMut(Part)) {
        if first < self.legs {
            take(self.stages[2].carry_smaller_than(plate));
            self.until_arrival_reversed(plate, first, take);
        }
    }

    /// The same, but only as far as the plate's last move, which must be still to come.
    pub(super) fn until_arrival_reversed(
        &self,
        plate: Plate,
        first: u8,
        mut take: impl FnMut(Part),
    ) {
        if let Some(stop) = self.stop() {
            take(Part::Single(Move::new(plate, stop, self.end())));
            if first > 0 {
                return;
            }
            take(self.stages[1].carry_smaller_than(plate));
        }
        take(Part::Single(self.first_move(plate)));
    }
}

impl Stage {
    const fn new(plate_on: Peg, rest_from: Peg, rest_to: Peg) -> Self {
        Self { plate_on, rest_from, rest_to }
    }

    pub(super) fn carry_smaller_than(self, plate: Plate) -> Part {
        Part::Tower { height: plate.number() - 1, from: self.rest_from, to: self.rest_to }
    }
}

/// The moves that a route takes, from the plate's first one on.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub moves: u128,
    /// Those of them that belong to the second leg, if there is one.
    pub second_leg: u128,
}

/// One rule's routes and costs, by a plate's peg and its target.
pub(super) struct Tables {
    routes: [[Route; 3]; 3],
    /// First by how many smaller plates there are.
    costs: [[[Cost; 3]; 3]; MAX_PLATES as usize],
    /// The moves that carry a whole tower of each height.
    towers: [[[u128; 3]; 3]; MAX_PLATES as usize + 1],
    /// Those of them that are played by the time its base has arrived, indexed like `costs`.
    arrivals: [[[u128; 3]; 3]; MAX_PLATES as usize],
}

static CLASSIC: Tables = Tables::new(Rules::Classic);
static ADJACENT: Tables = Tables::new(Rules::Adjacent);
static CYCLIC: Tables = Tables::new(Rules::Cyclic);

impl Tables {
    const fn new(rules: Rules) -> Self {
        const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
        let mut routes = [[Route::new(rules, Peg::A, Peg::A); 3]; 3];
        let mut costs = [[[Cost { moves: 0, second_leg: 0 }; 3]; 3]; _];
        let mut arrivals = [[[0; 3]; 3]; _];
        let mut towers: [[[u128; 3]; 3]; MAX_PLATES as usize + 1] = [[[0; 3]; 3]; _];
        let mut entry = 0;
        while entry < MAX_PLATES as usize * 9 {
            let (smaller, from, to) = (entry / 9, entry / 3 % 3, entry % 3);
            let route = Route::new(rules, PEGS[from], PEGS[to]);
            let mut moves_in = [0; 3];
            let mut stage = 0;
            while stage <= route.legs as usize {
                let Stage { rest_from, rest_to, .. } = route.stages[stage];
                let own_move = if stage > 0 { 1 } else { 0 };
                moves_in[stage] = own_move + towers[smaller][rest_from.index()][rest_to.index()];
                stage += 1;
            }
            let [clearing, first_leg, second_leg] = moves_in;
            routes[from][to] = route;
            costs[smaller][from][to] = Cost { moves: first_leg + second_leg, second_leg };
            towers[smaller + 1][from][to] = clearing + first_leg + second_leg;
            arrivals[smaller][from][to] = match route.legs {
                0 => 0,
                1 => clearing + 1,
                _ => clearing + first_leg + 1,
            };
            entry += 1;
        }
        Self { routes, costs, towers, arrivals }
    }

    pub(super) fn of(rules: Rules) -> &'static Self {
        match rules {
            Rules::Classic => &CLASSIC,
            Rules::Adjacent => &ADJACENT,
            Rules::Cyclic => &CYCLIC,
        }
    }

    /// The moves that carry the plates smaller than `plate` during one of its stages.
    pub(super) fn carrying(&self, plate: Plate, stage: Stage) -> u128 {
        self.towers[usize::from(plate.number() - 1)][stage.rest_from.index()][stage.rest_to.index()]
    }

    /// The moves until `plate`, with every smaller plate on top of it, has arrived.
    pub(super) fn arrival(&self, plate: Plate, from: Peg, to: Peg) -> u128 {
        self.arrivals[usize::from(plate.number() - 1)][from.index()][to.index()]
    }

    pub(super) fn route(&self, from: Peg, to: Peg) -> &Route {
        &self.routes[from.index()][to.index()]
    }

    pub(super) fn cost(&self, plate: Plate, from: Peg, to: Peg) -> Cost {
        self.costs[usize::from(plate.number() - 1)][from.index()][to.index()]
    }
}
