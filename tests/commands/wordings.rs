//! The many ways in which programs write the same game.

use hanoi::puzzle::{Move, Puzzle};

use crate::support::judge;

/// One move each: `{n}` is its step, `{p}` its plate, and `{f}`, `{t}` and `{v}` its pegs.
pub const WORDINGS: &[&str] = &[
    "Move disk {p} from rod {f} to rod {t}",
    "MOVE RING #{p} FROM TOWER {f} TO TOWER {t}.",
    "Move disk {p} from source {f} to destination {t}",
    "Move a disk from {f} to {t}",
    "Move 1 disk from {f} to {t}",
    "Move the top plate from {f} to {t} through {v}",
    "Move disk {p} from {f} to {t} using {v} as auxiliary",
    "Move disk {p} via {v} from {f} to {t}",
    "Move disk {p} to {t} from {f}",
    "Move disk of size {p} from the {f} peg to the {t} peg",
    "From {f} to {t} move disc {p}",
    "Disk {p} moved from '{f}' to '{t}'",
    "Disk {p} moves from {f} to {t}",
    "Take disk {p} off peg {f} and put it on top of peg {t}",
    "Carefully slide the red disk from {f} over to {t}!",
    "Move {p} from {f} to {t}",
    "Move {f} to {t}",
    "Move {n}: {f} -> {t}",
    "Move {n}: disk {p}, {f} --> {t}",
    "Move #{n} - Disk {p} from {f} to {t}",
    "Step {n} of 99: move {p} from {f} to {t}",
    "[{n}/99] {f} => {t}",
    "{n}) Disk {p}: {f} → {t}",
    "{n}. Move {p} from {f} to {t}",
    "1. **Move** disk {p} from `{f}` to `{t}`",
    "- {f} to {t} (disk {p})",
    "> {t} <- {f}",
    "{p}: {f}->{t}",
    "{f}-{t}",
    "{f} --{p}--> {t}",
    "{f} -{p}-> {t}",
    "{f} --[disk {p}]--> {t}",
    "{p} - {f} -> {t}",
    "{f} \\rightarrow {t}",
    "| {n} | {f} → {t} | {p} |",
    "{f} -> {t} : {p}",
    "- [x] Move disks {p} from peg {f} to empty peg {t}",
    "{f} {t}",
    "{f},{t}",
    "{p} {f} {t}",
    "{n};{p};{f};{t}",
    "| {n} | {p} | {f} | {t} |",
    "({p}, '{f}', '{t}')",
    "move({f}, {t})",
    "Move(disk={p}, source={f}, target={t})",
    r#"{"disk": {p}, "from": "{f}", "to": "{t}"}"#,
    r#"{"to_peg": "{t}", "from_peg": "{f}", "disk": {p}}"#,
    "\x1b[32mMove disk {p}\x1b[0m from <{f}> to <{t}>",
    "2024-01-05 12:30:01,123 INFO Move disk {p} from {f} to {t}",
];

const NAMINGS: [[&str; 3]; 8] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["S", "A", "D"],
    ["left", "middle", "right"],
    ["Source", "Helper", "Target"],
];

pub fn written(wording: &str, names: &[&str], moves: &[Move], joint: &str) -> String {
    let line = |(index, step): (usize, &Move)| {
        let (from, to) = (step.from().index(), step.to().index());
        let via = (0..3).find(|peg| ![from, to].contains(peg)).unwrap();
        (wording.replace("{n}", &(index + 1).to_string()))
            .replace("{p}", &step.plate().to_string())
            .replace("{f}", names[from])
            .replace("{t}", names[to])
            .replace("{v}", names[via])
    };
    moves.iter().enumerate().map(line).collect::<Vec<_>>().join(joint)
}

pub fn solution(plates: u8) -> Vec<Move> {
    Puzzle::classic(plates).unwrap().solve().moves().collect()
}

/// Fails with every list that does not read as the shortest solution for so many plates.
pub fn assert_all_solve(plates: u8, arguments: &str, lists: impl IntoIterator<Item = String>) {
    let misread = |list: String| match judge(arguments, list.as_str()) {
        Ok(report) if report.moves == solution(plates) && report.illegal.is_none() => None,
        Ok(report) => {
            Some(format!("{list:.90?}: {} moves, {:?}", report.moves.len(), report.illegal))
        }
        Err(error) => Some(format!("{list:.90?}: {error}")),
    };
    let misread: Vec<_> = lists.into_iter().filter_map(misread).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn every_wording_reads_with_every_naming() {
    let moves = solution(4);
    let with_namings = |wording| NAMINGS.map(|names| written(wording, &names, &moves, "\n"));
    assert_all_solve(4, "", WORDINGS.iter().copied().flat_map(with_namings));
}

#[test]
fn moves_may_share_a_line() {
    let [letters, small, digits, _, _, _, words, roles] = NAMINGS;
    let lists = [
        ("Move disk {p} from {f} to {t}", letters, ""),
        ("move disk {p} from {f} to {t}", small, ""),
        ("move {f} to {t}", words, ""),
        ("Move from {f} to {t}", roles, ""),
        ("Disk {p} from {f} to {t}", digits, ""),
        ("Step {n}: {f} to {t}", letters, ""),
        ("Move disk {p} from {f} to {t}.", digits, " "),
        ("{n}. {f} -> {t}", letters, " "),
        ("{f}->{t}", letters, ""),
        ("{f}->{t}", digits, ""),
        ("{f}->{t}", digits, " "),
        ("{f} to {t}", letters, ", then "),
        ("{f}{t}", letters, " "),
        ("{f}{p}{t}", letters, " "),
        ("Move disk {p} to {t}", letters, ""),
        ("Step {n}: disk {p} to {t}", digits, ", "),
        ("{f}{t}", small, ","),
        ("{f}{t}", letters, ""),
        ("{f} {t}", letters, ""),
        ("{f} {t}", digits, " "),
        ("{f} {t}", digits, ", "),
        ("{f},{t}", digits, " "),
        ("{p} {f} {t}", digits, " "),
        ("{p} {f} {t}", letters, " "),
        ("[{f}, {t}]", digits, ", "),
        ("({p},{f},{t})", digits, ""),
    ];
    let moves = solution(4);
    assert_all_solve(
        4,
        "",
        lists.map(|(wording, names, joint)| written(wording, &names, &moves, joint)),
    );
}

#[test]
fn a_plate_and_where_it_goes_are_a_move() {
    let moves = solution(4);
    let wordings = [
        "Move disk {p} to {t}",
        "{n}) Put ring {p} on peg {t}.",
        "Move {n}: disk {p} -> {t}",
        r#"{"disk": {p}, "to": "{t}"}"#,
    ];
    let with_namings = |wording| NAMINGS.map(|names| written(wording, &names, &moves, "\n"));
    assert_all_solve(4, "", wordings.into_iter().flat_map(with_namings));

    let headed = [
        ("Solving from A to C", "Move {p} to {t}", 0),
        ("step,disk,to", "{n},{p},{t}", 2),
        ("disk\tto", "{p}\t{t}", 3),
    ];
    let moves = solution(11);
    let list = |(head, wording, naming): (_, _, usize)| {
        format!("{head}\n{}", written(wording, &NAMINGS[naming], &moves, "\n"))
    };
    assert_all_solve(11, "", headed.map(list));
}

#[test]
fn a_number_beside_named_pegs_is_the_plate_unless_it_stands_for_to() {
    let wordings =
        ["{f}2{t}", "{f}{p}{t}", "{f} -> {t} {p}", "{n} {f} {t} {p}", "disk{p}from{f}to{t}"];
    let lists = wordings.map(|wording| written(wording, &NAMINGS[0], &solution(4), "\n"));
    assert_all_solve(4, "", lists);
    assert_eq!(judge("", "A1B\nA2C\nB2C").unwrap().illegal.unwrap().line, 3);
}

#[test]
fn a_repeated_line_is_read_by_the_header_in_force() {
    // Before the header the row is a scrap, and after it a move.
    let report = judge("", "Hanoi\nB,A,C\nto,from,via\nB,A,C\nC,A,B\nC,B,A\n").unwrap();
    assert_eq!((report.moves, report.skipped_lines), (solution(2), 3));
}

#[test]
fn titles_prompts_and_totals_are_no_moves() {
    let before = [
        "Towers of Hanoi\n===============\n",
        "Enter the number of disks: ",
        "How many disks (1-8)? ",
        "Enter a number from 1 to 9: 3\n",
        "Moving 3 disks from A to C using B:\n",
        "Move the tower from A to C\n",
        "Moving from A to C with 3 disks\n",
        "Solution for a 3-disk tower, A -> C\n",
        "A recursive solver, by A. Student\nn = 3\n",
        "Source: A\nDestination: C\nPegs: A, B, C\n",
        "7\n",
        "Rules:\n1. Only one disk may be moved at a time.\n\
         2. Each move takes the upper disk from one stack and places it on another.\n\
         3. A larger disk cannot be placed on a smaller disk.\n",
        "Start\n```text\n",
    ];
    let after = [
        "Total moves: 1,023",
        "All disks moved from A to C.",
        "Solved in 7 moves (2^3 - 1).",
        "Time: 0.002 s",
        "Solved: the tower is now on C",
        "7",
        "Done!\nPress any key to continue . . .",
        "Process finished with exit code 0",
    ];
    let bodies = [("Move disk {p} from {f} to {t}", 0), ("{f} -> {t}", 0), ("{f} {t}", 2)]
        .map(|(wording, naming)| written(wording, &NAMINGS[naming], &solution(3), "\n"));
    for body in bodies {
        assert_all_solve(3, "", before.map(|text| format!("{text}{body}")));
        assert_all_solve(3, "", after.map(|text| format!("{body}\n{text}")));
    }
}

#[test]
fn headers_json_and_boards_are_understood() {
    let lists = [
        "to,from\nB,A\nC,A\nC,B",
        "from,to,disk\n1,2,1\n1,3,2\n2,3,1",
        "Note;From;To;Time\nas usual;A;B;0.5\n;A;C;1\nlast one;B;C;",
        "source,aux,target\n1,3,2\n1,2,3\n2,1,3",
        "from, plate, to\n1 1 2\n1 2 3\n2 1 3",
        "A has [2, 1], B has [], C has []\nA holds [2], B holds [1], C holds []\n\
         A contains [], B contains [1], C contains [2]\nA [] B [] C [2, 1]",
        "Source,Destination\nA,B\nA,C\nB,C",
        "step\tdisk\tsource\ttarget\n1\t1\tA\tB\n2\t2\tA\tC\n3\t1\tB\tC",
        "| Move | From | To |\n|---|---|---|\n| 1 | A | B |\n| 2 | A | C |\n| 3 | B | C |",
        "Tower of Hanoi: A -> C\nMove disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
        "Move disk 0 from A to B\nMove disk 1 from A to C\nMove disk 0 from B to C",
        "D1: T1 -> T2\nD2: T1 -> T3\nD1: T2 -> T3",
        "Move the 1st disk from pegA to pegB\nMove the 2nd disk from pegA to pegC\nMove the 1st disk from pegB to pegC",
        r#"{"disks": 2, "moves": [[1,0,1],[2,0,2],[1,1,2]], "count": 3}"#,
        "[\n  {\n    \"from\": \"A\",\n    \"to\": \"B\"\n  },\n  {\n    \"from\": \"A\",\n    \"to\": \"C\"\n  },\n  {\n    \"from\": \"B\",\n    \"to\": \"C\"\n  }\n]",
        "[[1.0, 0.0, 1.0], [2.0, 0.0, 2.0], [1.0, 1.0, 2.0]]",
        "step,disk,from,to\nn/a,1.0,1,2.0\n2,2,1,3\n3,1,2,3",
        "[[1 0 1]\n [2 0 2]\n [1 1 2]]",
        "2,1//\n2/1/\n/1/2\n//2,1",
        "Start: [2, 1] [] []\nStep 1: [2] [1] []\nStep 2: [] [1] [2]\nStep 3: [] [] [2, 1]",
        "[[[2,1],[],[]],[[2],[1],[]],[[],[1],[2]],[[],[],[2,1]]]",
        "A: 1 2 B: - C: -\nA: 2 B: 1 C: -\nA: - B: 1 C: 2\nA: - B: - C: 1 2",
        "A=[2,1] B=[0,0] C=[0,0]\nA=[2,0] B=[1,0] C=[0,0]\nA=[0,0] B=[1,0] C=[2,0]\nA=[0,0] B=[0,0] C=[2,1]",
        "Peg 1: 2\nPeg 2: 1\nPeg 3: empty\nPeg 1: empty\nPeg 2: 1\nPeg 3: 2\nPeg 1: empty\nPeg 2: empty\nPeg 3: 2 1",
        "A -> B {'A': [2], 'B': [1], 'C': []}\nA -> C {'A': [], 'B': [1], 'C': [2]}\nB -> C {'A': [], 'B': [], 'C': [2, 1]}",
        "Start:\nA: 2 1\nB:\nC:\n--- Move 1 ---\nA to B\nMove 2:\nA to C\nStep 3\nB to C\nEnd:\nA:\nB:\nC: 2 1",
    ];
    assert_all_solve(2, "--plates 2", lists.map(str::to_owned));
}

#[test]
fn names_may_be_anything() {
    for names in [
        ["Oak", "Elm", "Ash"],
        ["C", "B", "A"],
        ["3", "2", "1"],
        ["aux", "aux2", "peg_one"],
        ["10", "20", "30"],
        ["Äpfel", "中", "top"],
    ] {
        let lists = ["Move disk {p} from {f} to {t}", "{f}->{t}", "{f} {t}"]
            .map(|wording| written(wording, &names, &solution(3), "\n"));
        assert_all_solve(3, &format!("--names {}", names.join(",")), lists);
    }
}
