//! The recursion that solves three pegs, under every rule and from every position.
//!
//! The largest plate that is off its target either goes straight there, with the rest
//! waiting on the third peg, or, where that way is closed, stops on the third peg while the
//! rest cross over. That one case is all that sets the adjacent and cyclic rules apart.
//!
//! Which case holds for a plate cannot be predicted, so the cases are looked up, not branched on.

use std::{hint::select_unpredictable, mem};

use crate::puzzle::{Board, MAX_PLATES, Move, Peg, Plate, Rules};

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
#[derive(Clone, Copy)]
struct Route {
    legs: u8,
    /// Before the plate leaves, and during each leg.
    stages: [Stage; 3],
}

/// Where a plate rests while the smaller plates are carried.
#[derive(Clone, Copy)]
struct Stage {
    plate_on: Peg,
    rest_from: Peg,
    rest_to: Peg,
}

impl Route {
    const fn new(rules: Rules, from: Peg, to: Peg) -> Self {
        const fn stage(plate_on: Peg, rest_from: Peg, rest_to: Peg) -> Stage {
            Stage { plate_on, rest_from, rest_to }
        }
        if from.index() == to.index() {
            return Self { legs: 0, stages: [stage(to, to, to); 3] };
        }
        let other = from.third(to);
        if rules.allow(from, to) {
            let arrived = stage(to, other, to);
            Self { legs: 1, stages: [stage(from, from, other), arrived, arrived] }
        } else {
            let stages = [stage(from, from, to), stage(other, to, from), stage(to, from, to)];
            Self { legs: 2, stages }
        }
    }

    /// Gives the parts of the legs from `first` on, last part first, as a stack takes them.
    fn parts_reversed(&self, plate: Plate, first: u8, mut take: impl FnMut(Part)) {
        let [waiting, first_leg, second_leg] = self.stages;
        for (leg, before, during) in [(1, first_leg, second_leg), (0, waiting, first_leg)] {
            if (first..self.legs).contains(&leg) {
                take(during.carry_smaller_than(plate));
                take(Part::Single(Move::new(plate, before.plate_on, during.plate_on)));
            }
        }
    }
}

impl Stage {
    fn carry_smaller_than(self, plate: Plate) -> Part {
        Part::Tower { height: plate.number() - 1, from: self.rest_from, to: self.rest_to }
    }
}

/// The moves that a route takes, from the plate's first one on.
#[derive(Clone, Copy)]
struct Cost {
    moves: u128,
    /// Those of them that belong to the second leg, if there is one.
    second_leg: u128,
}

/// One rule's routes and costs, by a plate's peg and its target.
struct Tables {
    routes: [[Route; 3]; 3],
    /// First by how many smaller plates there are.
    costs: [[[Cost; 3]; 3]; MAX_PLATES as usize],
}

static CLASSIC: Tables = Tables::new(Rules::Classic);
static ADJACENT: Tables = Tables::new(Rules::Adjacent);
static CYCLIC: Tables = Tables::new(Rules::Cyclic);

impl Tables {
    const fn new(rules: Rules) -> Self {
        const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
        let mut routes = [[Route::new(rules, Peg::A, Peg::A); 3]; 3];
        let mut costs = [[[Cost { moves: 0, second_leg: 0 }; 3]; 3]; _];
        // The moves that carry a whole tower of each height, by its peg and its target.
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
            entry += 1;
        }
        Self { routes, costs }
    }

    fn route(&self, from: Peg, to: Peg) -> &Route {
        &self.routes[from.index()][to.index()]
    }

    fn cost(&self, plate: Plate, from: Peg, to: Peg) -> Cost {
        self.costs[usize::from(plate.number() - 1)][from.index()][to.index()]
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct ThreePegs {
    rules: Rules,
    goal: Peg,
}

impl ThreePegs {
    pub(crate) fn new(rules: Rules, goal: Peg) -> Self {
        Self { rules, goal }
    }

    pub(super) fn distance(self, board: Board) -> u128 {
        let tables = self.tables();
        self.targets(board).map(|way| tables.cost(way.plate(), way.from(), way.to()).moves).sum()
    }

    /// The smallest plate that is off its target has nothing in its way.
    pub(super) fn best_move(self, board: Board) -> Option<Move> {
        let is_off = |way: &Move| way.from() != way.to();
        let way = self
            .targets(board)
            .reduce(|larger, smaller| select_unpredictable(is_off(&smaller), smaller, larger))
            .filter(is_off)?;
        let lands_on = self.tables().route(way.from(), way.to()).stages[1].plate_on;
        Some(Move::new(way.plate(), way.from(), lands_on))
    }

    /// Each plate from the largest, with its peg and the peg that it must reach first.
    pub(crate) fn targets(self, board: Board) -> impl Iterator<Item = Move> {
        let (tables, mut target) = (self.tables(), self.goal);
        board.plates().rev().map(move |plate| {
            let peg = board.peg_among_three(plate);
            let out_of_the_way = tables.route(peg, target).stages[0].rest_to;
            Move::new(plate, peg, mem::replace(&mut target, out_of_the_way))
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
        let tables = self.tables();
        // The task in hand is to bring the plates not yet placed to `target`. They are as
        // at the start until some larger plate has moved, and from then on in one tower.
        let mut target = self.goal;
        let mut tower: Option<Peg> = None;
        let mut remaining = length - played;
        start.rearranged(|plate| {
            let peg = tower.unwrap_or_else(|| start.peg_among_three(plate));
            let route = tables.route(peg, target);
            let Cost { moves, second_leg } = tables.cost(plate, peg, target);
            let legs_begun = u8::from(remaining < moves) + u8::from(remaining < second_leg);
            remaining -= [moves, second_leg, 0][usize::from(legs_begun)];
            route.parts_reversed(plate, legs_begun, &mut ahead);

            let stage = route.stages[usize::from(legs_begun)];
            if tower.is_some() || legs_begun > 0 {
                tower = Some(stage.rest_from);
            }
            target = stage.rest_to;
            stage.plate_on
        })
    }

    /// Pushes the parts of a tower's way, last part first.
    pub(super) fn split(self, base: Plate, from: Peg, to: Peg, stack: &mut Vec<Part>) {
        let route = self.tables().route(from, to);
        route.parts_reversed(base, 0, |part| stack.push(part));
        stack.push(route.stages[0].carry_smaller_than(base));
    }

    fn tables(self) -> &'static Tables {
        match self.rules {
            Rules::Classic => &CLASSIC,
            Rules::Adjacent => &ADJACENT,
            Rules::Cyclic => &CYCLIC,
        }
    }
}
