//! The recursion that solves three pegs, under every rule and from every position.
//!
//! The largest plate that is off its target either goes straight there, with the rest
//! waiting on the third peg, or, where that way is closed, stops on the third peg while the
//! rest cross over. That one case is all that sets the adjacent and cyclic rules apart.

use crate::puzzle::{Board, MAX_PLATES, Move, Peg, Plate, Rules};

/// The moves that carry a tower, by its height, its peg and its target.
type TowerCosts = [[[u128; 3]; 3]; MAX_PLATES as usize + 1];

static CLASSIC: TowerCosts = tower_costs(Rules::Classic);
static ADJACENT: TowerCosts = tower_costs(Rules::Adjacent);
static CYCLIC: TowerCosts = tower_costs(Rules::Cyclic);

const fn tower_costs(rules: Rules) -> TowerCosts {
    use Peg as P;
    let ways = [(P::A, P::B), (P::A, P::C), (P::B, P::A), (P::B, P::C), (P::C, P::A), (P::C, P::B)];
    let mut costs = [[[0; 3]; 3]; _];
    let mut entry = ways.len();
    while entry < ways.len() * (MAX_PLATES as usize + 1) {
        let (height, (from, to)) = (entry / ways.len(), ways[entry % ways.len()]);
        let (f, t, other) = (from.index(), to.index(), from.third(to).index());
        let rest: [[u128; 3]; 3] = costs[height - 1];
        costs[height][f][t] = if rules.allow(from, to) {
            rest[f][other] + 1 + rest[other][t]
        } else {
            rest[f][t] + 1 + rest[t][f] + 1 + rest[f][t]
        };
        entry += 1;
    }
    costs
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
        let mut target = self.goal;
        let mut distance = 0;
        for plate in board.plates().rev() {
            let peg = board.peg_of(plate);
            if peg != target {
                let (first, second) = self.legs(plate, peg, target);
                distance += self.cost(first) + second.map_or(0, |leg| self.cost(leg));
                target = first.rest_from;
            }
        }
        distance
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
            for leg in second.into_iter().chain([first]) {
                let cost = self.cost(leg);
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

    fn cost(self, leg: Leg) -> u128 {
        let costs = match self.rules {
            Rules::Classic => &CLASSIC,
            Rules::Adjacent => &ADJACENT,
            Rules::Cyclic => &CYCLIC,
        };
        let height = usize::from(leg.step.plate().number() - 1);
        1 + costs[height][leg.rest_from.index()][leg.rest_to.index()]
    }
}
