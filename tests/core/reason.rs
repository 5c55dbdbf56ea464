//! Every reason given for a hint is true of the solution.

use hanoi::{
    explain::reason::Reason,
    levels::Level,
    puzzle::{Move, Peg, Planner, Plate, Puzzle, Rules},
};
use proptest::{collection::vec, prelude::*};

use crate::{
    search,
    targets::{RULES, for_small_puzzles},
};

fn assert_true(puzzle: &Puzzle, planner: &Planner) {
    let start = puzzle.start();
    let solution = planner.solve(start);
    let moves: Vec<Move> = solution.moves().collect();
    let Some(reason) = Reason::of(puzzle, &planner.solve(start)) else {
        return assert!(moves.is_empty(), "{puzzle:?}");
    };
    let landings = |plate| -> Vec<Peg> {
        moves.iter().filter(|step| step.plate() == plate).map(|step| step.to()).collect()
    };
    let is_home = |plate, peg| puzzle.target().stack(peg).any(|other| other == plate);
    let hint = moves[0];
    let is_true = match reason {
        Reason::WayIsClear { plate, to } => hint.plate() == plate && landings(plate) == [to],
        Reason::ByWayOf { plate, via, to } => hint.plate() == plate && landings(plate) == [via, to],
        Reason::MakeWay { plate, via, to, aside, clearing } => {
            let first = moves.iter().position(|step| step.plate() >= plate).unwrap();
            let cleared = solution.board_after(first as u128).unwrap();
            let larger = moves.iter().map(|step| step.plate()).find(|&other| other > plate);
            hint.plate() < plate
                && clearing == larger
                && (clearing.is_some() || is_home(plate, to))
                && moves[first].plate() == plate
                && landings(plate).starts_with(&via.into_iter().chain([to]).collect::<Vec<_>>())
                && cleared.stack(aside).filter(|&other| other < plate).count()
                    == usize::from(plate.number() - 1)
        }
        Reason::InTheWay { blocker, plate, to, clearing } => {
            // Without the hint's move, the solution would first break down at that plate's.
            let (mut board, mut later) = (start, moves[1..].iter());
            let blocked = later.find(|&&step| board.apply(step, puzzle.rules()).is_err()).unwrap();
            let uses_its_peg = |other| {
                later.clone().any(|step| {
                    step.plate() == other && [step.from(), step.to()].contains(&blocked.from())
                })
            };
            hint.plate() == blocker
                && (blocked.plate(), blocked.to()) == (plate, to)
                && clearing.map_or(is_home(plate, to), uses_its_peg)
        }
        Reason::AvoidsCover { plate, from, cover } => {
            let mut meanwhile = moves[1..].iter().take_while(|step| step.plate() != plate);
            (hint.plate(), hint.from()) == (plate, from)
                && cover < plate
                && meanwhile.any(|step| (step.plate(), step.to()) == (cover, from))
        }
    };
    assert!(is_true, "{reason:?} for {puzzle:?}");
}

#[test]
fn every_reason_in_a_small_puzzle_is_true() {
    for_small_puzzles(assert_true);
}

#[test]
fn the_reason_is_the_nearest_purpose() {
    let reason = |start: &str, target: &str| {
        let (start, target) = (start.parse().unwrap(), target.parse().unwrap());
        let puzzle = Puzzle::between(start, target, Rules::Classic).unwrap();
        Reason::of(&puzzle, &Planner::new(&puzzle).solve(start))
    };
    let [one, two, three, four] = [1, 2, 3, 4].map(|number| Plate::new(number).unwrap());
    let make_way = |plate, clearing| {
        Some(Reason::MakeWay { plate, via: None, to: Peg::C, aside: Peg::B, clearing })
    };
    assert_eq!(reason("4,3,2,1//", "//4,3,2,1"), make_way(two, Some(three)));
    assert_eq!(reason("4,3//2,1", "//4,3,2,1"), make_way(four, None));
    assert_eq!(
        reason("4/3,2,1/", "//4,3,2,1"),
        Some(Reason::WayIsClear { plate: four, to: Peg::C })
    );
    assert_eq!(
        reason("4//3,2,1", "3,2,1//4"),
        Some(Reason::ByWayOf { plate: four, via: Peg::B, to: Peg::C })
    );
    assert_eq!(
        reason("2,1///", "///2,1"),
        Some(Reason::InTheWay { blocker: one, plate: two, to: Peg::D, clearing: None })
    );
    assert_eq!(reason("//2,1", "//2,1"), None);
}

#[test]
fn every_position_of_the_levels_with_more_pegs_has_a_true_reason() {
    for name in ["6-1", "6-2", "6-3", "6-4"] {
        let level = name.parse::<Level>().unwrap().puzzle();
        let (planner, target) = (Planner::new(&level), level.target());
        for (_, start) in search::positions(target.plate_count().into(), target.peg_count().into())
        {
            assert_true(&Puzzle::between(start, target, level.rules()).unwrap(), &planner);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_reason_in_a_larger_puzzle_is_true(
        places in vec((0..60usize, 0..60usize), 5..=6),
        kind in 0..6usize,
    ) {
        let (pegs, rules) = RULES.get(kind).map_or((kind + 1, Rules::Classic), |&rules| (3, rules));
        let (start, target) = places.iter().map(|(start, end)| (start % pegs, end % pegs)).unzip();
        let puzzle = Puzzle::between(search::board(&start, pegs), search::board(&target, pegs), rules);
        let puzzle = puzzle.unwrap();
        assert_true(&puzzle, &Planner::new(&puzzle));
    }
}
