//! `hanoi export` and `hanoi import`.

use std::{fs, path::Path};

use tempfile::{TempDir, tempdir};

use crate::support::{Run, hanoi};

fn run(command: &str, file: &Path, data: &Path) -> Run {
    hanoi(&format!("{command} \"{}\" --data-dir \"{}\"", file.display(), data.display()), "")
}

/// A folder as the second release left it.
fn old_folder() -> TempDir {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/core/format-2/classic");
    let folder = tempdir().unwrap();
    for name in ["game.json", "records.json"] {
        fs::copy(fixtures.join(name), folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn progress_goes_from_one_folder_to_another_once() {
    let (old, scratch) = (old_folder(), tempdir().unwrap());
    let (file, new) = (scratch.path().join("my copy.json"), scratch.path().join("new"));
    assert_eq!(run("export", &file, old.path()).code, Some(0));
    for report in [
        "Added 2 best results, 0 past wins and 1 unfinished game.\n",
        "Added 0 best results, 0 past wins and 0 unfinished games.\n",
    ] {
        let run = run("import", &file, &new);
        assert_eq!((run.code, &*run.stdout, &*run.stderr), (Some(0), report, ""));
    }
    assert_eq!(run("export", Path::new("-"), &new).stdout, fs::read_to_string(file).unwrap());
}

#[test]
fn a_file_that_cannot_be_used_changes_nothing() {
    let (old, scratch) = (old_folder(), tempdir().unwrap());
    let new = scratch.path().join("new");
    for (file, reason) in [
        (old.path().join("records.json"), "not a copy of this game's progress"),
        (old.path().join("missing.json"), "missing.json"),
        (old.path().to_owned(), "cannot import"),
    ] {
        let run = run("import", &file, &new);
        assert!(run.code == Some(2) && run.stderr.contains(reason), "{run:?}");
        assert!(!new.exists());
    }
}

#[test]
fn a_folder_of_a_newer_version_is_neither_copied_in_part_nor_added_to() {
    let (old, newer) = (old_folder(), tempdir().unwrap());
    let file = old.path().join("copy.json");
    run("export", &file, old.path());
    let copy = fs::read(&file).unwrap();
    fs::write(newer.path().join("history.json"), r#"{"format": 4}"#).unwrap();
    for command in ["import", "export"] {
        let run = run(command, &file, newer.path());
        assert!(run.code == Some(2) && run.stderr.contains("newer version"), "{run:?}");
    }
    assert_eq!((fs::read_dir(newer.path()).unwrap().count(), fs::read(file).unwrap()), (1, copy));
}
