//! `hanoi grade`, on folders of real programs. They need `sh`, `python3`, `cc` and `javac`.

use std::{
    fs,
    path::Path,
    process::{Command, Output, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::HANOI;

const RIGHT: &str = r#"read -r n; "$HANOI" solve --plates "$n""#;

fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn command(folder: impl AsRef<Path>, flags: &str) -> Command {
    let mut command = Command::new(HANOI);
    command.arg("grade").args(flags.split(' ')).arg(folder.as_ref()).env("HANOI", HANOI);
    command
}

/// The rows begin so, in this order.
#[track_caller]
fn assert_rows(output: Output, starts: &[&str]) {
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{table}");
    assert_eq!(table.lines().count(), starts.len(), "{table}");
    for (row, start) in table.lines().zip(starts) {
        assert!(row.starts_with(start) && row.split('\t').count() == 3, "{start} in {table}");
    }
}

fn grade(folder: impl AsRef<Path>, flags: &str) -> Output {
    command(folder, flags).output().unwrap()
}

/// A program that a grader leaves behind would still be writing to `path`.
fn assert_stopped_growing(path: &Path) {
    let length = fs::metadata(path).unwrap().len();
    thread::sleep(Duration::from_millis(200));
    assert_eq!(fs::metadata(path).unwrap().len(), length);
}

#[test]
fn several_counts_tell_a_fixed_answer_from_a_wrong_one() {
    let folder = class(&[
        ("ada lovelace.sh", RIGHT),
        ("boards.sh", r#""$HANOI" solve --plates 4 --format boards"#),
        ("chooser.sh", "echo '# hanoi --start /1/3,2'; echo 'B to C'"),
        (
            "detour.sh",
            r#"echo 'Move plate 1 from A to B'; "$HANOI" solve --start "$(seq -s, $1 -1 2 | sed 's/,$//')/1/""#,
        ),
        ("fixed.sh", r#""$HANOI" solve --plates 3"#),
        ("late.sh", r#""$HANOI" solve --plates "$1" --limit 7"#),
        ("off by one.sh", r#""$HANOI" solve --plates $(($1 + 1))"#),
    ]);
    let rows = [
        "ada lovelace.sh\tpass\tSolved with 3, 4 plates, each the shortest possible.",
        "boards.sh\tfail\tIt ignores its input: it always solves 4 plates, and so fails with 3.",
        "chooser.sh\tfail\tWith 3 plates: Illegal move on line 2",
        "detour.sh\tpass\tWith 3 plates: Solved in 8 moves, 1 more than the shortest",
        "fixed.sh\tfail\tIt ignores its input: it always solves 3 plates, and so fails with 4.",
        "late.sh\tfail\tWith 4 plates: Unfinished after 7 moves",
        "off by one.sh\tfail\tWith 3 plates: Illegal move on line 8: move 8, from A to C. It is a whole solution for 4 plates, not 3.",
    ];
    assert_rows(grade(&folder, "--plates 3,4"), &rows);
}

#[test]
fn every_entry_gets_a_row_that_names_what_went_wrong() {
    let folder = class(&[
        (".hidden.sh", ""),
        ("=SUM(1+1)\t.sh", "echo 'A C'"),
        ("LOUD.C", "int puts(const char *); int main() { puts(\"A C\"); return 5; }"),
        ("bash.sh", "#!/bin/bash\nfunction f { echo 'A C'; }; f"),
        ("crash.sh", "kill -SEGV $$"),
        ("endless.sh", "yes 'A B'"),
        ("essay/notes.txt", "A C"),
        ("essay/plan.txt", "A C"),
        ("exit.sh", "exit 3"),
        ("library.py", "import no_such_library"),
        ("notes.txt", "A C"),
        ("old.py", "print 'A C'"),
        ("typo.c", "int main( {"),
        ("wrong.sh", "echo 'B C'; exit 7"),
    ]);
    let rows = [
        "'=SUM(1+1) .sh\tpass\tSolved",
        "LOUD.C\tpass\tSolved in 1 move, the shortest possible. (ended with exit code 5)",
        "bash.sh\tpass\t",
        "crash.sh\tfail\tcrashed with signal SEGV",
        "endless.sh\tfail\tstopped: more than 64 MB of output",
        "essay\tnot run\tit holds no Python",
        "exit.sh\tfail\tcrashed with exit code 3",
        "library.py\tnot run\tan import is missing: ModuleNotFoundError",
        "notes.txt\tnot run\tit is in no known language, and cannot be started",
        "old.py\tnot run\tcompile error: SyntaxError",
        "typo.c\tnot run\tcompile error: typo.c:1:",
        "wrong.sh\tfail\tIllegal move on line 1: move 1, from B to C. Peg B is empty.",
    ];
    assert_rows(grade(&folder, "--plates 1 --time-limit 60"), &rows);

    let folder = class(&[("ada.c", "int main() {}")]);
    let output = command(&folder, "--plates 1").env("CC", "no-such-cc -O2").output().unwrap();
    assert_rows(output, &["ada.c\tnot run\tno-such-cc is not installed"]);
}

#[test]
fn a_folder_is_started_from_the_right_one_of_its_files() {
    let folder = class(&[
        ("Ada_12_assignsubmission_file/run it.py", "from towers import go\ngo()"),
        ("Ada_12_assignsubmission_file/towers.py", "def go(): print('A C')"),
        ("Ada_12_assignsubmission_file/test_towers.py", "import pytest"),
        ("c/include/go.h", "void go(void);"),
        ("c/src/go.c", "#include <stdio.h>\nvoid go(void) { puts(\"A C\"); }"),
        ("c/src/start.c", "#include \"go.h\"\nint main (void) { go(); }"),
        ("c/build.sh", "make"),
        ("twins/first.py", "print('A C')"),
        ("twins/second.py", "print('A B')"),
    ]);
    let rows = [
        "Ada_12_assignsubmission_file\tpass",
        "c\tpass",
        "twins\tnot run\tit is not clear which of first.py, second.py starts",
    ];
    assert_rows(grade(&folder, "--plates 1"), &rows);
    assert!(!folder.path().join("Ada_12_assignsubmission_file/__pycache__").exists());
}

#[test]
fn java_compiles_under_any_name_in_any_locale() {
    let main = "public static void main(String[] a)";
    let folder = class(&[
        (
            "repo/src/main/java/edu/App.java",
            &format!("package edu; public class App {{ {main} {{ Go.go(); }} }}"),
        ),
        (
            "repo/src/main/java/edu/Go.java",
            "\u{FEFF}package edu; class Go { static void go() { System.out.println(\"A C\"); } }",
        ),
        ("repo/src/test/java/edu/GoTest.java", "import org.junit.Test; class GoTest {}"),
    ]);
    let text = format!("public class Türme {{ {main} {{ System.out.println(\"Züge: A C\"); }} }}");
    let latin_1 = Vec::from_iter(text.chars().map(|character| character as u8));
    fs::write(folder.path().join("ada_12_34_Tuerme-1.java"), latin_1).unwrap();
    let output = command(&folder, "--plates 1").env("LC_ALL", "C").output().unwrap();
    assert_rows(output, &["ada_12_34_Tuerme-1.java\tpass", "repo\tpass"]);
}

#[test]
fn further_prompts_are_answered_after_the_count_or_around_it() {
    let folder = class(&[("ada.py", "n = int(input())\nprint(input(), '->', input())")]);
    assert_rows(grade(&folder, "--plates 1"), &["ada.py\tnot run\tit asks for more input"]);
    for input in ["--input A --input C", "--input A\\nC", "--input 9\\nA\\nC\\n{plates}"] {
        assert_rows(grade(&folder, &format!("--plates 1 {input}")), &["ada.py\tpass"]);
    }
}

#[test]
fn entries_run_side_by_side_and_rows_keep_their_order() {
    let meeting = TempDir::new().unwrap();
    let flag = meeting.path().join("flag").display().to_string();
    let waits = format!("until [ -e '{flag}' ]; do sleep 0.05; done; sleep 0.2; echo 'A C'");
    let folder = class(&[("a.sh", &waits), ("b.sh", &format!(": >'{flag}'; echo 'A C'"))]);
    assert_rows(grade(&folder, "--plates 1"), &["a.sh\tpass", "b.sh\tpass"]);
}

#[test]
fn a_time_out_and_ctrl_c_end_a_programs_children() {
    let home = TempDir::new().unwrap();
    let beat = home.path().join("beat");
    let program = format!("while :; do echo >>'{}'; sleep 0.02; done & wait", beat.display());
    let folder = class(&[("ada.sh", &program)]);
    assert_rows(
        grade(&folder, "--plates 1 --time-limit 1"),
        &["ada.sh\tfail\ttimed out after 1 s"],
    );
    assert_stopped_growing(&beat);

    fs::remove_file(&beat).unwrap();
    let mut grader = command(&folder, "--plates 1").stdout(Stdio::piped()).spawn().unwrap();
    while !beat.exists() && grader.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", grader.id())]).status().unwrap();
    let output = grader.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(130), &b""[..]));
    assert_stopped_growing(&beat);
}

#[test]
fn json_has_each_run_and_only_keep_leaves_files() {
    let home = class(&[("class/ada.sh", "echo 'A C' | tee moves.txt; echo oh >&2")]);
    let mut command = command("class", "--plates 1,2,1 --json --keep class/kept");
    let rows: Value =
        serde_json::from_slice(&command.current_dir(&home).output().unwrap().stdout).unwrap();
    assert_eq!((rows.as_array().unwrap().len(), &rows[0]["grade"]), (1, &json!("fail")));
    let last = json!({
        "plates": 2, "grade": "fail", "moves": 1, "solves_plates": 1,
        "reason": "Unfinished after 1 move, with 3 remaining. It is a whole solution for 1 plate, not 2.",
    });
    assert_eq!(rows[0]["runs"].as_array().unwrap()[1..], [last]);
    let kept = |name| fs::read_to_string(home.path().join("class/kept").join(name)).unwrap();
    assert_eq!([kept("ada.sh.2.out"), kept("ada.sh.1.err")], ["A C\n", "oh\n"]);
    assert!(!home.path().join("moves.txt").exists());
}

#[test]
fn a_position_gives_its_own_plate_count() {
    let folder = class(&[("ada.sh", r#"[ "$1" = 3 ] && "$HANOI" solve --start 3/2/1"#)]);
    assert_rows(grade(&folder, "--start 3/2/1"), &["ada.sh\tpass"]);
}

#[test]
fn a_mistyped_flag_stops_it_before_any_row() {
    let folder = class(&[("ada.sh", "echo 'A C'")]);
    for flags in [
        "--json",
        "--plates 3,x",
        "--plates 3 --gaol B",
        "--plates 3 --goal D",
        "--plates 3 --pattern {from}",
        "--plates 3 --time-limit 0",
        "--plates 3,4 --start 3/2/1",
        "--plates 3 --pegs 4 --names X,Y,Z",
    ] {
        let output = grade(&folder, flags);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{flags}");
    }
    assert_eq!(grade(folder.path().join("ada.sh"), "--plates 3").status.code(), Some(2));
}

#[test]
fn the_script_keeps_its_arguments_its_variables_and_its_rows() {
    let folder = class(&[
        ("ada.sh", "echo 'A B'"),
        ("broken.sh", "echo 'Move disk 1 from A to'"),
        ("notes.txt", "A C"),
        ("slow.sh", "exec sleep 30"),
        ("typo.c", "int main( {"),
    ]);
    let kept = TempDir::new().unwrap();
    let script = |flag: &str| {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/grade"));
        command.arg(folder.path()).args(["1", flag, "any", "--keep"]).arg(kept.path());
        command.env("HANOI", HANOI).env("TIME_LIMIT", "2").output().unwrap()
    };
    let rows = [
        "ada.sh\tpass\tSolved in 1 move, the shortest possible.",
        "broken.sh\tfail\terror: line 1",
        "notes.txt\tfail\tnot run: ",
        "slow.sh\tfail\ttimed out after 2 s",
        "typo.c\tfail\tcompile error",
    ];
    assert_rows(script("--goal"), &rows);
    assert_eq!(fs::read_to_string(kept.path().join("ada.sh.out")).unwrap(), "A B\n");
    assert_eq!(script("--gaol").status.code(), Some(2));
}
