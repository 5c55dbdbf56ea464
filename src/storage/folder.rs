//! The desktop's store: files in one folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{any::Any, thread, time::Duration};

use atomic_write_file::AtomicWriteFile;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{SIZE_LIMIT, Store};

/// A copy of the game that hangs while it holds the lock must not hang the others for good.
const LOCK_TRIES: u32 = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub struct Folder(Option<PathBuf>);

impl Folder {
    /// The chosen folder, or else the platform's. It is made at the first write.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let platforms = || Some(choose_native_strategy().ok()?.data_dir().join("towers-of-hanoi"));
        Self(chosen.filter(|path| !path.as_os_str().is_empty()).or_else(platforms))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or(ErrorKind::NotFound)?.join(name))
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name)?;
        match fs::metadata(&path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
            // Opening a pipe would wait for ever. As an empty file it is set aside.
            Ok(metadata) if !metadata.is_file() => Ok(Some(Vec::new())),
            Ok(_) => {
                let mut bytes = Vec::new();
                File::open(path)?.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        replace(&self.path(name)?, text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path(name)?, self.path(new_name)?)
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        self.path(name)?.try_exists()
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.path("")?)?;
        let file =
            File::options().create(true).append(true).read(true).open(self.path(".lock")?)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // Some network folders have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }
}

/// Writes a file that the player has named. If that fails, an older one there is left whole.
pub fn write_file(path: &Path, text: &str) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        // A link, a pipe or a device is written through, and not replaced.
        Ok(found) if !found.is_file() => fs::write(path, text),
        _ => replace(path, text),
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
