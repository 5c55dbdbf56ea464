//! Lists the files in `assets/locales`, so that adding a language takes one file.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    let folder = |variable: &str| env::var_os(variable).map(PathBuf::from).unwrap_or_default();
    let locales = fs::read_dir(folder("CARGO_MANIFEST_DIR").join("assets").join("locales"))?;
    let mut files = locales.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();

    let entries: String = files
        .iter()
        .filter(|file| file.extension().is_some_and(|kind| kind == "ftl"))
        .filter_map(|file| Some((file.file_stem()?.to_str()?, file)))
        .map(|(tag, file)| format!("Language {{ tag: {tag:?}, source: include_str!({file:?}) }},"))
        .collect();
    fs::write(folder("OUT_DIR").join("languages.rs"), format!("&[{entries}]"))
}
