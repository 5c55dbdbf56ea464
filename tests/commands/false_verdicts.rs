//! Lists that invite a false pass, a false "illegal" or an untrue reason.
//!
//! The samples are model-written, after real programs' output.

use std::{fs, io::Cursor};

use hanoi::move_list::{Checker, Request, Verdict};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::{
    languages::FOREIGN,
    support::{hanoi, judge, request, seeded},
    wordings::{WORDINGS, assert_all_solve, solution, written},
};

const LETTERS: [&str; 3] = ["A", "B", "C"];
const UNSET: &[&str] = &["None", "null", "undefined", "NaN", "nil", "{n}", "{from_peg}", "%d"];

fn sentences(names: [&str; 3], plates: u8) -> String {
    written("Move disk {p} from {f} to {t}\n", &names, &solution(plates), "")
}

#[test]
fn each_misleading_sample_gets_a_true_verdict_and_reason() {
    for (arguments, verdict, says) in [
        ("board-before-its-move.txt", "error", "print each move before its board"),
        ("board-before-its-move.txt --plates 3", "error", "print each move before its board"),
        ("count-ignores-named-plate.txt", "illegal", "Plate 3 is larger than plate 1"),
        ("drawing-read-as-moves.txt", "error", "little of the text reads as moves"),
        ("first-board-left-out.txt", "solved", "Solved in 7 moves"),
        ("first-board-left-out.txt --plates 3", "solved", "Solved in 7 moves"),
        ("larger-tower.txt --plates 2", "illegal", "a whole solution for 3 plates, not 2"),
        (
            "no-move-found-untrue.txt",
            "error",
            "line 1: the program printed the unset value \"None\"",
        ),
        ("null-peg-lines-skipped.txt", "error", "\"null\""),
        ("placeholder-peg-passes.txt --plates 3", "error", "\"None\" where move 2 was due"),
        ("placeholder-plate-passes.txt --plates 3", "error", "\"NaN\""),
        ("smaller-tower.txt --plates 3", "unfinished", "a whole solution for 2 plates, not 3"),
        ("source-not-output.txt", "error", "source code"),
        ("trace-beats-boards.txt", "error", "little of the text reads as moves"),
        ("unfilled-braces.txt", "error", "\"{k}\""),
        ("unset-after-the-end.txt", "error", "line 4: the program printed the unset value"),
    ] {
        let json = hanoi(&format!("check --json misleading/{arguments}"), "").json();
        let run = hanoi(&format!("check misleading/{arguments}"), "");
        let said = run.stdout + &run.stderr;
        assert!(json["verdict"] == verdict && said.contains(says), "{arguments}: {said}");
        for untrue in ["--names", "is empty", "wasted"] {
            assert!(!said.contains(untrue), "{arguments}: {said}");
        }
    }
}

#[test]
fn a_solution_to_another_puzzle_is_named_and_no_move_is_blamed() {
    let on_b = sentences(["A", "C", "B"], 3);
    for (plates, reason) in [
        (3, "The tower is on B, not C. If that is meant, give --goal B"),
        (2, "It is a whole solution for 3 plates, not 2, and ends on B"),
        (5, "It is a whole solution for 3 plates, not 5, and ends on B"),
    ] {
        let json = hanoi(&format!("check --json --plates {plates}"), &on_b).json();
        assert_eq!((json["reason"].as_str(), json["first_wasted"].as_u64()), (Some(reason), None));
    }
    let boards = hanoi("solve --plates 2 --format boards", "").stdout;
    let error = judge("--plates 3", boards).unwrap_err();
    assert_eq!(error.reason(), "the list's boards are for 2 plates, not 3");
}

#[test]
fn a_returned_none_may_only_follow_the_moves() {
    let moves = sentences(LETTERS, 2);
    let report = judge("", format!("{moves}None\n")).unwrap();
    assert!(report.verdict() == Verdict::Solved && report.notes[0].contains("unset value"));
    for list in
        ["None\nA -> C\nNone\n", "undefined\n", "A -> \0\n", &format!("{moves}Total: NaN\n")]
    {
        assert!(judge("", list).unwrap_err().reason().contains("unset value"), "{list}");
    }
}

#[test]
fn none_may_be_an_empty_peg_a_column_that_is_not_read_or_a_word() {
    let lists = [
        "A: 2 1\nB: None\nC: None\nA: 2\nB: 1\nC: None\nA: None\nB: 1\nC: 2\nA: None\nB: None\nC: 2 1",
        "from,to,note\nA,B,None\nA,C,None\nB,C,None\n",
        "None of the disks may rest on a smaller one.\nA -> B\nA -> C\nB -> C\n",
    ];
    assert_all_solve(2, "", lists.map(str::to_owned));
}

#[test]
fn text_that_is_hardly_a_list_is_refused() {
    let commented = format!("def hanoi(n):\n    print(n)\n# Output:\n{}", sentences(LETTERS, 3));
    for list in [
        &commented,
        "hanoi(n-1, a, c, b)\nmove(a, c)\nhanoi(n-1, b, a, c)\n",
        "print(\"A -> C\")",
        "hanoi 0 _ _ _ = []\nhanoi n a b c =\n  hanoi (n - 1) a c b\n  ++ [(a, c)]\n  ++ hanoi (n - 1) b a c\n",
        "Worksheet\nCarry the tower over.\nWrite each move like this:\nA -> C\nHand it in by Friday.\n",
        "[] [] [3, 2, 1]\n[] [] [3, 2, 1]\n",
        "[3, 2, 1]\n[]\n[]\n",
        "A: 3 2 1\nB:\nC:\n",
        "Source [] Aux [] Target [3, 2, 1]",
    ] {
        assert!(judge("", list).is_err(), "{list}");
    }
    let one_plate = "Towers of Hanoi\nby Ada\nHow many disks?\nA -> C\nDone\n";
    assert_eq!(judge("--plates 1", one_plate).unwrap().verdict(), Verdict::Solved);
}

#[test]
fn a_refusal_of_text_in_another_encoding_names_utf_8() {
    // "с А на В", "с А на С" and "с В на С", in Windows-1251.
    let list = b"\xF1 \xC0 \xED\xE0 \xC2\n\xF1 \xC0 \xED\xE0 \xD1\n\xF1 \xC2 \xED\xE0 \xD1\n";
    assert!(judge("", list).unwrap_err().reason().contains("not UTF-8"));
}

/// Each sample that solves three plates with no flags, a move to a line, and those lines' places.
fn solved_samples() -> Vec<(String, Vec<usize>)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/move-lists");
    let rows = include_str!("move-lists/expected.tsv").lines();
    let sample = |row: &str| {
        let (file, _) = row.split_once("\t\tsolved\t7")?;
        let text = fs::read_to_string(format!("{folder}/{file}")).ok()?;
        let request = Request { keep_lines: true, ..request("") };
        let report = Checker::new(Box::new(Cursor::new(text.clone())), request).finish().unwrap();
        let mut lines: Vec<_> = report.lines.iter().map(|line| line.number as usize - 1).collect();
        lines.dedup();
        (report.pattern.is_some() && lines.len() == 7).then_some((text, lines))
    };
    let samples: Vec<_> = rows.filter_map(sample).collect();
    assert!(samples.len() > 20);
    samples
}

fn passes(arguments: &str, list: &str) -> bool {
    judge(arguments, list).is_ok_and(|report| report.verdict() == Verdict::Solved)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_sample_passes_with_a_bug_planted_in_it(
        (text, moves) in select(solved_samples()),
        bug in 0..7,
        at in 0..6usize,
        word in any::<Index>(),
        unset in select(UNSET),
    ) {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let (here, next, last) = (moves[at], moves[at + 1], moves[6]);
        let words: Vec<_> = lines[here].split(|it: char| !it.is_alphanumeric()).collect();
        let word = word.get(&Vec::from_iter(words.into_iter().filter(|it| !it.is_empty()))).to_string();
        let spoilt = lines[here].replacen(&word, &format!(" {unset} "), 1);
        match bug {
            0 => drop(lines.remove(here)),
            1 => drop(lines.remove(last)),
            2 => lines.swap(here, next),
            3 => lines.insert(here, lines[here].clone()),
            4 => lines[here] = spoilt,
            5 => lines.insert(last + 1, spoilt),
            _ => lines.iter_mut().for_each(|line| *line = line.replace(&word, &format!(" {unset} "))),
        }
        let list = lines.join("\n");
        prop_assert!(!passes("--plates 3", &list), "{list}");
    }

    #[test]
    fn an_unset_peg_or_plate_is_named_in_every_wording(
        wording in select([WORDINGS, FOREIGN].concat()),
        mut names in select(&[LETTERS, ["1", "2", "3"], ["left", "middle", "right"]][..]),
        plates in 2..=4u8,
        spoilt in 0..4usize,
        unset in select(UNSET),
    ) {
        // `written` would fill in `{n}`.
        let unset = unset.replace("{n}", "{k}");
        let (peg, plate) = (names.get_mut(spoilt), wording.replace("{p}", &unset));
        prop_assume!(peg.is_some() || plate != wording);
        let wording = peg.map_or(&*plate, |peg| { *peg = "\u{1}"; wording });
        let list = written(wording, &names, &solution(plates), "\n").replace('\u{1}', &unset);
        let reason = judge("", list.as_str()).map(|report| report.verdict()).map_err(|it| it.reason());
        prop_assert!(reason.as_ref().is_err_and(|it| it.contains(&format!("value \"{unset}\""))), "{list}: {reason:?}");
    }
}
