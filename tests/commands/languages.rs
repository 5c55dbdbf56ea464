//! Lists in many human languages, and programs that print more than their moves.
//!
//! The wordings are model-written, after the kinds that real programs print.

use hanoi::move_list::ListErrorKind;

use crate::{
    support::{hanoi, judge},
    wordings::{assert_all_solve, solution, written},
};

/// As in `WORDINGS`. Each names both pegs.
pub const FOREIGN: &[&str] = &[
    "Mueve el disco {p} de {f} a {t}",
    "Passe o disco {p} do pino {f} para o pino {t}",
    "Sposto il disco {p} da {f} a {t}",
    "Coup n°{n} : le disque {p} passe de la tige {f} à la tige {t}",
    "{n}. Zug: Scheibe {p} wandert von {f} über {v} nach {t}",
    "Verplaats de schijf van paal {f} naar paal {t}",
    "Przekładam krążek {p} z {f} na {t}",
    "Siirrä kiekko {p} tangosta {f} tankoon {t}",
    "A(z) {p}. korong: {f}-ról {t}-ra",
    "{f}'den {t}'ye {p}. diski koy",
    "Кладём {p}-й диск с {f} на {t}",
    "Βάλε τον δίσκο {p} από το {f} στο {t}",
    "העבר דיסקית {p} מ-{f} ל-{t}",
    "انقل القرص {p} من {f} إلى {t}",
    "चकती {p} को {f} से {t} पर रखो",
    "ย้ายจาน{p}จาก{f}ไป{t}",
    "Chuyển 1 đĩa từ cọc {f} sang cọc {t}",
    "第{n}次：{p}号盘 {f}-->{t}",
    "从{f}柱取一个盘放到{t}柱",
    "{n}手目 円盤{p}を{f}から{t}へ",
    "{t}へ{f}から{p}番を動かす",
    "{p}번 원판을 {f}에서 {t}로 옮긴다",
    "Hamisha {f} hadi {t}, sahani {p}",
];

const LETTERS: [&str; 3] = ["A", "B", "C"];

#[test]
fn every_language_reads_at_every_size() {
    for plates in [2, 3, 4, 10] {
        let namings = [LETTERS, ["a", "b", "c"], ["1", "2", "3"], ["0", "1", "2"], ["А", "Б", "В"]];
        let list = |wording, names: [_; 3]| written(wording, &names, &solution(plates), "\n");
        let lists = FOREIGN.iter().flat_map(|wording| namings.map(|names| list(wording, names)));
        assert_all_solve(plates, "", lists);
    }
}

#[test]
fn the_reported_pattern_reads_the_same_list() {
    for wording in FOREIGN {
        let list = written(wording, &LETTERS, &solution(3), "\n");
        let pattern = judge("", list.as_str()).unwrap().pattern.unwrap();
        assert_all_solve(3, &format!("--pattern \"{pattern}\""), [list]);
    }
    let run =
        hanoi("check", "1. Ring 1 von A nach B\n2. Ring 2 von A nach C\n3. Ring 1 von B nach C");
    assert!(run.stdout.contains("{step}. Ring {plate} von {from} nach {to}"), "{run:?}");
    for (pattern, reason) in [("{from}", "each once"), ("{from}/{to}", "no line fits")] {
        let error = judge(&format!("--pattern {pattern}"), "A to C").unwrap_err();
        assert!(error.reason().contains(reason), "{error}");
    }
}

#[test]
fn pegs_and_plates_may_have_names_in_any_language() {
    let cases = [
        ("Scheibe {p} von {f} nach {t}", ["links", "Mitte", "rechts"]),
        ("Mover de la torre {f} a la torre {t}", ["origen", "auxiliar", "destino"]),
        ("Geser dari {f} ke {t}", ["Asal", "Sementara", "Tujuan"]),
        ("把盘子从{f}移到{t}", ["左", "中", "右"]),
        ("{f}柱 -> {t}柱", ["起始", "辅助", "目标"]),
        ("将{p}号盘从{f}柱移到{t}柱", ["红", "黄", "蓝"]),
        ("Symud disg {p} o {f} i {t}", ["chwith", "canol", "dde"]),
        ("Disco {p}: {f} -> {t}", ["I", "II", "III"]),
        ("Move disk {p} from {f} to {t}", ["F", "U", "T"]),
        ("Move disk {p} from {f} to {t}", ["Tower1", "Tower2", "Tower3"]),
        ("Move disk {p} from {f} to {t}", ["first peg", "second peg", "third peg"]),
        ("Taruh piring {p} di {t}", ["1", "2", "3"]),
    ];
    for plates in [3, 4] {
        let lists = cases.map(|(wording, names)| written(wording, &names, &solution(plates), "\n"));
        assert_all_solve(plates, "", lists);
    }
    let list = written("Lleva el <{p}> de {f} a {t}", &LETTERS, &solution(3), "\n");
    let list = list.replace("<1>", "chico").replace("<2>", "mediano").replace("<3>", "grande");
    assert_all_solve(3, "", [list.clone()]);
    assert_eq!(judge("", list.replace("chico de C", "grande de C")).unwrap().moves.len(), 2);
}

/// What a recursion prints with a statement for each call, for its base case and for the rest.
fn printed(plates: u8, [from, via, to]: [&str; 3], statements: [&str; 3]) -> String {
    let [call, base, rest] = statements.map(|statement| {
        let named = statement.replace("{f}", from).replace("{v}", via).replace("{t}", to);
        named.replace("{p}", &plates.to_string())
    });
    if plates == 1 {
        return call + &base;
    }
    let [first, last] = [[from, to, via], [via, from, to]];
    call + &printed(plates - 1, first, statements) + &rest + &printed(plates - 1, last, statements)
}

#[test]
fn a_program_may_have_several_print_statements() {
    let twice = |statement| ["", statement, statement];
    let programs = [
        ["", "Move disk 1 from rod {f} to rod {t}\n", "Move disk {p} from {f} to {t}\n"],
        ["", "Move the top disk from {f} to {t}\n", "Move disk {p} from {f} to {t}.\n"],
        ["", "{f} -> {t}\n", "disk {p}: {f} -> {t}\n"],
        ["", "원반 1을 {f}에서 {t}로 이동\n", "원반 {p}를 {f}에서 {t}로 이동\n"],
        ["hanoi({p}, {f}, {t}, {v})\n", "{f} -> {t}\n", "{f} -> {t}\n"],
        ["Torre de {p}: {f} -> {t}\n", "Mover {f} -> {t}\n", "Mover {f} -> {t}\n"],
        twice("Take disk {p} from {f}\nPut disk {p} on {t}\n"),
        twice("Move disk {p} from {f} to {t}\n{f} -> {t}\n"),
        twice("Disco {p} de {f} a {t}\n------\n"),
    ];
    for (plates, names) in [(3, LETTERS), (4, LETTERS), (3, ["1", "2", "3"]), (10, LETTERS)] {
        let lists = programs.map(|statements| printed(plates, names, statements));
        assert_all_solve(plates, "", lists.clone());
        for opening in ["Número de discos: ", "Mover 3 discos de A a C\n", "请输入盘子数：\n"]
        {
            assert_all_solve(
                plates,
                "",
                lists.iter().map(|list| format!("{opening}{list}共7步\n")),
            );
        }
    }
}

#[test]
fn a_list_that_is_legal_only_in_another_order_is_refused_with_its_pattern() {
    for (list, pattern) in [
        (
            written("Kwa {t} kutua, awali {f}", &LETTERS, &solution(3), "\n"),
            "Kwa {to} kutua, awali {from}",
        ),
        ("Disk 2: A -> B\nDisk 1: A -> C\nDisk 2: B -> C".to_owned(), "Disk {}: {from} -> {to}"),
    ] {
        let error = judge("", list.as_str()).unwrap_err();
        assert!(
            error.kind() == ListErrorKind::OtherOrder && error.reason().contains(pattern),
            "{error}"
        );
        assert!(
            hanoi(&format!("check --pattern \"{pattern}\""), &list).stdout.starts_with("Solved")
        );
    }
}
