//! What stands around a list's moves, or is left out of them, in programs as people write them.

use hanoi::{
    move_list::Verdict,
    puzzle::{Move, Plate},
};

use crate::{
    support::judge,
    wordings::{assert_all_solve, solution, written},
};

const LETTERS: [&str; 3] = ["A", "B", "C"];
const SIDES: [&str; 3] = ["left", "middle", "right"];

fn list(wording: &str, names: [&str; 3], plates: u8) -> String {
    written(wording, &names, &solution(plates), "\n") + "\n"
}

#[test]
fn one_move_is_a_game_whatever_its_pegs_are_called() {
    let namings = [["S", "A", "D"], ["T1", "T2", "T3"], ["a", "b", "c"], SIDES];
    let wordings = ["Move disk {p} from {f} to {t}", "{f} -> {t}", "move({p}, {f}, {t})"];
    assert_all_solve(1, "", namings.iter().flat_map(|&it| wordings.map(|how| list(how, it, 1))));
}

#[test]
fn a_heading_that_names_the_pegs_is_neither_a_move_nor_a_header() {
    let headings = [
        "Source: {f}\nDestination: {t}\n",
        "Source: {f}, Auxiliary: {v}, Destination: {t}\n",
        "Moving disks from {f} to {t} using {v}\n",
    ];
    let wordings =
        ["move({p}, {f}, {t})", "{f} to {t}", "Take disk {p} from {f}\nPut disk {p} on {t}"];
    for (names, plates) in [(LETTERS, 1), (LETTERS, 3), (SIDES, 3)] {
        let headed = |heading| {
            let heading = written(heading, &names, &solution(1), "");
            wordings.map(|wording| format!("{heading}{}", list(wording, names, plates)))
        };
        assert_all_solve(plates, "", headings.into_iter().flat_map(headed));
    }
}

#[test]
fn a_plate_on_a_line_of_its_own_is_checked() {
    let wordings = [
        "Move disk {p}\n  from {f}\n  to {t}",
        "Disk {p}\n{f} -> {t}",
        "From: {f}\nTo: {t}\nDisk: {p}",
    ];
    assert_all_solve(4, "", wordings.map(|wording| list(wording, LETTERS, 4)));

    let smallest = |step: &Move| Move::new(Plate::new(1).unwrap(), step.from(), step.to());
    let misnamed: Vec<_> = solution(3).iter().map(smallest).collect();
    for wording in wordings {
        let report = judge("--plates 3", written(wording, &LETTERS, &misnamed, "\n")).unwrap();
        assert_eq!((report.verdict(), report.moves.len()), (Verdict::Illegal, 1), "{wording}");
    }
}

#[test]
fn a_faulty_program_that_keeps_to_one_peg_is_judged_and_not_refused() {
    for text in [
        "move(src,dst)\nmove(src,dst)\nmove(aux,dst)\n",
        "a to c\na to c\nb to c\n",
        "(go 1 1 3)\n(go 2 1 3)\n(go 1 2 3)\n(go 3 1 3)\n(go 1 2 3)\n(go 2 2 3)\n(go 1 1 3)\n",
        "move(1, 0, 2)\nmove(2, 0, 1)\nmove(3, 0, 2)\n",
        "Move 0 -> 2\nMove 1 -> 0\nMove 2 -> 0\nMove 0 -> 1\n",
    ] {
        assert_eq!(judge("", text).map(|it| it.verdict()), Ok(Verdict::Illegal), "{text}");
    }
}

#[test]
fn numbers_under_keys_are_no_board() {
    assert_all_solve(3, "", [list("move: n={p} src={f} dst={t}", ["1", "2", "3"], 3)]);
}

#[test]
fn words_that_go_with_a_peg_are_no_plates() {
    let names = ["A - Start", "B - Zwischen", "C - Ziel"];
    assert_all_solve(3, "", [list("Lege eine Scheibe von {f} nach {t}", names, 3)]);
}

#[test]
fn initials_are_read_where_the_first_peg_is_never_named() {
    let namings = [["S", "H", "D"], ["S", "T", "D"], ["L", "M", "R"]];
    assert_all_solve(2, "", namings.map(|names| list("Move disk {p} to {t}", names, 2)));
}

#[test]
fn a_game_may_be_printed_again_in_other_words_with_nothing_between() {
    let text = list("{f}-->{t}", LETTERS, 3) + &list("moved disk {p} from {f} to {t}", LETTERS, 3);
    let report = judge("", text).unwrap();
    assert_eq!((report.verdict(), report.game), (Verdict::Solved, Some(2)));
}

#[test]
fn games_that_name_no_peg_to_leave_are_told_apart() {
    let game = |plates| format!("Hanoi\n{}", list("Move disk {p} to {t}", LETTERS, plates));
    let report = judge("", [1, 2, 3].map(game).concat()).unwrap();
    assert_eq!((report.moves, report.game), (solution(3), Some(3)));
}

#[test]
fn a_trace_after_every_move_is_no_second_wording() {
    let wording =
        "Lege {p} von {f} nach {t}\nDanach kommt alles unter {p} von {v} über {f} nach {t}";
    assert_all_solve(4, "", [list(wording, LETTERS, 4)]);
}
