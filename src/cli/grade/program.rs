//! Makes an entry into a command that runs it, compiling it if need be.

use std::{collections::BTreeSet, env, fs, io, path::Path, process::Command, time::Duration};

use super::process::{self, ERRORS, Ending, Limits};
use super::sources::{self, Language, Source, is_in_name};
use crate::quoting::excerpt;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), megabytes: 64 };

/// What is compiled goes into `scratch`. An error says why the entry cannot be run.
pub(super) fn command(entry: &Path, scratch: &Path) -> io::Result<Command> {
    let files = sources::files(entry)?;
    let all = files.iter().filter_map(|file| Source::read(file, entry));
    let all = all.collect::<io::Result<Vec<_>>>()?;
    if let ([file], []) = (&files[..], &all[..]) {
        return Ok(Command::new(file));
    }
    let start = sources::start(&all).map_err(io::Error::other)?;
    let mut interpreter = match start.language {
        Language::Python => tool("PYTHON", "python3", "python"),
        Language::JavaScript => Command::new("node"),
        Language::Shell => {
            let line = start.text.lines().next().filter(|line| line.starts_with("#!"));
            let is_named = |shell: &&str| line.is_some_and(|line| line.contains(shell));
            Command::new(["bash", "zsh", "ksh"].into_iter().find(is_named).unwrap_or("sh"))
        }
        Language::Java => return build_java(start, &all, scratch),
        // By custom, `.C` may be C++.
        Language::C if start.path.extension().is_some_and(|extension| extension == "C") => {
            let build = |language| build_c(start, language, &all, entry, scratch);
            return build(Language::C).or_else(|_| build(Language::Cpp));
        }
        language => return build_c(start, language, &all, entry, scratch),
    };
    // Python would write its caches among the entries, and on Windows print no UTF-8.
    interpreter.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHONIOENCODING", "utf-8");
    interpreter.env("PYTHONPATH", entry).arg(&start.path);
    Ok(interpreter)
}

/// The command that `variable` gives, or else the platform's usual one.
fn tool(variable: &str, usual: &str, on_windows: &str) -> Command {
    let line = env::var(variable).unwrap_or_default();
    let mut words = line.split_whitespace();
    let mut command =
        Command::new(words.next().unwrap_or(if cfg!(windows) { on_windows } else { usual }));
    command.args(words);
    command
}

fn compile(compiler: Command, scratch: &Path) -> io::Result<()> {
    let ending = process::run(compiler, "", COMPILER_LIMITS, scratch)?;
    let errors = process::written(&scratch.join(ERRORS));
    let is_cause = |line: &&str| line.contains("error:") || line.contains("undefined reference");
    let cause = match ending {
        Ending::Exited(status) if status.success() => return Ok(()),
        Ending::TimedOut => "the compiler timed out",
        _ => errors.lines().find(is_cause).or(errors.lines().next()).unwrap_or_default(),
    };
    // The line begins with the source's path, of which only the name says anything.
    let folders = cause.split(": ").next().and_then(|path| path.rfind(['/', '\\']));
    let cause = excerpt(&cause[folders.map_or(0, |last| last + 1)..]);
    Err(io::Error::other(format!("compile error: {cause}")))
}

fn build_c(
    start: &Source,
    language: Language,
    all: &[Source],
    entry: &Path,
    scratch: &Path,
) -> io::Result<Command> {
    let (mut compiler, name) = match language {
        Language::C => (tool("CC", "cc", "gcc"), "c"),
        _ => (tool("CXX", "c++", "g++"), "c++"),
    };
    let mut headers = sources::files(entry)?;
    headers.retain(|file| file.extension().is_some_and(|it| it == "h" || it == "hpp"));
    for folder in BTreeSet::from_iter(headers.iter().filter_map(|header| header.parent())) {
        compiler.arg("-I").arg(folder);
    }
    let is_helper = |it: &&Source| !it.has_main() && !it.is_scaffolding() && !it.is_imported(all);
    let helpers = all.iter().filter(|it| it.language == start.language && it.path != start.path);
    compiler.args(["-x", name]).arg(&start.path).args(helpers.filter(is_helper).map(|it| &it.path));
    let built = scratch.join("program").with_extension(env::consts::EXE_EXTENSION);
    compiler.args(["-lm", "-o"]).arg(&built);
    compile(compiler, scratch).map(|()| Command::new(built))
}

fn build_java(start: &Source, all: &[Source], scratch: &Path) -> io::Result<Command> {
    let ([mut javac, mut java], classes) =
        (["javac", "java"].map(Command::new), scratch.join("classes"));
    // In a locale that is not UTF-8, Java can name no file after a class with an umlaut.
    javac.env("LC_ALL", "C.UTF-8").args(["-encoding", "UTF-8", "-d"]).arg(&classes);
    java.env("LC_ALL", "C.UTF-8").args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
    let is_part = |it: &&Source| it.language == Language::Java && !it.text.contains("org.junit");
    for source in all.iter().filter(is_part) {
        let copy = tempfile::tempdir_in(scratch)?.keep().join(java_file_name(source));
        fs::write(&copy, &source.text)?;
        javac.arg(copy);
    }
    compile(javac, scratch)?;

    // A class file holds the name of its source, and of each method after that name's length.
    let names = [java_file_name(start), "\0\x04main".to_owned()];
    let is_main = |class: &Path| names.iter().all(|name| process::written(class).contains(name));
    let main = sources::files(&classes)?.into_iter().find(|class| is_main(class));
    let main = main.ok_or(io::Error::other("no class has a main method"))?.with_extension("");
    let main = main.strip_prefix(&classes).unwrap_or(&main).to_string_lossy();
    java.arg("-cp").arg(&classes).arg(main.replace(['/', '\\'], "."));
    Ok(java)
}

/// `javac` wants a file named after its public class, whatever it was handed in as.
fn java_file_name(source: &Source) -> String {
    let declared = |line: &str| {
        let words = line.trim_start().strip_prefix("public ")?.split(|it| !is_in_name(it));
        let is_kind = |word: &&str| ["class", "interface", "enum", "record"].contains(word);
        Some(words.filter(|word| !word.is_empty()).skip_while(|it| !is_kind(it)).nth(1)?.to_owned())
    };
    let public: Vec<_> = source.text.split(['\n', '\r', ';', '}']).filter_map(declared).collect();
    let other = public.first().filter(|_| !public.contains(&source.stem));
    format!("{}.java", other.unwrap_or(&source.stem))
}
