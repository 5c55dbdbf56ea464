//! `hanoi check`: its report, and how it settles the puzzle.

use hanoi::{
    move_list::{Origin, Verdict, write_moves},
    puzzle::Peg,
};
use serde_json::json;

use crate::support::{hanoi, judge, request};

const PUZZLES: [&str; 7] = [
    "--plates 5",
    "--plates 4 --rules adjacent",
    "--plates 4 --rules cyclic --goal B",
    "--plates 6 --scramble 7",
    "--start 4,1/3/2 --goal A",
    "--plates 6 --pegs 4",
    "--plates 6 --pegs 6 --goal C --scramble 1",
];

#[test]
fn whatever_solve_prints_is_solved() {
    for puzzle in PUZZLES {
        for format in ["text", "pairs", "json", "boards"] {
            let list = hanoi(&format!("solve {puzzle} --format {format}"), "").stdout;
            // The plate count may be left to the list.
            let unsized_puzzle = puzzle.strip_prefix("--plates ").map_or(puzzle, |rest| &rest[1..]);
            for arguments in [puzzle, unsized_puzzle] {
                let report = judge(arguments, list.as_str()).unwrap();
                let case = format!("{arguments} as {format}");
                assert_eq!(report.puzzle.start(), request(puzzle).flags.puzzle().unwrap().start());
                assert_eq!(report.verdict(), Verdict::Solved, "{case}");
                assert_eq!((report.wasted.len(), report.skipped_lines), (0, 0), "{case}");
            }
        }
    }
}

#[test]
fn the_json_report_has_every_field() {
    let run = hanoi("check --json --plates 3", "Hanoi\n\nA B\nB C\nA C\n");
    let expected = json!({
        "verdict": "illegal", "plates": 3, "plates_inferred": false, "moves": 2, "shortest": 7,
        "remaining": 6, "first_wasted": 1, "position": "3,2//1", "skipped_lines": 1, "line": 5,
        "reason": "Plate 2 is larger than plate 1", "notes": [],
    });
    assert_eq!((run.code, run.json()), (Some(1), expected));
}

#[test]
fn json_counts_are_written_in_full() {
    let run = hanoi("check --json --plates 64 --rules adjacent -", "A B");
    assert!(run.stdout.contains(&format!("\"shortest\":{},", 3u128.pow(64) - 1)), "{run:?}");
}

#[test]
fn a_missing_file_is_an_error_in_both_forms() {
    let run = hanoi("check --json absent.txt", "");
    assert_eq!((run.code, &run.json()["verdict"]), (Some(2), &json!("error")));
    assert!(run.json()["line"].is_null());
    assert!(run.stderr.starts_with("error: cannot open absent.txt"), "{run:?}");
}

#[test]
fn every_move_that_brings_the_goal_no_nearer_is_wasted() {
    let report = judge("", "A B, B A, A C, C B, A C, B C").unwrap();
    assert_eq!((report.verdict(), report.wasted), (Verdict::Solved, vec![2, 3]));
}

#[test]
fn a_move_is_illegal_by_the_puzzles_own_rules() {
    for (arguments, list, line, reason) in [
        ("--rules cyclic", "A B\nB A", 2, "cyclic rule says: only A to B"),
        ("--pegs 4", "A D\n\nD E", 3, "no peg E"),
        ("", "A B\r\rB B", 3, "begins and ends"),
        ("--plates 1", "A C\nA B", 2, "A is empty"),
        ("", "Disk 1 to B\nDisk 2 to B", 2, "larger than plate 1"),
        ("", "Disk 1 to B\nDisk 3 to C", 2, "not plate 3"),
        ("", "A B\nB A\nA B\r\n\nB A\nB A\n", 6, "B is empty"),
        ("", "1 A B\n3 A C\n1 B C", 2, "not plate 3"),
        ("", "[2,1] [] []\n[2] [1] []\n[] [1,2] []", 3, "larger than plate 1"),
        ("", "A: 2 1\nB:\nC:\nA: 1\nB:\nC: 2", 4, "not plate 2"),
        ("", "[\n [1, 0, 1],\n [\n  2,\n  0,\n  1\n ]\n]", 4, "larger than plate 1"),
    ] {
        let illegal = judge(arguments, list).unwrap().illegal.expect(list);
        assert!(
            illegal.line == line && illegal.cause.to_string().contains(reason),
            "{list}: {illegal:?}"
        );
    }
}

#[test]
fn an_illegal_move_says_how_its_bare_numbers_were_read() {
    for (list, note) in [
        ("1 3 1", "\"from, to, plate\""),
        ("1 1 3\n2 1 3\n1 3 2", "\"from, to, plate\""),
        ("Move 1 to 3\nMove 2 to 2", "read as a peg"),
    ] {
        let run = hanoi("check", list);
        assert!(run.stdout.starts_with("Illegal") && run.stdout.contains(note), "{run:?}");
    }
}

#[test]
fn a_first_board_gives_the_puzzle_unless_the_flags_do() {
    let list = "A:\nB: 1\nC:\nD: 3 2\nA:\nB:\nC:\nD: 3 2 1\n";
    let report = judge("", list).unwrap();
    assert_eq!(report.puzzle.start().to_string(), "/1//3,2");
    assert_eq!((report.puzzle.goal(), report.verdict()), (Peg::D, Verdict::Solved));

    assert!(judge("--plates 3", list).is_err());
    let error = judge("--plates 3 --pegs 4", list).unwrap_err().to_string();
    assert!(error.contains("--start /1//3,2"), "{error}");
}

#[test]
fn a_copied_game_reads_back_with_no_flags() {
    for arguments in PUZZLES {
        let puzzle = request(arguments).flags.puzzle().unwrap();
        let moves: Vec<_> = puzzle.solve().moves().take(3).collect();
        let report = judge("", write_moves(&puzzle, moves.iter().copied())).unwrap();
        assert_eq!((report.puzzle, report.moves), (puzzle, moves));
        assert_eq!((report.origin, report.skipped_lines), (Origin::Named, 0));
    }
}

#[test]
fn a_list_cannot_choose_its_puzzle_against_the_flags() {
    let report = judge("--plates 2", "# hanoi --plates 2 --goal B\nA C\nA B\nC B\n").unwrap();
    assert_eq!((report.verdict(), report.skipped_lines), (Verdict::Unfinished, 1));
}
