//! The sample lists, against their table of verdicts.

use crate::support::hanoi;

#[test]
fn every_sample_gets_its_expected_verdict() {
    let rows: Vec<_> = include_str!("move-lists/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 59);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let [file, arguments, verdict, moves, _note] = cells[..] else { panic!("{row}") };
        let run = hanoi(&format!("check --json {file} {arguments}"), "");
        let code = match verdict {
            "solved" => 0,
            "error" => 2,
            _ => 1,
        };
        assert_eq!(run.json()["verdict"], verdict, "{row}: {run:?}");
        assert_eq!(run.json()["moves"].as_u64(), moves.parse().ok(), "{row}");
        assert_eq!(run.code, Some(code), "{row}");
    }
}

#[test]
fn the_words_say_what_the_table_notes() {
    for (arguments, phrases) in [
        ("own-names.txt", &["line 1", "\"Oak\"", "--names"][..]),
        ("console-transcript.txt", &["Solved in 7 moves, the shortest", "Skipped 3 lines"]),
        ("judge.txt", &["3 plates was inferred", "1 as A, 2 as B, 3 as C", "Skipped 1 line "]),
        (
            "detour.txt",
            &["1 more than the shortest, 1", "wasted move is move 1: plate 1 from A to B"],
        ),
        ("ends-on-b.txt", &["The tower is on B", "--goal B"]),
        ("cut-short.txt --plates 3", &["after 5 moves, with 2 remaining"]),
        (
            "larger-on-smaller.txt --plates 3",
            &["line 3", "from A to B", "Plate 3 is larger than plate 2", "A: 3\nB: 2\nC: 1\n"],
        ),
        ("empty-peg.txt --plates 3", &["line 2", "Peg B is empty"]),
        ("wrong-plate.txt --plates 3", &["line 1", "Plate 1 is on top of peg A, not plate 3"]),
        ("broken-line.txt", &["line 2", "\"Move disk 2 from A to\""]),
        ("no-moves.txt", &["no move found"]),
    ] {
        let run = hanoi(&format!("check {arguments}"), "");
        let said = run.stdout + &run.stderr;
        for phrase in phrases {
            assert!(said.contains(phrase), "{arguments}: {phrase:?} is not in {said}");
        }
    }
}
