//! What the window asks of the reader.

use std::io::Cursor;

use hanoi::{
    move_list::{Checker, ListErrorKind, Origin, Report, Request, Verdict},
    puzzle::{IllegalMove, Peg, Puzzle},
};

use crate::support::{judge, request};

fn puzzle(arguments: &str) -> Puzzle {
    request(arguments).flags.puzzle().unwrap()
}

fn pasted(open: &str, list: &'static str) -> Report {
    let request =
        Request { open_puzzle: Some(puzzle(open)), keep_lines: true, ..Request::default() };
    Checker::new(Box::new(Cursor::new(list)), request).finish().unwrap()
}

#[test]
fn a_list_is_judged_on_the_open_puzzle_and_may_solve_another() {
    for (open, list, verdict, instead) in [
        ("--plates 2", "A B\nA C\nB C", Verdict::Solved, None),
        ("--plates 3", "A B\nA C\nB C", Verdict::Unfinished, Some("--plates 2")),
        ("--plates 1", "A B\nA C\nB C", Verdict::Illegal, Some("--plates 2")),
        ("--plates 2", "A C\nA B\nC B", Verdict::Unfinished, Some("--plates 2 --goal B")),
        ("--plates 2 --rules adjacent", "A B\nA C\nB C", Verdict::Illegal, None),
        ("--start /2/1", "A B\nA C\nB C", Verdict::Illegal, Some("--plates 2")),
    ] {
        let report = pasted(open, list);
        assert_eq!((report.puzzle, report.origin), (puzzle(open), Origin::Given));
        assert_eq!(
            (report.verdict(), report.solves_instead),
            (verdict, instead.map(puzzle)),
            "{open}"
        );
    }
}

#[test]
fn a_list_may_name_its_own_puzzle() {
    for list in ["# hanoi --plates 1\nA C", "A: 1\nB:\nC:\nA:\nB:\nC: 1"] {
        let report = pasted("--plates 3", list);
        assert_eq!((report.puzzle, report.origin), (puzzle("--plates 1"), Origin::Named));
    }
    assert_eq!(judge("", "A C").unwrap().origin, Origin::Inferred);
}

#[test]
fn lines_are_kept_only_on_request_and_causes_are_typed() {
    let report = pasted("--plates 3", "Hanoi\n1. A -> C\n\n2. A -> B\n3. B -> B\n");
    let lines: Vec<_> = report.lines.iter().map(|line| (line.number, &*line.text)).collect();
    assert_eq!(lines, [(2, "1. A -> C"), (4, "2. A -> B")]);
    let illegal = report.illegal.unwrap();
    assert_eq!(
        (illegal.cause, illegal.text.as_deref()),
        (IllegalMove::SamePeg(Peg::B), Some("3. B -> B"))
    );
    assert!(judge("", "A -> C").unwrap().lines.is_empty());

    for (list, kind, line) in [
        ("Hello", ListErrorKind::NoMoves, None),
        ("A -> B\nA ->\nB -> C", ListErrorKind::BrokenMove, Some(2)),
        ("A -> B\nA -> None", ListErrorKind::UnsetValue, Some(2)),
        ("A -> B\nA -> D", ListErrorKind::UnknownPeg, Some(2)),
        ("# hanoi --plates 0\nA -> C", ListErrorKind::BadPuzzle, Some(1)),
    ] {
        let error = judge("", list).unwrap_err();
        assert_eq!((error.kind(), error.line()), (kind, line), "{list}");
    }
}
