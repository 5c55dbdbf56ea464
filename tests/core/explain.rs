//! The Learn panel's models, against a real recursion and against the solver.

use std::collections::HashSet;

use hanoi::{
    explain::{
        IdealPlace,
        call_tree::{Branch, CallTree},
        counter::Half,
        goals::{self, Row, fold},
        map::{Triangle, place_in_whole},
        recursion::{Line, Stack},
    },
    game::{Action, Game},
    puzzle::{Board, Peg, Planner, Puzzle, Rules},
};

use crate::search;

type Frames = Vec<(u8, Peg, Peg, Peg, Line)>;

/// The procedure on the panel, noting its stack at every line.
fn real_recursion(
    n: u8,
    from: Peg,
    to: Peg,
    spare: Peg,
    stack: &mut Frames,
    trace: &mut Vec<Frames>,
) {
    let reach = |line, stack: &mut Frames, trace: &mut Vec<Frames>| {
        stack.last_mut().unwrap().4 = line;
        trace.push(stack.clone());
    };
    stack.push((n, from, to, spare, Line::Enter));
    reach(Line::Enter, stack, trace);
    reach(Line::Test, stack, trace);
    if n > 0 {
        reach(Line::Clear, stack, trace);
        real_recursion(n - 1, from, spare, to, stack, trace);
        reach(Line::Carry, stack, trace);
        reach(Line::Rebuild, stack, trace);
        real_recursion(n - 1, spare, to, from, stack, trace);
        reach(Line::Return, stack, trace);
    }
    stack.pop();
}

fn frames(stack: &Stack) -> Frames {
    stack
        .calls()
        .iter()
        .map(|call| (call.plates, call.from, call.to, call.spare(), call.line))
        .collect()
}

fn towers() -> impl Iterator<Item = (Puzzle, Peg)> {
    let to =
        |plates, goal| Puzzle::new(Board::tower(plates, 3).unwrap(), goal, Rules::Classic).unwrap();
    (1..=8).flat_map(move |plates| [(to(plates, Peg::C), Peg::B), (to(plates, Peg::B), Peg::C)])
}

fn place(puzzle: &Puzzle, moves: u128) -> IdealPlace {
    IdealPlace::of(puzzle, puzzle.solve().board_after(moves).unwrap()).unwrap()
}

#[test]
fn calls_and_lines_match_a_real_recursion() {
    for (puzzle, spare) in towers() {
        let mut trace = Vec::new();
        real_recursion(
            puzzle.start().plate_count(),
            Peg::A,
            puzzle.goal(),
            spare,
            &mut Vec::new(),
            &mut trace,
        );
        let mut stack = Stack::at(place(&puzzle, 0));
        let mut moves = Vec::new();
        for expected in trace {
            assert_eq!(frames(&stack), expected);
            let innermost = *stack.calls().last().unwrap();
            match innermost.line {
                Line::Carry => assert_eq!(Stack::at(place(&puzzle, moves.len() as u128)), stack),
                Line::Return => assert_eq!(innermost.ends_at(), moves.len() as u128),
                _ => {}
            }
            moves.extend(stack.step());
        }
        assert_eq!(stack.line(), None);
        assert!(puzzle.solve().moves().eq(moves));
    }
}

#[test]
fn the_stack_is_right_at_64_plates() {
    let puzzle = Puzzle::classic(64).unwrap();
    let halfway = Stack::at(place(&puzzle, 1 << 63));
    assert_eq!(frames(&halfway), [(64, Peg::A, Peg::C, Peg::B, Line::Carry)]);
    assert_eq!(Stack::at(place(&puzzle, u64::MAX.into())).calls().len(), 64);
}

#[test]
fn the_trees_bars_are_the_calls_that_are_made_and_each_can_be_entered() {
    let puzzle = Puzzle::classic(5).unwrap();
    let (mut stack, mut moves) = (Stack::at(place(&puzzle, 0)), 0);
    let tree = CallTree::around(place(&puzzle, 0), &stack, 5);
    let mut made = Vec::new();
    while let Some(call) = stack.present() {
        if call.line == Line::Enter && call.plates > 0 {
            assert_eq!(Stack::entering(call, place(&puzzle, moves)).as_ref(), Some(&stack));
            assert_eq!(tree.span(call), moves as f32 / 31.0..call.ends_at() as f32 / 31.0);
            made.push(call);
        }
        moves += u128::from(stack.step().is_some());
    }
    made.sort_by_key(|call| std::cmp::Reverse(call.plates));
    let bars: Vec<_> = Branch::all(5).map(|branch| tree.call(branch).unwrap()).collect();
    assert_eq!(bars, made);
}

#[test]
fn a_tall_towers_tree_holds_the_present_call_and_counts_the_calls_above() {
    let puzzle = Puzzle::classic(64).unwrap();
    for (moves, calls_above) in [(0, 0), (1, 59), (1 << 20, 42), (1 << 63, 0), (u64::MAX, 59)] {
        let place = place(&puzzle, moves.into());
        let stack = Stack::at(place);
        let tree = CallTree::around(place, &stack, 5);
        let bars = Branch::all(5).map(|branch| tree.call(branch).unwrap());
        let lit = bars.filter(|&call| stack.depth_of(call).is_some()).count();
        assert_eq!(tree.calls_above, calls_above);
        assert_eq!(lit + usize::from(calls_above), stack.calls().len());
    }
}

#[test]
fn each_goal_is_met_with_the_move_that_the_plan_names() {
    for start in Triangle::around(Board::tower(5, 3).unwrap()).positions() {
        let solution = Puzzle::new(start, Peg::C, Rules::Classic).unwrap().solve();
        let chain = goals::chain(start, Peg::C);
        for (index, &goal) in chain.iter().enumerate() {
            assert_eq!(solution.get(goals::moves_until_met(&chain[index..]) - 1), Some(goal));
        }
    }
    assert_eq!(fold(64, 4), [Row::Goal(0), Row::Fold(61), Row::Goal(62), Row::Goal(63)]);
    assert_eq!(fold(2, 4), [Row::Goal(0), Row::Goal(1)]);
}

#[test]
fn exactly_the_solutions_positions_are_ideal_and_the_goals_end_in_the_best_move() {
    let puzzle = Puzzle::classic(6).unwrap();
    let ideal: Vec<_> = (0..64).map(|moves| puzzle.solve().board_after(moves).unwrap()).collect();
    for board in Triangle::around(puzzle.start()).positions() {
        let moves = IdealPlace::of(&puzzle, board).map(|place| place.moves as usize);
        assert_eq!(moves, ideal.iter().position(|&on_path| on_path == board));
        assert_eq!(goals::chain(board, Peg::C).pop(), Planner::new(&puzzle).best_move(board));
    }
}

#[test]
fn other_puzzles_have_no_ideal_path() {
    let cyclic = Puzzle::new(Board::tower(3, 3).unwrap(), Peg::C, Rules::Cyclic).unwrap();
    let four_pegs = Puzzle::new(Board::tower(3, 4).unwrap(), Peg::C, Rules::Classic).unwrap();
    for puzzle in [cyclic, four_pegs, Puzzle::classic(8).unwrap().scrambled(1)] {
        assert_eq!(IdealPlace::of(&puzzle, puzzle.start()), None);
    }
}

#[test]
fn the_counter_and_the_hand_rule_give_the_solvers_moves() {
    for (puzzle, _) in towers() {
        let solution = puzzle.solve();
        for (index, step) in (0..).zip(solution.moves()) {
            let (before, after) = (place(&puzzle, index), place(&puzzle, index + 1));
            assert_eq!(before.next_plate(), Some(step.plate()));
            assert_eq!(after.last_plate(), Some(step.plate()));
            assert!(!before.bit(step.plate()) && after.bit(step.plate()));

            let board = solution.board_after(index).unwrap();
            let circle = before.circle();
            let at = circle
                .iter()
                .position(|&peg| board.top(peg).is_some_and(|top| top.number() == 1))
                .unwrap();
            let [here, next, last] = [0, 1, 2].map(|ahead| circle[(at + ahead) % 3]);
            let ways = match before.half().unwrap() {
                Half::Smallest => vec![(here, next)],
                Half::Other => vec![(next, last), (last, next)],
            };
            let tries = ways.into_iter().filter_map(|(from, to)| board.top_move(from, to).ok());
            let legal: Vec<_> =
                tries.filter(|&step| { board }.apply(step, Rules::Classic).is_ok()).collect();
            assert_eq!(legal, [step]);
        }
        assert_eq!(place(&puzzle, solution.len()).half(), None);
    }
}

#[test]
fn the_maps_edges_are_the_legal_moves() {
    for (plates, rules) in
        (1..=6).flat_map(|n| [Rules::Classic, Rules::Adjacent, Rules::Cyclic].map(|r| (n, r)))
    {
        let mut legal = HashSet::new();
        for position in search::distances(plates, 3, 0, rules).keys() {
            for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
                if search::is_legal(position, from, to, rules) {
                    let after = search::moved(position, from, to).unwrap();
                    legal.insert((search::board(position, 3), search::board(&after, 3)));
                }
            }
        }
        let triangle = Triangle::around(Board::tower(plates as u8, 3).unwrap());
        assert_eq!(triangle.edges(rules).collect::<HashSet<_>>(), legal);
    }
}

#[test]
fn every_edge_is_one_short_step_and_no_two_positions_share_a_point() {
    for start in
        [Puzzle::classic(5).unwrap().start(), Puzzle::classic(64).unwrap().scrambled(3).start()]
    {
        let triangle = Triangle::around(start);
        assert!(triangle.contains(start));
        let side = ((1 << triangle.free_plates()) - 1) as f32;
        let points = triangle.points();
        let grid = |board| points(board).map(|part| (part * side).round() as i32);
        for (before, after) in triangle.edges(Rules::Classic) {
            assert_eq!(
                (0..3).map(|part| (grid(before)[part] - grid(after)[part]).abs()).sum::<i32>(),
                2
            );
        }
        let distinct: HashSet<_> = triangle.positions().map(grid).collect();
        assert_eq!(distinct.len(), 3usize.pow(triangle.free_plates().into()));
    }
    assert_eq!(place_in_whole(Board::tower(64, 3).unwrap()), [1.0, 0.0, 0.0]);
}

#[test]
fn stepping_back_retraces_every_line() {
    let puzzle = Puzzle::classic(4).unwrap();
    let mut stack = Stack::at(place(&puzzle, 0));
    let (mut moves, mut lines) = (0, 0);
    assert_eq!(stack.before(place(&puzzle, 0)), None);
    while stack.line().is_some() {
        let earlier = stack.clone();
        match stack.step() {
            None => assert_eq!(stack.before(place(&puzzle, moves)), Some(earlier)),
            Some(step) => {
                assert_eq!(Stack::all_at(place(&puzzle, moves)).last(), Some(earlier));
                moves += 1;
                assert_eq!(stack.before(place(&puzzle, moves)), None);
                assert_eq!(place(&puzzle, moves).last_move(), Some(step));
            }
        }
        lines += 1;
    }
    // Fifteen calls run six lines each, and sixteen run two.
    assert_eq!((moves, lines), (15, 15 * 6 + 16 * 2));
}

#[test]
fn a_finished_call_leaves_its_caller_to_make_the_next_move() {
    let puzzle = Puzzle::classic(4).unwrap();
    for moves in 1..=15 {
        let at_move = Stack::at(place(&puzzle, moves));
        for depth in (0..at_move.calls().len()).filter(|&at| at_move.calls()[at].ends_at() == moves)
        {
            let mut stack = at_move.clone();
            stack.return_from(depth);
            assert_eq!(stack.calls().len(), depth);
            let before = stack.before(place(&puzzle, moves)).unwrap();
            assert_eq!((before.calls().len(), before.line()), (depth + 1, Some(Line::Return)));
            assert_eq!((0..8).find_map(|_| stack.step()), puzzle.solve().get(moves));
        }
    }
}

#[test]
fn only_a_tower_starts_the_procedure() {
    let towers = [("4,3,2,1//", Peg::A), ("/4,3,2,1/", Peg::B)];
    for start in Triangle::around(Board::tower(4, 3).unwrap()).positions() {
        let from = towers.iter().find(|(tower, _)| *tower == start.to_string());
        let expected = from.map(|&(_, from)| IdealPlace { plates: 4, from, to: Peg::C, moves: 0 });
        let puzzle = Puzzle::new(start, Peg::C, Rules::Classic).unwrap();
        assert_eq!(IdealPlace::of(&puzzle, start), expected);
    }
}

#[test]
fn the_maps_way_ends_at_any_target_and_its_trail_has_each_move_once() {
    let (start, target) = ("3,2,1//".parse().unwrap(), "1/3/2".parse().unwrap());
    let puzzle = Puzzle::between(start, target, Rules::Classic).unwrap();
    let (mut game, triangle) = (Game::new(puzzle), Triangle::around(start));
    let way: Vec<_> = triangle.way_on(&game).collect();
    assert_eq!((way[0].0, way[way.len() - 1].1), (start, target));
    assert_eq!(way.len() as u128, puzzle.solve().len());

    for (from, to) in [(Peg::A, Peg::B), (Peg::B, Peg::A)].repeat(50) {
        game.apply(Action::Play(game.board().top_move(from, to).unwrap())).unwrap();
    }
    assert_eq!(triangle.trail(&game).count(), 2);
}
