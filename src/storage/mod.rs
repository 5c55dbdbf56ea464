//! Keeping saves, records and settings, without ever losing what is already kept.
//!
//! [`Store`] is the one seam to the platform: a folder on the desktop, and localStorage in a
//! browser. The rules for damaged and newer files are here, above it. Nothing is written but by
//! [`update`], which edits what is stored at that moment.

pub(crate) mod as_milliseconds;
pub(crate) mod as_text;
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod trouble;

use std::{any::Any, io};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

pub(crate) use self::{as_milliseconds::milliseconds, as_text::AsText};
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
pub use browser::LocalStorage;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, write_file};
pub use trouble::{Cause, Subject, Trouble};

/// The format that every file is written in. All earlier ones are read.
pub const FORMAT: u64 = 3;

/// No file that the game writes is larger.
pub const SIZE_LIMIT: usize = 16_000_000;

/// An error's kind decides the [`Cause`] that the player is given.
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

pub type Fields = Map<String, Value>;

/// Something kept as one JSON file with a format version.
pub trait Document: Serialize + Clone + Default {
    const FILE: &str;
    const SUBJECT: Subject;

    /// Reads a file of any format up to [`FORMAT`], or gives `None` if none of it is usable.
    /// A part that is damaged is left out, and noted in `salvage`.
    fn read(format: u64, fields: Fields, salvage: &mut Salvage) -> Option<Self>;
}

/// Notes whether reading a file left any part of it out.
#[derive(Default)]
pub struct Salvage {
    pub(crate) has_losses: bool,
}

impl Salvage {
    pub(crate) fn keep<T, E>(&mut self, part: Result<T, E>) -> Option<T> {
        self.has_losses |= part.is_err();
        part.ok()
    }

    /// The sound items of a field, if it is a list.
    pub(crate) fn list<T: DeserializeOwned>(&mut self, field: Option<Value>) -> Option<Vec<T>> {
        let Value::Array(items) = field? else { return None };
        Some(items.into_iter().filter_map(|item| self.keep(serde_json::from_value(item))).collect())
    }
}

#[derive(Serialize)]
struct Versioned<'a, D> {
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    format: u64,
    #[serde(flatten)]
    document: &'a D,
}

enum Contents<D> {
    Missing,
    Sound(D),
    /// What could be read, and the text that it was read from.
    Salvaged(D, String),
    Damaged,
    Newer,
}

/// What is stored, if anything usable is. A damaged file is put right, and `troubles` says so.
pub fn load<D: Document>(store: &dyn Store, troubles: &mut Vec<Trouble>) -> Option<D> {
    // Only putting right needs the lock, so a folder that is read-only still loads.
    let (trouble, salvaged) = match inspect::<D>(store) {
        Ok(Contents::Missing) => return None,
        Ok(Contents::Sound(document)) => return Some(document),
        Ok(Contents::Newer) => (Trouble::Newer(D::SUBJECT), None),
        Ok(Contents::Salvaged(document, _)) => match update(store, &document, troubles, |_| {}) {
            Ok(repaired) => return Some(repaired),
            Err(trouble) => (trouble, Some(document)),
        },
        Ok(Contents::Damaged) => {
            match store.lock().and_then(|_guard| take_stock(store, troubles)) {
                Ok(Contents::Sound(document) | Contents::Salvaged(document, _)) => {
                    return Some(document);
                }
                Ok(_) => return None,
                Err(error) => (Trouble::CannotOpen(D::SUBJECT, error.into()), None),
            }
        }
        Err(error) => (Trouble::CannotOpen(D::SUBJECT, error.into()), None),
    };
    troubles.push(trouble);
    salvaged
}

/// What can be read just now. It never waits for another copy, and changes nothing.
pub fn peek<D: Document>(store: &dyn Store) -> Option<D> {
    match inspect(store).ok()? {
        Contents::Sound(document) | Contents::Salvaged(document, _) => Some(document),
        Contents::Missing | Contents::Damaged | Contents::Newer => None,
    }
}

/// Edits what is stored now, under the lock, and gives the document as it was written.
/// Where nothing usable is stored, the edit is made to `fallback`.
///
/// The error is why nothing was written. Damage found on the way is added to `troubles`.
pub fn update<D: Document>(
    store: &dyn Store,
    fallback: &D,
    troubles: &mut Vec<Trouble>,
    edit: impl FnOnce(&mut D),
) -> Result<D, Trouble> {
    let cannot_save = |error: io::Error| Trouble::CannotSave(D::SUBJECT, error.into());
    let _guard = store.lock().map_err(cannot_save)?;
    let mut document = match take_stock(store, troubles).map_err(cannot_save)? {
        Contents::Sound(document) | Contents::Salvaged(document, _) => document,
        Contents::Missing | Contents::Damaged => fallback.clone(),
        Contents::Newer => return Err(Trouble::Newer(D::SUBJECT)),
    };
    edit(&mut document);
    file_text(None, &document).and_then(|text| store.write(D::FILE, &text)).map_err(cannot_save)?;
    Ok(document)
}

/// Inspects a file under the lock, and keeps a damaged one under another name.
fn take_stock<D: Document>(
    store: &dyn Store,
    troubles: &mut Vec<Trouble>,
) -> io::Result<Contents<D>> {
    let contents = inspect(store)?;
    match &contents {
        Contents::Damaged => {
            let kept_as = free_name(store, D::FILE)?;
            store.rename(D::FILE, &kept_as)?;
            troubles.push(Trouble::SetAside { what: D::SUBJECT, kept_as });
        }
        // A copy, so that there is no moment at which the sound parts are not in their place.
        Contents::Salvaged(document, text) => {
            let kept_as = free_name(store, D::FILE)?;
            store.write(&kept_as, text)?;
            store.write(D::FILE, &file_text(None, document)?)?;
            troubles.push(Trouble::Repaired { what: D::SUBJECT, kept_as });
        }
        Contents::Missing | Contents::Sound(_) | Contents::Newer => {}
    }
    Ok(contents)
}

/// A file in today's format, unless it would be too large to read back.
pub(crate) fn file_text(kind: Option<&str>, document: &impl Serialize) -> io::Result<String> {
    let text = serde_json::to_string_pretty(&Versioned { kind, format: FORMAT, document })? + "\n";
    if text.len() > SIZE_LIMIT { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(text) }
}

fn inspect<D: Document>(store: &dyn Store) -> io::Result<Contents<D>> {
    let Some(bytes) = store.read(D::FILE)? else { return Ok(Contents::Missing) };
    Ok(parse(bytes).unwrap_or(Contents::Damaged))
}

fn parse<D: Document>(bytes: Vec<u8>) -> Option<Contents<D>> {
    let text = String::from_utf8(bytes).ok().filter(|text| text.len() <= SIZE_LIMIT)?;
    // Some editors put a byte-order mark first.
    let mut fields: Fields = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    let format = fields.remove("format")?.as_u64().filter(|&format| format > 0)?;
    if format > FORMAT {
        return Some(Contents::Newer);
    }
    let mut salvage = Salvage::default();
    let document = D::read(format, fields, &mut salvage)?;
    Some(match salvage.has_losses {
        true => Contents::Salvaged(document, text),
        false => Contents::Sound(document),
    })
}

fn free_name(store: &dyn Store, file: &str) -> io::Result<String> {
    let mut number: u64 = 1;
    loop {
        let name = format!("{file}.damaged-{number}");
        if !store.exists(&name)? {
            return Ok(name);
        }
        number += 1;
    }
}
