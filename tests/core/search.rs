//! A plain breadth-first search that shares no code with the solvers, to judge them by.

use std::collections::{HashMap, VecDeque};

use hanoi::puzzle::{Board, Rules};

/// The peg of each plate, smallest first.
pub type Position = Vec<usize>;

pub fn is_legal(position: &Position, from: usize, to: usize, rules: Rules) -> bool {
    let top = |peg| position.iter().position(|&on| on == peg);
    let way_is_open = match rules {
        Rules::Adjacent => from == 1 || to == 1,
        Rules::Cyclic => [(0, 1), (1, 2), (2, 0)].contains(&(from, to)),
        _ => true,
    };
    from != to
        && way_is_open
        && top(from).is_some_and(|plate| top(to).is_none_or(|below| plate < below))
}

pub fn moved(position: &Position, from: usize, to: usize) -> Option<Position> {
    let mut next = position.clone();
    *next.iter_mut().find(|on| **on == from)? = to;
    Some(next)
}

/// Every position's distance to the tower on `goal`, found by running moves backwards.
pub fn distances(plates: usize, pegs: usize, goal: usize, rules: Rules) -> HashMap<Position, u128> {
    distances_to(&vec![goal; plates], pegs, rules)
}

/// Every position's distance to `target`.
pub fn distances_to(target: &Position, pegs: usize, rules: Rules) -> HashMap<Position, u128> {
    let mut found = HashMap::from([(target.clone(), 0)]);
    let mut queue = VecDeque::from([target.clone()]);
    while let Some(position) = queue.pop_front() {
        for (from, to) in (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))) {
            let Some(before) = moved(&position, to, from) else { continue };
            let leads_here = is_legal(&before, from, to, rules)
                && moved(&before, from, to).as_ref() == Some(&position);
            if leads_here && !found.contains_key(&before) {
                found.insert(before.clone(), found[&position] + 1);
                queue.push_back(before);
            }
        }
    }
    assert_eq!(found.len(), pegs.pow(target.len() as u32));
    found
}

/// Every position, with its board.
pub fn positions(plates: usize, pegs: usize) -> Vec<(Position, Board)> {
    let digits = |index: usize| (0..plates as u32).map(move |plate| index / pegs.pow(plate) % pegs);
    let positions = (0..pegs.pow(plates as u32)).map(|index| digits(index).collect());
    positions.map(|position: Position| (position.clone(), board(&position, pegs))).collect()
}

pub fn board(position: &Position, pegs: usize) -> Board {
    let stack = |peg| {
        let plates = (1..=position.len()).rev().filter(|plate| position[plate - 1] == peg);
        plates.map(|plate| plate.to_string()).collect::<Vec<_>>().join(",")
    };
    (0..pegs).map(stack).collect::<Vec<_>>().join("/").parse().unwrap()
}
