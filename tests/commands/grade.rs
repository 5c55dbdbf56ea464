//! `scripts/grade`, on a folder of real programs.

use std::{fs, process::Command};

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
