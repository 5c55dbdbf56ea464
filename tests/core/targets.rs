//! Any position as the target, against breadth-first search and against known values.

use hanoi::puzzle::{Board, Peg, Planner, Puzzle, Rules};
use proptest::{collection::vec, prelude::*};

use crate::search;

pub const RULES: [Rules; 3] = [Rules::Classic, Rules::Adjacent, Rules::Cyclic];

fn between(start: &str, target: &str, rules: Rules) -> Puzzle {
    Puzzle::between(start.parse().unwrap(), target.parse().unwrap(), rules).unwrap()
}

/// Visits every ordered pair of positions, under every rule, on three pegs and on more.
pub fn for_small_puzzles(mut check: impl FnMut(&Puzzle, &Planner)) {
    let three_pegs = RULES.map(|rules| (4, 3, rules));
    for (plates, pegs, rules) in three_pegs.into_iter().chain([(3, 4, Rules::Classic)]) {
        let positions = search::positions(plates, pegs);
        for &(_, target) in &positions {
            let planner = Planner::new(&Puzzle::between(target, target, rules).unwrap());
            for &(_, start) in &positions {
                check(&Puzzle::between(start, target, rules).unwrap(), &planner);
            }
        }
    }
}

/// Checks every start against every `stride`th target, and gives the sum of the distances.
fn checked_sum(plates: usize, pegs: usize, rules: Rules, stride: usize) -> u128 {
    let positions = search::positions(plates, pegs);
    let mut sum = 0;
    for (end, target) in positions.iter().step_by(stride) {
        let planner = Planner::new(&Puzzle::between(*target, *target, rules).unwrap());
        let distances = search::distances_to(end, pegs, rules);
        for (position, board) in &positions {
            let distance = planner.distance(*board);
            assert_eq!(distance, distances[position], "{board} to {target}, {rules}");
            sum += distance;
            let nearer = planner.best_move(*board).map(|step| {
                let (from, to) = (step.from().index(), step.to().index());
                assert!(search::is_legal(position, from, to, rules));
                assert_eq!(board.top(step.from()), Some(step.plate()));
                distances[&search::moved(position, from, to).unwrap()]
            });
            assert_eq!(nearer, distance.checked_sub(1), "{board} to {target}, {rules}");
        }
    }
    sum
}

/// The classic sums are twice A290004 in the On-Line Encyclopedia of Integer Sequences.
#[test]
fn every_pair_on_three_pegs_agrees_with_search() {
    for (rules, sums) in RULES.into_iter().zip([
        [6, 144, 2838, 53160, 975678],
        [8, 240, 6552, 177120, 4782888],
        [9, 243, 6237, 154305, 3809025],
    ]) {
        assert_eq!([1, 2, 3, 4, 5].map(|plates| checked_sum(plates, 3, rules, 1)), sums);
        checked_sum(8, 3, rules, 2203);
    }
}

#[test]
fn targets_on_more_pegs_agree_with_search() {
    for (plates, pegs) in [(1, 4), (2, 4), (3, 4), (4, 4), (1, 6), (2, 5), (3, 5), (2, 6)] {
        checked_sum(plates, pegs, Rules::Classic, 1);
    }
    checked_sum(7, 4, Rules::Classic, 9001);
    checked_sum(5, 5, Rules::Classic, 1103);
    checked_sum(4, 6, Rules::Classic, 211);
}

#[test]
fn the_largest_plate_moves_twice_only_where_that_is_shorter() {
    let lengths = |start, target| RULES.map(|rules| between(start, target, rules).solve().len());
    assert_eq!(lengths("3//2,1", "2,1//3"), [5, 10, 7]);
    assert_eq!(lengths("4//3,2,1", "3,2,1//4"), [9, 28, 17]);

    let rest: Vec<_> = (1..64).rev().map(|plate| plate.to_string()).collect();
    let rest = rest.join(",");
    let length = |start: &str| between(start, &format!("{rest}//64"), Rules::Classic).solve().len();
    assert_eq!(length(&format!("64//{rest}")), (1 << 63) + 1);
    // Moving twice would take one move more, and 2^64 in all.
    assert_eq!(length(&format!("64,{rest}//")), u64::MAX.into());

    let tie = between("2//1", "1//2", Rules::Classic).solve();
    assert_eq!(tie.moves().map(|step| step.plate().number()).collect::<Vec<_>>(), [1, 2, 1]);
}

#[test]
fn a_solution_reads_the_same_every_way_and_from_anywhere_along_it() {
    for_small_puzzles(|puzzle, planner| {
        let solution = planner.solve(puzzle.start());
        let moves: Vec<_> = solution.moves().collect();
        assert_eq!(moves.len() as u128, solution.len());
        let mut board = puzzle.start();
        for (index, &step) in (0..).zip(&moves) {
            assert_eq!(solution.board_after(index), Some(board));
            assert_eq!(solution.get(index), Some(step));
            assert_eq!(planner.best_move(board), Some(step));
            assert!(!puzzle.is_solved(board));
            board.apply(step, puzzle.rules()).unwrap();
        }
        let rest = moves.len() / 2;
        assert!(solution.moves_from(rest as u128).eq(moves[rest..].iter().copied()));
        assert!(board == puzzle.target() && puzzle.is_solved(board));
        assert_eq!(solution.board_after(solution.len()), Some(board));
        assert_eq!(solution.get(solution.len()), None);
    });
}

#[test]
fn a_plate_that_is_home_for_good_never_moves() {
    for_small_puzzles(|puzzle, planner| {
        let largest_moved = planner.solve(puzzle.start()).moves().map(|step| step.plate()).max();
        let first_settled = largest_moved.map_or(1, |plate| plate.number() + 1);
        let settled = puzzle.settled(puzzle.start()).map(|plate| plate.number());
        assert!(settled.eq((first_settled..=puzzle.start().plate_count()).rev()), "{puzzle:?}");
    });
}

#[test]
fn a_tower_target_is_the_usual_puzzle() {
    assert_eq!(between("3,2,1//", "//3,2,1", Rules::Classic), Puzzle::classic(3).unwrap());
    assert_eq!(Puzzle::default().target().to_string(), "//4,3,2,1");
    let scattered = between("3,2,1//", "1/3/2", Rules::Classic);
    assert_eq!((scattered.goal(), scattered.tower_goal()), (Peg::B, None));
    assert!(!hanoi::explain::is_textbook(&scattered));
}

#[test]
fn a_target_needs_the_plates_and_pegs_of_the_start() {
    for (target, counts) in [("2/1/", "3 on 3 and 2 on 3"), ("3/2/1/", "3 on 3 and 3 on 4")] {
        let start = Board::tower(3, 3).unwrap();
        let error = Puzzle::between(start, target.parse().unwrap(), Rules::Classic).unwrap_err();
        assert!(error.to_string().ends_with(counts), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_seek_between_positions_of_64_plates_lands_on_the_way(
        start in vec(0..3usize, 64),
        target in vec(0..3usize, 64),
        anywhere: u128,
        rules in 0..3usize,
    ) {
        let (start, target) = (search::board(&start, 3), search::board(&target, 3));
        let puzzle = Puzzle::between(start, target, RULES[rules]).unwrap();
        let (planner, solution) = (Planner::new(&puzzle), puzzle.solve());
        prop_assert_eq!(solution.board_after(solution.len()), Some(target));
        for index in [0, anywhere % solution.len(), solution.len() - 10] {
            let mut board = solution.board_after(index).unwrap();
            let rest = planner.solve(board);
            prop_assert_eq!(rest.len(), solution.len() - index);
            prop_assert_eq!(rest.board_after(rest.len() / 2), solution.board_after(index + rest.len() / 2));
            for (played, step) in (index + 1..).zip(solution.moves_from(index).take(20)) {
                prop_assert_eq!(planner.best_move(board), Some(step));
                board.apply(step, puzzle.rules()).unwrap();
                prop_assert_eq!(solution.board_after(played), Some(board));
            }
        }
    }
}
