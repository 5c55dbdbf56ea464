//! Makes an entry into a command that runs it, compiling it if need be.

use std::{
    collections::BTreeSet,
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::process::{self, Ending, Finished, Limits};
use super::sources::{self, Language, Source, is_in_name};
use crate::quoting::excerpt;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), megabytes: 64 };

/// Why an entry could not be run.
pub(super) struct NotRun {
    pub reason: String,
    /// All that its compiler said.
    pub errors: String,
}

impl From<String> for NotRun {
    fn from(reason: String) -> Self {
        Self { reason, errors: String::new() }
    }
}

impl From<io::Error> for NotRun {
    fn from(error: io::Error) -> Self {
        error.to_string().into()
    }
}

/// A command line that can be run more than once.
pub(super) struct Program {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

impl Program {
    /// What is compiled goes into `scratch`.
    pub fn of(entry: &Path, scratch: &Path) -> Result<Self, NotRun> {
        let files = sources::files(entry)?;
        let all = files.iter().filter_map(|file| Source::read(file, entry));
        let all = all.collect::<io::Result<Vec<_>>>()?;
        match &files[..] {
            [] if !entry.is_dir() => return Err("not a file or a folder".to_owned().into()),
            [file] if all.is_empty() => return Ok(Self::new([file])),
            _ => {}
        }
        let start = sources::start(&all)?;
        let interpreter = match start.language {
            // Python would write its caches among the entries, and on Windows print no UTF-8.
            Language::Python => (Self::tool("PYTHON", "python3", "python"))
                .with(["-B"])
                .setting("PYTHONIOENCODING", "utf-8")
                .setting("PYTHONPATH", entry),
            Language::JavaScript => Self::new(["node"]),
            Language::Shell => {
                let line = start.text.lines().next().filter(|line| line.starts_with("#!"));
                let is_named = |shell: &&str| line.is_some_and(|line| line.contains(shell));
                Self::new([["bash", "zsh", "ksh"].into_iter().find(is_named).unwrap_or("sh")])
            }
            Language::Java => return build_java(start, &all, scratch),
            Language::C | Language::Cpp => return build_c(start, &all, &files, scratch),
        };
        Ok(interpreter.with([&start.path]))
    }

    fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self { words: Vec::new(), variables: Vec::new() }.with(words)
    }

    /// The command that `variable` gives, or else the platform's usual one.
    fn tool(variable: &str, usual: &str, on_windows: &str) -> Self {
        match env::var(variable).ok().filter(|words| !words.trim().is_empty()) {
            Some(path) if Path::new(&path).is_file() => Self::new([path]),
            Some(words) => Self::new(words.split_whitespace()),
            None => Self::new([if cfg!(windows) { on_windows } else { usual }]),
        }
    }

    fn with(mut self, words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    fn setting(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub fn run(
        &self,
        arguments: &[String],
        input: &str,
        limits: Limits,
    ) -> Result<Finished, NotRun> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(arguments).envs(self.variables.iter().cloned());
        let name = sources::name(Path::new(&self.words[0]));
        let reason = |error: io::Error| match error.kind() {
            _ if self.words.len() == 1 => {
                format!("{name} has no known extension, and is not executable")
            }
            io::ErrorKind::NotFound => format!("{name} is not installed"),
            _ => format!("{name} cannot be started: {error}"),
        };
        Ok(process::run(command, input, limits).map_err(reason)?)
    }

    fn compile(&self) -> Result<(), NotRun> {
        let finished = self.run(&[], "", COMPILER_LIMITS)?;
        let errors = process::written(&finished.errors);
        let is_cause =
            |line: &&str| line.contains("error:") || line.contains("undefined reference");
        let cause = match finished.ending {
            Ending::Exited(status) if status.success() => return Ok(()),
            Ending::TimedOut => "the compiler timed out",
            _ => errors.lines().find(is_cause).or(errors.lines().next()).unwrap_or_default(),
        };
        // The line begins with the source's path, of which only the name says anything.
        let folders = cause.split(": ").next().and_then(|path| path.rfind(['/', '\\']));
        let cause = excerpt(&cause[folders.map_or(0, |last| last + 1)..]);
        Err(NotRun { reason: format!("compile error: {cause}"), errors })
    }
}

fn build_c(
    start: &Source,
    all: &[Source],
    files: &[PathBuf],
    scratch: &Path,
) -> Result<Program, NotRun> {
    let is_part = |it: &&Source| {
        let is_helper = !it.has_main() && !it.is_scaffolding() && !it.is_imported(all);
        it.path == start.path || it.language == start.language && is_helper
    };
    let is_header = |file: &&PathBuf| file.extension().is_some_and(|it| it == "h" || it == "hpp");
    let includes = BTreeSet::from_iter(files.iter().filter(is_header).filter_map(|it| it.parent()));
    let built = scratch.join("program").with_extension(env::consts::EXE_EXTENSION);
    let build = |language| {
        let compiler = match language {
            Language::C => Program::tool("CC", "cc", "gcc").with(["-x", "c"]),
            _ => Program::tool("CXX", "c++", "g++").with(["-x", "c++"]),
        };
        (compiler.with(includes.iter().flat_map(|&folder| [Path::new("-I"), folder])))
            .with(all.iter().filter(is_part).map(|it| &it.path))
            .with([Path::new("-lm"), Path::new("-o"), &built])
            .compile()
    };
    // By custom, `.C` may be C++.
    let may_be_cpp = start.path.extension().is_some_and(|extension| extension == "C");
    build(start.language)
        .or_else(|error| if may_be_cpp { build(Language::Cpp) } else { Err(error) })?;
    Ok(Program::new([built]))
}

fn build_java(start: &Source, all: &[Source], scratch: &Path) -> Result<Program, NotRun> {
    // In a locale that is not UTF-8, Java can name no file after a class with an umlaut.
    let java = |tool| Program::new([tool]).setting("LC_ALL", "C.UTF-8");
    let classes = scratch.join("classes");
    let mut javac = java("javac").with(["-encoding", "UTF-8", "-d"]).with([&classes]);
    let is_part = |it: &&Source| it.language == Language::Java && !it.text.contains("org.junit");
    for (number, source) in all.iter().filter(is_part).enumerate() {
        let folder = scratch.join(number.to_string());
        fs::create_dir(&folder)?;
        fs::write(folder.join(java_file_name(source)), &source.text)?;
        javac = javac.with([folder.join(java_file_name(source))]);
    }
    javac.compile()?;

    // A class file holds the name of its source, and of each method after that name's length.
    let names = [java_file_name(start), "\0\x04main".to_owned()];
    let is_main = |class: &PathBuf| names.iter().all(|name| process::written(class).contains(name));
    let main = sources::files(&classes)?.into_iter().find(is_main);
    let main = main.ok_or("no class has a main method".to_owned())?.with_extension("");
    let main = main.strip_prefix(&classes).unwrap_or(&main).to_string_lossy();
    let java = java("java").with(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp"]);
    Ok(java.with([&classes]).with([main.replace(['/', '\\'], ".")]))
}

/// `javac` wants a file named after its public class, whatever it was handed in as.
fn java_file_name(source: &Source) -> String {
    let declared = |line: &str| {
        let words = line.trim_start().strip_prefix("public ")?.split(|it| !is_in_name(it));
        let is_kind = |word: &&str| ["class", "interface", "enum", "record"].contains(word);
        Some(words.filter(|word| !word.is_empty()).skip_while(|it| !is_kind(it)).nth(1)?.to_owned())
    };
    let public: Vec<_> = source.text.split(['\n', '\r', ';', '}']).filter_map(declared).collect();
    let other = public.first().filter(|_| !public.contains(&source.stem()));
    format!("{}.java", other.cloned().unwrap_or(source.stem()))
}
