//! `scripts/grade`, on a folder of real programs.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use crate::support::HANOI;

#[test]
fn only_a_solution_to_the_whole_tower_passes() {
    let folder = tempfile::tempdir().unwrap();
    for (name, program) in [
        ("ada lovelace.sh", r#"read -r n; "$HANOI" solve --plates "$n""#),
        ("broken.sh", "echo 'Move disk 1 from A to'"),
        ("chooser.sh", "echo '# hanoi --start /1/3,2'; echo 'B to C'"),
        ("illegal.sh", "echo 'A C, A C'"),
        ("small.sh", r#""$HANOI" solve --plates 1"#),
    ] {
        fs::write(folder.path().join(name), program).unwrap();
    }
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/grade"))
        .args([folder.path().as_os_str(), "3".as_ref()])
        .env("HANOI", HANOI)
        .output()
        .unwrap();

    let table = String::from_utf8(output.stdout).unwrap();
    let expected = [
        "ada lovelace.sh\tpass\tSolved in 7 moves",
        "broken.sh\tfail\terror: line 1",
        "chooser.sh\tfail\tIllegal move on line 2",
        "illegal.sh\tfail\tIllegal move on line 1",
        "small.sh\tfail\tUnfinished after 1 move",
    ];
    assert!(output.status.success());
    assert_eq!(table.lines().count(), expected.len(), "{table}");
    for (row, start) in table.lines().zip(expected) {
        assert!(row.starts_with(start), "{table}");
    }
}

fn grade(folder: &Path, flags: &[&str]) -> Output {
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/grade"));
    command.arg(folder).arg("1").args(flags).env("HANOI", HANOI).env("TIME_LIMIT", "2");
    command.output().unwrap()
}

#[test]
fn every_entry_gets_a_row_that_names_what_went_wrong() {
    let (folder, kept) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let entries = [
        ("=SUM(1+1).sh", "echo 'A C'", "'=SUM(1+1).sh\tpass\tSolved"),
        ("LOUD.C", "int puts(const char *); int main() { puts(\"A C\"); }", "LOUD.C\tpass\t"),
        ("bash.sh", "#!/bin/bash\nfunction f { echo 'A C'; }; f", "bash.sh\tpass\t"),
        (
            "bad.sh",
            "echo 'B C'",
            "bad.sh\tfail\tIllegal move on line 1: move 1, from B to C. Peg B is empty.",
        ),
        ("named.sh", "# worksheet 3\necho 'A C'", "named.sh\tpass\t"),
        ("crash.sh", "kill -SEGV $$", "crash.sh\tfail\tcrashed with signal SEGV"),
        ("exit.sh", "exit 3", "exit.sh\tfail\tcrashed with exit code 3"),
        ("notes.txt", "A C", "notes.txt\tfail\tnot run"),
        ("slow.sh", "exec sleep 30", "slow.sh\tfail\ttimed out"),
        ("typo.c", "int main( {", "typo.c\tfail\tcompile error"),
    ];
    for (name, program, _) in entries {
        fs::write(folder.path().join(name), program).unwrap();
    }
    fs::create_dir(folder.path().join("project")).unwrap();
    let output = grade(folder.path(), &["--goal", "any", "--keep", kept.path().to_str().unwrap()]);

    let table = String::from_utf8(output.stdout).unwrap();
    for start in entries.map(|(.., row)| row).into_iter().chain(["project\tfail\tnot run"]) {
        assert!(table.lines().any(|row| row.starts_with(start)), "{start} is not in {table}");
    }
    assert!(table.lines().all(|row| row.split('\t').count() == 3), "{table}");
    assert_eq!(fs::read_to_string(kept.path().join("LOUD.C.out")).unwrap(), "A C\n");
}

#[test]
fn a_program_leaves_no_file_in_the_teachers_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("class")).unwrap();
    fs::write(home.path().join("class/ada.sh"), "echo 'A C' | tee moves.txt").unwrap();
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/grade"));
    let output = command.args(["class", "1"]).env("HANOI", HANOI).current_dir(&home).output();
    assert!(output.unwrap().stdout.starts_with(b"ada.sh\tpass"));
    assert!(!home.path().join("moves.txt").exists());
}

#[test]
fn a_mistyped_flag_stops_it_before_any_row() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ada.sh"), "echo 'A C'").unwrap();
    for flags in [&["--gaol", "B"][..], &["--goal", "D"], &["cyclic"], &["--pattern", "{from}"]] {
        let output = grade(folder.path(), flags);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{flags:?}");
    }
}
