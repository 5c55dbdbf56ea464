//! The browser's store: one localStorage entry for each file.

use std::{any::Any, io};

use web_sys::Storage;

use super::Store;

pub struct LocalStorage;

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

/// Other pages of the same site share the storage.
fn key(name: &str) -> String {
    format!("towers-of-hanoi/{name}")
}

fn get(name: &str) -> Option<String> {
    storage()?.get_item(&key(name)).ok()?
}

fn refused() -> io::Error {
    io::Error::other("the browser's storage is blocked or full")
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        storage().and_then(|storage| storage.set_item(&key(name), text).ok()).ok_or_else(refused)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &get(name).ok_or_else(refused)?)?;
        storage().and_then(|storage| storage.remove_item(&key(name)).ok()).ok_or_else(refused)
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        Ok(get(name).is_some())
    }

    /// A save reads and writes without yielding, and localStorage offers no lock.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
