//! The browser's store: one localStorage entry for each file.

use std::any::Any;
use std::io::{self, ErrorKind};

use web_sys::Storage;

use super::Store;

pub struct LocalStorage;

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    Ok(storage.ok_or(ErrorKind::Unsupported)?)
}

/// Other pages of the same site share the storage.
fn key(name: &str) -> String {
    format!("towers-of-hanoi/{name}")
}

fn get(name: &str) -> Option<String> {
    storage().ok()?.get_item(&key(name)).ok()?
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        storage()?.set_item(&key(name), text).map_err(|_| ErrorKind::QuotaExceeded.into())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &get(name).ok_or(ErrorKind::Unsupported)?)?;
        storage()?.remove_item(&key(name)).map_err(|_| ErrorKind::Unsupported.into())
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        Ok(get(name).is_some())
    }

    /// A save reads and writes without yielding, and localStorage offers no lock.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
