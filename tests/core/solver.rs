//! The solvers, against breadth-first search and against published values.

use hanoi::puzzle::{Board, Peg, Planner, Puzzle, Rules};
use proptest::prelude::*;

use crate::search;

const RULES: [Rules; 3] = [Rules::Classic, Rules::Adjacent, Rules::Cyclic];

fn tower_puzzle(plates: usize, pegs: usize, goal: usize, rules: Rules) -> Puzzle {
    let tower = Board::tower(plates as u8, pegs as u8).unwrap();
    Puzzle::new(tower, Peg::new(goal).unwrap(), rules).unwrap()
}

/// From every position, the distance is the search's and the best move is a step nearer.
fn agrees_with_search(most_plates: usize, pegs: usize, rules: Rules) {
    for (plates, goal) in
        (1..=most_plates).flat_map(|plates| (0..pegs).map(move |goal| (plates, goal)))
    {
        let planner = Planner::new(&tower_puzzle(plates, pegs, goal, rules));
        let distances = search::distances(plates, pegs, goal, rules);
        for (position, &distance) in &distances {
            let board = search::board(position, pegs);
            assert_eq!(planner.distance(board), distance, "{board} to {goal}, {rules}");
            let Some(step) = planner.best_move(board) else {
                assert_eq!(distance, 0);
                continue;
            };
            let (from, to) = (step.from().index(), step.to().index());
            assert!(search::is_legal(position, from, to, rules));
            assert_eq!(board.top(step.from()), Some(step.plate()));
            assert_eq!(distances[&search::moved(position, from, to).unwrap()], distance - 1);
        }
    }
}

#[test]
fn three_pegs_agree_with_search_under_every_rule() {
    RULES.into_iter().for_each(|rules| agrees_with_search(7, 3, rules));
}

#[test]
fn more_pegs_agree_with_search() {
    agrees_with_search(6, 4, Rules::Classic);
    agrees_with_search(5, 5, Rules::Classic);
    agrees_with_search(5, 6, Rules::Classic);
}

#[test]
fn every_way_of_reading_a_solution_agrees() {
    let kinds = RULES.map(|rules| (3, rules)).into_iter().chain([(4, Rules::Classic)]);
    for (pegs, rules) in kinds {
        for position in search::distances(4, pegs, 1, rules).keys() {
            let puzzle = Puzzle::new(search::board(position, pegs), Peg::B, rules).unwrap();
            let solution = puzzle.solve();
            let moves: Vec<_> = solution.moves().collect();
            assert_eq!(moves.len() as u128, solution.len());
            let mut board = puzzle.start();
            for (index, &step) in moves.iter().enumerate() {
                assert_eq!(solution.board_after(index as u128), Some(board));
                assert_eq!(solution.get(index as u128), Some(step));
                assert!(solution.moves_from(index as u128).eq(moves[index..].iter().copied()));
                board.apply(step, rules).unwrap();
            }
            assert!(puzzle.is_solved(board));
            assert_eq!(solution.board_after(solution.len()), Some(board));
            assert_eq!(solution.get(solution.len()), None);
            assert_eq!(solution.board_after(solution.len() + 1), None);
            assert_eq!(solution.moves_from(u128::MAX).next(), None);
        }
    }
}

/// The values are from the On-Line Encyclopedia of Integer Sequences (oeis.org).
#[test]
fn lengths_are_the_published_ones() {
    let check = |entry: &str, pegs, goal, rules, values: &[u128]| {
        let lengths: Vec<_> = (1..=values.len())
            .map(|plates| tower_puzzle(plates, pegs, goal, rules).solve().len())
            .collect();
        assert_eq!(lengths, values, "{entry}");
    };
    let powers_less_one = |base: u128| (1..=64).map(|n| base.pow(n) - 1).collect::<Vec<_>>();
    let halved: Vec<_> = powers_less_one(3).iter().map(|value| value / 2).collect();
    check("A000225", 3, 2, Rules::Classic, &powers_less_one(2));
    check("A024023", 3, 2, Rules::Adjacent, &powers_less_one(3));
    check("adjacent, to the middle", 3, 1, Rules::Adjacent, &halved);
    check("A005665", 3, 1, Rules::Cyclic, &[1, 5, 15, 43, 119, 327, 895, 2447, 6687, 18271]);
    check("A005666", 3, 2, Rules::Cyclic, &[2, 7, 21, 59, 163, 447, 1223, 3343, 9135, 24959]);
    check("A007664", 4, 3, Rules::Classic, &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]);
    check("A007665", 5, 4, Rules::Classic, &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31]);
    check("A182058", 6, 5, Rules::Classic, &[1, 3, 5, 7, 9, 13, 17, 21, 25]);
}

#[test]
fn distances_sum_to_a060589() {
    for (plates, sum) in (1..).zip([2, 18, 126, 810, 5022, 30618, 185166]) {
        let planner = Planner::new(&tower_puzzle(plates, 3, 2, Rules::Classic));
        let positions = search::distances(plates, 3, 2, Rules::Classic).into_keys();
        assert_eq!(
            positions.map(|position| planner.distance(search::board(&position, 3))).sum::<u128>(),
            sum
        );
    }
}

#[test]
fn four_pegs_beat_frame_stewart_off_the_ideal_path() {
    let puzzle = Puzzle::new("4/2/3,1/".parse().unwrap(), Peg::D, Rules::Classic).unwrap();
    assert_eq!(puzzle.solve().len(), 5);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_seek_at_64_plates_lands_on_the_way(seed: u64, anywhere: u128, rules in 0..3usize, goal in 0..3usize) {
        let puzzle = tower_puzzle(64, 3, goal, RULES[rules]).scrambled(seed);
        let solution = puzzle.solve();
        let index = anywhere % solution.len();
        let mut board = solution.board_after(index).unwrap();
        prop_assert_eq!(Planner::new(&puzzle).distance(board), solution.len() - index);
        for (played, step) in (index + 1..).zip(solution.moves_from(index).take(20)) {
            board.apply(step, puzzle.rules()).unwrap();
            prop_assert_eq!(solution.board_after(played), Some(board));
        }
    }
}
