//! Lists that must be refused, because any reading of them could be wrong.

use crate::{
    support::judge,
    wordings::{solution, written},
};

#[test]
fn a_broken_move_is_an_error_with_its_line() {
    let sentences = ("Move disk 1 from A to B", "Move disk 1 from B to C");
    let cases = [
        (
            sentences,
            &[
                "Move",
                "Move disk",
                "Move disk 2",
                "Move disk 2 from",
                "Move disk 2 from A",
                "Move disk 2 to C",
                "Move disk 2 from to C",
                "Move disk 2 from rod A to rod",
                "Move disk 2 from A to Q",
                "Move disk 2 from A to Oak",
                "Move disk 2 from A to 3",
                "Move disk 2 from A ot C",
                "Move disk 2 from A to C via",
                "Move disk 99 from A to C",
                "Move disk -2 from A to C",
                "Cannot move disk 2 from A to C",
                "from A to",
                "to C",
                "Then we go from A to C",
            ][..],
        ),
        (
            ("A -> B", "B -> C"),
            &["A", "A ->", "-> C", "A -> ?", "A <-> C", "A -> B -> C", "Oak -> Elm"],
        ),
        (("1 2", "2 3"), &["1", "3", "1 x", "1 foo", "1 13", "1 -3", "1 9", "2 1 3", "1.0 3.0"]),
        (("1 1 2", "1 2 3"), &["2 1", "2"]),
        (("A B", "B C"), &["A", "A C B", "A foo", "A C A", "A C 2"]),
        (("Move disk 1 to B", "Move disk 1 to C"), &["Disk 1 is on B"]),
        (
            ("Now gently slide that disk from A to B", "Now gently slide that disk from B to C"),
            &["Now gently slide that disk from A to"],
        ),
        (("Disk 1 to B", "Disk 1 to C"), &["Disk 2", "Disk 2 to", "Disk 2 to Oak", "to C"]),
        (("left right", "right middle"), &["left"]),
        (("[1,0,1],", "[1,1,2]"), &["[2,0],", "[NaN,0,2],[NaN,1,2],[1,2,0],"]),
        (("step,disk,from,to", "2,2,1,3"), &["1,1,1,", "1,1,2"]),
    ];
    let mut read = Vec::new();
    for ((first, last), broken) in cases {
        for middle in broken {
            match judge("", format!("{first}\n{middle}\n{last}\n")) {
                Err(error) if error.line() == Some(2) => {}
                outcome => read.push(format!("{middle}: {:?}", outcome.map(|report| report.moves))),
            }
        }
    }
    assert!(read.is_empty(), "{}", read.join("\n"));
}

#[test]
fn a_refusal_names_what_would_settle_it() {
    for (arguments, list, remedy) in [
        ("", "Oak -> Ash", "\"Oak\" is not a known peg"),
        ("", "Move disk from Oak to Ash", "\"Oak\" is not a known peg"),
        ("", "S -> T", "--names"),
        ("", "A -> D", "--pegs"),
        ("", "[[1,1,3]]", "--names 1,2,3"),
        ("--pegs 4", "source to spare", "--names"),
        ("--names Oak,Elm,Ash", "Oak to B", "not among --names"),
        ("--names Oak,Oak,Ash", "Oak to Ash", "different name"),
        ("--names P,Q,R --pegs 4", "P to Q", "each of the 4 pegs"),
        ("--pegs 4 --scramble 1 --plates 13", "Move plate 13 from A to B", "at most 12"),
        ("--start 1// --scramble 1", "A to C", "only one"),
        ("", "# hanoi --plates 99\nA to C", "names no puzzle"),
        ("", "# hanoi --plates 3\n", "no move found"),
        ("", "disk,from\n1,1\n2,1", "needs the columns"),
        ("", "A B 1 A C 2 B C 1", "part of a move"),
        ("", "step from\n1 A", "needs the columns"),
        ("", "Disk 1 to 1\nDisk 2 to 2\nDisk 1 to 2", "--names"),
        ("", "Disk 1 is on A\nDisk 2 is on A", "may be a position"),
        ("", "Move disk 1 to B\nMove disk 2 from A to C", "line 1: \"Move disk 1 to B\" looks"),
        ("", "", "no move found"),
    ] {
        let error = judge(arguments, list).expect_err(list).to_string();
        assert!(error.contains(remedy), "{list}: {error}");
    }
}

#[test]
fn numbers_in_another_order_are_refused_with_the_header_that_reads_them() {
    for (wording, header) in [
        ("{f} {t} {p}", "from, to, plate"),
        ("{f},{p},{t}", "from, plate, to"),
        ("{f} {v} {t}", "from, via, to"),
    ] {
        for (plates, names) in [(2, ["1", "2", "3"]), (3, ["0", "1", "2"]), (10, ["1", "2", "3"])] {
            let rows = written(wording, &names, &solution(plates), "\n");
            let error = judge("", rows.as_str()).expect_err(wording).to_string();
            assert!(error.contains(&format!("\"{header}\"")), "{wording}: {error}");
            assert_eq!(judge("", format!("{header}\n{rows}")).unwrap().moves, solution(plates));
        }
    }
}

#[test]
fn boards_must_follow_from_each_other_and_from_the_moves() {
    for (rest, line, reason) in [
        ("A:\nB: 1\nC: 2", 4, "more than one move"),
        ("A: 2\nB:\nC:", 4, "lacks a plate"),
        ("A: 1\nB:\nC:", 4, "other pegs or plates"),
        ("A: 2 1\nB: 1\nC:", 4, "a plate twice"),
        ("A: 2\nB: 1\nC:\nA:\nB: 1", 7, "lacks a peg"),
        ("A to B\nA: 2\nB:\nC: 1", 5, "shows 2//1, but the moves so far lead to 2/1/"),
        ("A to B\nA: 2 1\nB:\nC:", 5, "shows 2,1//"),
    ] {
        let error = judge("", format!("A: 2 1\nB:\nC:\n{rest}")).expect_err(rest);
        assert!(error.line() == Some(line) && error.reason().contains(reason), "{rest}: {error}");
    }
}
