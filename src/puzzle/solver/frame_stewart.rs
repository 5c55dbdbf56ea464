//! Four pegs and more, where no table fits: Frame and Stewart's method.
//!
//! It parks the smallest plates on one peg, carries the rest without that peg, and brings the
//! first back. From a tower to a tower that is the best way known. The same three stages also
//! gather the plates from any other position, but there a shorter way may exist.

use std::{collections::HashMap, sync::LazyLock};

use crate::puzzle::{Board, MAX_PEGS, MAX_PLATES, Move, Peg, Plate};

/// More moves than any way takes, and small enough to be added to.
const IMPOSSIBLE: u128 = 1 << 100;

/// The moves that carry a tower, by pegs and then plates. The plain recursion would take a
/// billion calls at 30 plates.
static TOWERS: LazyLock<[[u128; MAX_PLATES as usize + 1]; MAX_PEGS as usize + 1]> =
    LazyLock::new(|| {
        let mut towers = [[IMPOSSIBLE; _]; _];
        for pegs in 2..=usize::from(MAX_PEGS) {
            (towers[pegs][0], towers[pegs][1]) = (0, 1);
            for plates in 2..=usize::from(MAX_PLATES) {
                let parking = |top| 2 * towers[pegs][top] + towers[pegs - 1][plates - top];
                towers[pegs][plates] = (1..plates).map(parking).fold(IMPOSSIBLE, u128::min);
            }
        }
        towers
    });

/// The moves that carry a tower from one peg to another.
pub(crate) fn tower_moves(plates: u8, pegs: u8) -> u128 {
    TOWERS[usize::from(pegs)][usize::from(plates)]
}

/// Every count of plates that it is best to park, in order. There are none for a single plate.
pub(crate) fn best_splits(plates: u8, pegs: u8) -> impl Iterator<Item = u8> {
    let parking = move |top| 2 * tower_moves(top, pegs) + tower_moves(plates - top, pegs - 1);
    let fewest = tower_moves(plates, pegs);
    (1..plates).filter(move |&top| parking(top) == fewest)
}

/// The length of [`way`].
pub(super) fn distance(board: Board, goal: Peg) -> u128 {
    Gathering::new(board).cost(Task::whole(board, goal))
}

/// A way from `board` to a tower on `goal`.
pub(super) fn way(board: Board, goal: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    Gathering::new(board).write(Task::whole(board, goal), &mut moves);
    moves
}

/// To gather some plates of consecutive sizes on `goal`. They all lie on the `open` pegs, and
/// no smaller plate does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Task {
    /// A set, as a board holds them.
    plates: u64,
    goal: Peg,
    /// A bit for each peg.
    open: u8,
}

/// How a task is divided: how many plates are parked, and where.
#[derive(Clone, Copy)]
struct Split {
    parked: u8,
    on: Peg,
}

impl Task {
    fn whole(board: Board, goal: Peg) -> Self {
        let plates = board.pegs().fold(0, |plates, peg| plates | board.set_on(peg));
        Self { plates, goal, open: (1 << board.peg_count()) - 1 }
    }

    fn plate_count(self) -> u8 {
        self.plates.count_ones() as u8
    }

    fn peg_count(self) -> u8 {
        self.open.count_ones() as u8
    }

    /// The open pegs other than the goal and `from`.
    fn spare_pegs(self, from: Peg) -> impl Iterator<Item = Peg> {
        Peg::up_to(MAX_PEGS).filter(move |&peg| {
            self.open >> peg.index() & 1 == 1 && peg != from && peg != self.goal
        })
    }

    /// How many of its plates are no larger than the largest of `set`.
    fn count_through(self, set: u64) -> u8 {
        (self.plates & u64::MAX.unbounded_shr((self.plates & set).leading_zeros())).count_ones()
            as u8
    }

    fn smallest(self, count: u8) -> Self {
        let from_next = u64::MAX.unbounded_shl(self.plates.trailing_zeros() + u32::from(count));
        Self { plates: self.plates & !from_next, ..self }
    }

    /// Its three stages: to park the smallest plates, to carry the rest, and to bring them back.
    fn stages(self, Split { parked, on }: Split) -> [Self; 3] {
        let small = self.smallest(parked);
        let (plates, open) = (self.plates & !small.plates, self.open & !(1 << on.index()));
        [Self { goal: on, ..small }, Self { plates, open, ..self }, small]
    }

    /// Adds its moves, for plates that are in one stack on `from`.
    fn write_stack(self, from: Peg, moves: &mut Vec<Move>) {
        if self.plate_count() == 1 {
            moves.extend(Plate::largest_of(self.plates).map(|it| Move::new(it, from, self.goal)));
        } else if let Some(parked) = best_splits(self.plate_count(), self.peg_count()).next()
            && let Some(on) = self.spare_pegs(from).next()
        {
            let [park, carry, bring_back] = self.stages(Split { parked, on });
            park.write_stack(from, moves);
            carry.write_stack(from, moves);
            bring_back.write_stack(on, moves);
        }
    }
}

/// What a task comes to.
#[derive(Clone, Copy)]
enum Plan {
    Done,
    /// The plates are in one stack on this peg.
    Stack(Peg),
    Split(Split),
}

/// Finds the cheapest split of each task, and remembers it.
struct Gathering {
    /// A stage never moves the plates of a later one, so this says where they all are.
    board: Board,
    best: HashMap<Task, (u128, Plan)>,
}

impl Gathering {
    fn new(board: Board) -> Self {
        Self { board, best: HashMap::new() }
    }

    /// The task without its largest plates, as far as those are on the goal already.
    fn trimmed(&self, task: Task) -> Task {
        task.smallest(task.count_through(!self.board.set_on(task.goal)))
    }

    fn cost(&mut self, task: Task) -> u128 {
        self.plan(self.trimmed(task)).0
    }

    /// The cheapest plan for a trimmed task, and its moves.
    fn plan(&mut self, task: Task) -> (u128, Plan) {
        let Some(largest) = Plate::largest_of(task.plates) else { return (0, Plan::Done) };
        let (board, plates, pegs) = (self.board, task.plate_count(), task.peg_count());
        let from = board.peg_of(largest);
        if task.plates & !board.set_on(from) == 0 {
            return (tower_moves(plates, pegs), Plan::Stack(from));
        }
        if let Some(&known) = self.best.get(&task) {
            return known;
        }
        let mut best = (IMPOSSIBLE, Plan::Done);
        let mut has_tried_empty = false;
        for on in task.spare_pegs(from) {
            // Whatever lies on the parking peg must be among the parked plates.
            let least = task.count_through(board.set_on(on));
            // One empty peg is as good as another.
            if least == 0 && std::mem::replace(&mut has_tried_empty, true) {
                continue;
            }
            for parked in best_splits(plates, pegs).map(|parked| parked.max(least)) {
                let split = Split { parked, on };
                let [park, carry, _] = task.stages(split);
                let cost = self.cost(park) + self.cost(carry) + tower_moves(parked, pegs);
                if cost < best.0 {
                    best = (cost, Plan::Split(split));
                }
            }
        }
        self.best.insert(task, best);
        best
    }

    fn write(&mut self, task: Task, moves: &mut Vec<Move>) {
        let task = self.trimmed(task);
        match self.plan(task).1 {
            Plan::Done => {}
            Plan::Stack(from) => task.write_stack(from, moves),
            Plan::Split(split) => {
                let [park, carry, bring_back] = task.stages(split);
                self.write(park, moves);
                self.write(carry, moves);
                bring_back.write_stack(split.on, moves);
            }
        }
    }
}
