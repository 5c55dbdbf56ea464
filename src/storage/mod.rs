//! Keeping saves, records and settings, without ever losing what is already kept.
//!
//! [`Store`] is the one seam to the platform: a folder on the desktop, and localStorage in a
//! browser. The rules for damaged and newer files are here, above it.

mod as_text;
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;

use std::{any::Any, io};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use thiserror::Error;

pub(crate) use as_text::AsText;
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
pub use browser::LocalStorage;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;

/// No file that the game writes is larger.
pub const SIZE_LIMIT: usize = 16_000_000;

pub trait Store: Send + Sync {
    /// The file, or at least enough of it to show that it is over [`SIZE_LIMIT`].
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the file whole, or fails and leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn exists(&self, name: &str) -> io::Result<bool>;
    /// Keeps other copies of the game waiting until the guard is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
}

/// Something kept as one JSON file with a format version.
pub trait Document: Serialize + DeserializeOwned {
    const FILE: &str;
    /// What to call it in a message.
    const WHAT: &str;
    const FORMAT: u64;

    /// Takes in what is stored, just before replacing it.
    fn merge(&mut self, _stored: Self) {}
}

/// Something that the player should be told. It displays as that message.
#[derive(Debug, Error)]
pub enum Trouble {
    #[error("The {what} could not be read ({reason}). It is kept as {kept_as}.")]
    SetAside { what: &'static str, reason: String, kept_as: String },
    #[error("The {0} is from a newer version of the game. It is left untouched, and not saved to.")]
    Newer(&'static str),
    #[error("The {0} could not be opened ({1}).")]
    CannotOpen(&'static str, io::Error),
    #[error("The game cannot save ({0}). You can play on.")]
    CannotSave(io::Error),
}

#[derive(Serialize)]
struct Versioned<'a, D> {
    format: u64,
    #[serde(flatten)]
    document: &'a D,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

enum Contents<D> {
    Missing,
    Sound(D),
    Newer,
    Damaged(String),
}

/// `None` if nothing is stored yet.
pub fn load<D: Document>(store: &dyn Store) -> Result<Option<D>, Trouble> {
    let cannot_open = |error: io::Error| Trouble::CannotOpen(D::WHAT, error);
    let mut contents = inspect::<D>(store).map_err(cannot_open)?;
    // Only setting aside needs the lock, so a folder that is read-only still loads.
    let mut _guard = None;
    if matches!(contents, Contents::Damaged(_)) {
        _guard = Some(store.lock().map_err(cannot_open)?);
        contents = inspect(store).map_err(cannot_open)?;
    }
    match contents {
        Contents::Missing => Ok(None),
        Contents::Sound(document) => Ok(Some(document)),
        Contents::Newer => Err(Trouble::Newer(D::WHAT)),
        Contents::Damaged(reason) => Err(set_aside::<D>(store, reason).unwrap_or_else(cannot_open)),
    }
}

/// Saves, after looking again at what it would replace: that may have changed since it was
/// loaded. [`Trouble::SetAside`] is the one error after which the document is saved.
pub fn save<D: Document>(store: &dyn Store, mut document: D) -> Result<(), Trouble> {
    let _guard = store.lock().map_err(Trouble::CannotSave)?;
    let mut outcome = Ok(());
    match inspect::<D>(store).map_err(Trouble::CannotSave)? {
        Contents::Missing => {}
        Contents::Sound(stored) => document.merge(stored),
        Contents::Newer => return Err(Trouble::Newer(D::WHAT)),
        Contents::Damaged(reason) => {
            outcome = Err(set_aside::<D>(store, reason).map_err(Trouble::CannotSave)?)
        }
    }
    write(store, &document).map_err(Trouble::CannotSave)?;
    outcome
}

fn write<D: Document>(store: &dyn Store, document: &D) -> io::Result<()> {
    let text = serde_json::to_string_pretty(&Versioned { format: D::FORMAT, document })? + "\n";
    if text.len() > SIZE_LIMIT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    store.write(D::FILE, &text)
}

fn inspect<D: Document>(store: &dyn Store) -> io::Result<Contents<D>> {
    let Some(bytes) = store.read(D::FILE)? else { return Ok(Contents::Missing) };
    if bytes.len() > SIZE_LIMIT {
        return Ok(Contents::Damaged("it is over 16 MB".to_owned()));
    }
    // Some editors put a byte-order mark first.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let contents = serde_json::from_slice(bytes).and_then(|Version { format }| match format {
        0 => Ok(Contents::Damaged("there is no format 0".to_owned())),
        _ if format > D::FORMAT => Ok(Contents::Newer),
        _ => serde_json::from_slice(bytes).map(Contents::Sound),
    });
    // An error may quote the file at any length.
    Ok(contents.unwrap_or_else(|error| Contents::Damaged(format!("{:.120}", error.to_string()))))
}

fn set_aside<D: Document>(store: &dyn Store, reason: String) -> io::Result<Trouble> {
    let mut number: u64 = 1;
    loop {
        let kept_as = format!("{}.damaged-{number}", D::FILE);
        if !store.exists(&kept_as)? {
            store.rename(D::FILE, &kept_as)?;
            return Ok(Trouble::SetAside { what: D::WHAT, reason, kept_as });
        }
        number += 1;
    }
}
