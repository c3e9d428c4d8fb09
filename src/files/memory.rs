//! Storage with no file system, for tests and for the files that a browser is handed.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use super::{Lock, PendingFile, Stamp, Storage, folders_among, numbered};

/// Its clones share their files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, (Vec<u8>, Stamp)>,
    locked: HashSet<PathBuf>,
    /// Stands in for a clock.
    commits: u64,
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn begin(&self, path: &Path, replaces: bool) -> Box<dyn PendingFile> {
        let path = path.to_owned();
        Box::new(MemoryFile { memory: self.clone(), path, replaces, bytes: Vec::new() })
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.contents().files.get(path).ok_or(ErrorKind::NotFound)?.0.clone())
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn PendingFile>> {
        Ok(self.begin(path, true))
    }

    fn create_fresh(&self, wanted: &Path) -> io::Result<Box<dyn PendingFile>> {
        Ok(self.begin(wanted, false))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let is_listed = |path: &&PathBuf| {
            path.parent() == Some(folder)
                && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
        };
        self.contents().files.keys().filter(is_listed).cloned().collect()
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        folders_among(self.contents().files.keys(), folder)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        Some(self.contents().files.get(path)?.1)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        loop {
            match self.try_lock(path) {
                Some(lock) => return Ok(lock),
                None => std::thread::yield_now(),
            }
        }
    }

    fn try_lock(&self, path: &Path) -> Option<Lock> {
        let is_free = self.contents().locked.insert(path.to_owned());
        is_free.then(|| Lock::new(MemoryLock { memory: self.clone(), path: path.to_owned() }))
    }
}

struct MemoryFile {
    memory: Memory,
    path: PathBuf,
    replaces: bool,
    bytes: Vec<u8>,
}

impl Write for MemoryFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl PendingFile for MemoryFile {
    fn commit(self: Box<Self>) -> io::Result<PathBuf> {
        let mut contents = self.memory.contents();
        let path = (1..usize::MAX)
            .map(|number| numbered(&self.path, number))
            .find(|path| self.replaces || !contents.files.contains_key(path))
            .expect("there are more names than files");
        contents.commits += 1;
        let modified = UNIX_EPOCH + Duration::from_secs(contents.commits);
        let stamp = Stamp { modified, size: self.bytes.len() as u64 };
        contents.files.insert(path.clone(), (self.bytes, stamp));
        Ok(path)
    }
}

#[derive(Debug)]
struct MemoryLock {
    memory: Memory,
    path: PathBuf,
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        self.memory.contents().locked.remove(&self.path);
    }
}
