//! `hanoi solve`.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use crate::support::{HANOI, hanoi, request};

fn solve(arguments: &str) -> String {
    let run = hanoi(&format!("solve {arguments}"), "");
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{arguments}");
    run.stdout
}

#[test]
fn each_format_is_as_promised() {
    assert_eq!(
        solve("--plates 2"),
        "Move plate 1 from A to B\nMove plate 2 from A to C\nMove plate 1 from B to C\n"
    );
    assert_eq!(solve("--plates 2 --format pairs"), "1 2\n1 3\n2 3\n");
    assert_eq!(solve("--plates 2 --format json"), "[[1,0,1],[2,0,2],[1,1,2]]\n");
    assert_eq!(
        solve("--plates 2 --format boards --skip 1 --limit 1"),
        "A: 2\nB: 1\nC:\nMove plate 2 from A to C\nA:\nB: 1\nC: 2\n"
    );
}

#[test]
fn a_target_a_level_and_a_day_are_solved() {
    let twice = "1 2\n3 2\n3 1\n2 1\n2 3\n";
    assert_eq!(solve("--start 3//2,1 --target 2,1//3 --format pairs"), twice);
    assert_eq!(solve("--level 3-2 --format pairs"), twice);
    assert_eq!(solve("--target 2,1// --count"), "0\n");
    assert_eq!(solve("--daily 2027-01-01 --at 37"), "4,3/5,1/6,2\n");
    assert!((15..=40).contains(&solve("--daily --format pairs").lines().count()));
}

#[test]
fn any_excerpt_is_the_solvers_own_moves() {
    for puzzle in [
        "--plates 12",
        "--plates 8 --rules adjacent",
        "--plates 9 --rules cyclic --goal B",
        "--plates 13 --scramble 5",
        "--plates 7 --pegs 4",
        "--start 12,3/11,8,5,2/10,9,7,6,4,1 --target 11,10,4,1/9,7,6,3/12,8,5,2",
        "--target 7,2/8,5,4/9,6,3,1 --rules cyclic",
        "--level 6-6",
    ] {
        let solution = request(puzzle).flags.puzzle().unwrap().solve();
        for (skip, limit) in [(0, 9000), (1, 255), (7, 700), (20, 0), (3, 1)] {
            let moves: Vec<_> = solution.moves().skip(skip).take(limit).collect();
            let arguments = format!("{puzzle} --skip {skip} --limit {limit}");
            let lines: String = moves.iter().map(|step| format!("{step}\n")).collect();
            assert_eq!(solve(&arguments), lines, "{arguments}");

            let json = solve(&format!("{arguments} --format json"));
            let triples: Vec<(u8, usize, usize)> = serde_json::from_str(&json).unwrap();
            let expected =
                moves.iter().map(|m| (m.plate().number(), m.from().index(), m.to().index()));
            assert!(triples.into_iter().eq(expected), "{arguments}");
        }
    }
}

#[test]
fn the_largest_puzzles_are_counted_and_entered_anywhere() {
    assert_eq!(solve("--plates 64 --count"), format!("{}\n", u64::MAX));
    assert_eq!(solve("--plates 64 --rules adjacent --count"), format!("{}\n", 3u128.pow(64) - 1));
    assert_eq!(solve("--at 5"), "4,1/3/2\n");
    assert_eq!(
        solve(&format!("--plates 64 --skip {} --limit 1", u64::MAX / 2)),
        "Move plate 64 from A to C\n"
    );
    assert_eq!(solve(&format!("--plates 64 --skip {} --limit {}", u64::MAX, u128::MAX)), "");
}

#[test]
fn a_solved_start_takes_no_move() {
    assert_eq!(solve("--start //2,1"), "");
    assert_eq!(solve("--start //2,1 --count"), "0\n");
    assert_eq!(solve("--start //2,1 --format json"), "[]\n");
}

#[test]
fn a_refusal_names_the_value_and_the_limit() {
    for (arguments, value, limit) in [
        ("--at 16", "--at 16", "15 moves"),
        ("--skip 16", "--skip 16", "15 moves"),
        ("--plates 13 --pegs 4 --scramble 1", "13", "at most 12"),
    ] {
        let run = hanoi(&format!("solve {arguments}"), "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains(value) && run.stderr.contains(limit), "{run:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for format in ["text", "pairs", "json", "boards"] {
        let mut child = Command::new(HANOI)
            .args(["solve", "--plates", "64", "--format", format])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{format}");
    }
}
