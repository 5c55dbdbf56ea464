//! Finds an entry's source files, and the one that starts the program.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Folders that tools make, which hold none of a student's own code.
const GENERATED: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles", "site-packages"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    Python,
    JavaScript,
    Shell,
    Java,
    C,
    Cpp,
}

pub(super) struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    pub stem: String,
    /// Its path within the entry, in small letters.
    place: String,
}

/// What a folder holds that is neither hidden nor generated, in order of name.
pub(super) fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.') && !GENERATED.contains(&&*name(path)));
    paths.sort();
    Ok(paths)
}

pub(super) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Every file at or under `path`. A link to a folder is not followed, as it may lead in a circle.
pub(super) fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(path.is_file().then(|| path.to_owned())));
    }
    let inner = contents(path)?.into_iter().filter(|path| !(path.is_symlink() && path.is_dir()));
    Ok(inner.map(|path| files(&path)).collect::<io::Result<Vec<_>>>()?.concat())
}

impl Source {
    /// The file as a source of `entry`, if its extension names a language.
    pub fn read(path: &Path, entry: &Path) -> Option<io::Result<Self>> {
        let language = match &*path.extension()?.to_string_lossy().to_lowercase() {
            "py" => Language::Python,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            "sh" => Language::Shell,
            "java" => Language::Java,
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            _ => return None,
        };
        let stem = path.file_stem()?.to_string_lossy().into_owned();
        let place = path.strip_prefix(entry).unwrap_or(path).to_string_lossy().to_lowercase();
        Some(fs::read(path).map(|bytes| {
            // Editors on Windows save Latin-1, in which each byte is its character's number.
            let text = String::from_utf8(bytes)
                .unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
            let text = text.trim_start_matches('\u{FEFF}').to_owned();
            Self { path: path.to_owned(), language, text, stem, place }
        }))
    }

    pub fn has_main(&self) -> bool {
        let is_whole = |before: &str| !before.ends_with(|it| is_in_name(it) || it == '.');
        let parts: Vec<_> = self.text.split("main").collect();
        parts
            .windows(2)
            .any(|around| is_whole(around[0]) && around[1].trim_start().starts_with('('))
    }

    /// Whether it is a test, or sets the project up.
    pub fn is_scaffolding(&self) -> bool {
        let is_telling = |word| matches!(word, "test" | "tests" | "spec" | "conftest" | "setup");
        self.place.split(|it: char| !it.is_alphanumeric()).any(is_telling)
            || self.text.contains("org.junit")
    }

    /// Whether another source takes this one in, by `import`, `require`, `#include` or `source`.
    pub fn is_imported(&self, all: &[Self]) -> bool {
        let name = name(&self.path);
        let imports = |line: &str| {
            let has = |word: &str| line.split(|it| !is_in_name(it)).any(|its| its == word);
            match self.language {
                Language::C | Language::Cpp => has("include") && line.contains(&name),
                Language::Shell => line.contains(&name),
                _ => (has("import") || has("require")) && has(&self.stem),
            }
        };
        let is_user = |it: &&Self| it.language == self.language && !it.is_scaffolding();
        all.iter().filter(is_user).any(|it| it.path != self.path && it.text.lines().any(imports))
    }
}

pub(super) fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// The source that starts the program, or why none is known to.
pub(super) fn start(all: &[Source]) -> Result<&Source, String> {
    let can_start = |source: &Source| match source.language {
        Language::Java | Language::C | Language::Cpp => source.has_main(),
        _ => !source.text.trim().is_empty(),
    };
    // Each sign counts only among the sources that the earlier ones leave, and only if one has it.
    let signs: [&dyn Fn(&Source) -> bool; 7] = [
        &can_start,
        &|source| source.language != Language::Shell,
        &|source| !source.is_scaffolding(),
        &|source| matches!(&*source.stem.to_lowercase(), "main" | "__main__" | "index"),
        &|source| !source.is_imported(all),
        &|source| source.text.contains("__main__"),
        &|source| source.stem.eq_ignore_ascii_case("hanoi"),
    ];
    let mut left: Vec<_> = all.iter().collect();
    for sign in signs {
        if left.iter().any(|source| sign(source)) {
            left.retain(|source| sign(source));
        }
    }
    let names = Vec::from_iter(left.iter().map(|source| name(&source.path))).join(", ");
    match left[..] {
        [source] => Ok(source),
        [] => Err("it holds no Python, JavaScript, shell, Java, C or C++ file".to_owned()),
        _ => {
            Err(format!("it is not clear which of {names} starts the program; name that one main"))
        }
    }
}
