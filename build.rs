//! Lists the languages, and gives the Windows binary its icon.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() && env::var_os("CARGO_FEATURE_GUI").is_some() {
        // A type check from another system has no resource compiler, and needs none.
        embed_windows_resources()
            .unwrap_or_else(|error| println!("cargo::warning=hanoi.exe gets no icon: {error}"));
    }
    list_languages()
}

fn embed_windows_resources() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/windows");
    winresource::WindowsResource::new()
        .set_icon("assets/windows/hanoi.ico")
        .set_manifest_file("assets/windows/hanoi.manifest")
        .set("FileDescription", "Towers of Hanoi")
        .set("ProductName", "Towers of Hanoi")
        .compile_for("hanoi")
}

/// Lists the files in `assets/locales`, so that adding a language takes one file.
fn list_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    let folder = |variable: &str| env::var_os(variable).map(PathBuf::from).unwrap_or_default();
    let locales = fs::read_dir(folder("CARGO_MANIFEST_DIR").join("assets").join("locales"))?;
    let mut files = locales.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();

    let entries: String = files
        .iter()
        .filter(|file| file.extension().is_some_and(|kind| kind == "ftl"))
        .filter_map(|file| file.file_stem()?.to_str())
        // The path is left to the compiler, since another checkout may reuse this output.
        .map(|tag| {
            let file =
                format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/{tag}.ftl")"#);
            format!("Language {{ tag: {tag:?}, source: include_str!({file}) }},")
        })
        .collect();
    fs::write(folder("OUT_DIR").join("languages.rs"), format!("&[{entries}]"))
}
