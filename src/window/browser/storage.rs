//! Files, where there is no file system. A file's folder decides what becomes of it.
//!
//! | Folder | Is kept | Is downloaded |
//! |---|---|---|
//! | `pictures` | Nowhere | Yes |
//! | `opened` | In memory | When it is saved |
//! | `levels` | In the browser's storage | When an editor saves it |
//! | Any other | In the browser's storage | No |
//!
//! Nothing is cached, so each tab reads what the others have written.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use macroquad::miniquad::date;

use super::bridge::{ask, ask_with, tell};
use super::messages::Request;
use crate::files::{Lock, Memory, PendingFile, Stamp, Storage, folders_among, numbered};

const PICTURES: &str = "pictures";
const OPENED: &str = "opened";
const LEVELS: &str = "levels";

/// Its clones share their files.
#[derive(Clone, Debug, Default)]
pub(super) struct BrowserStorage {
    opened: Memory,
}

/// A stored file. As text it is its time, a space, and a character for each byte. That is a stored
/// format, which players' browsers hold.
struct Entry {
    /// Milliseconds since 1970.
    written: u64,
    bytes: Vec<u8>,
}

impl Entry {
    fn get(path: &Path) -> Option<Self> {
        let text = ask::<Option<String>>(&Request::Get(&path.to_string_lossy())).ok()??;
        // What is not in this form is passed on as it is, to be set aside as damaged.
        Some(Self::parse(&text).unwrap_or_else(|| Self { written: 0, bytes: text.into_bytes() }))
    }

    fn parse(text: &str) -> Option<Self> {
        let (written, letters) = text.split_once(' ')?;
        let bytes = letters.chars().map(|letter| u8::try_from(letter).ok());
        Some(Self { written: written.parse().ok()?, bytes: bytes.collect::<Option<_>>()? })
    }

    fn set(path: &Path, bytes: &[u8]) -> io::Result<()> {
        // The stamp must change, however coarse the clock is.
        let least = Self::get(path).map_or(0, |old| old.written.saturating_add(1));
        let mut text = format!("{} ", least.max((date::now() * 1000.0) as u64));
        text.extend(bytes.iter().copied().map(char::from));
        ask(&Request::Set(&path.to_string_lossy(), &text)).map_err(io::Error::other)
    }
}

fn stored_paths() -> Vec<PathBuf> {
    let mut keys: Vec<String> = ask(&Request::Keys).unwrap_or_default();
    keys.sort();
    keys.into_iter().map(PathBuf::from).collect()
}

impl BrowserStorage {
    /// Takes in a file that the player has handed over, and says where it now is.
    pub(super) fn admit(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let name = Path::new(name).file_name().unwrap_or("file".as_ref());
        self.opened.write_fresh(&Path::new(OPENED).join(name), bytes)
    }

    fn free_name(&self, wanted: &Path) -> PathBuf {
        (1..usize::MAX)
            .map(|number| numbered(wanted, number))
            .find(|path| self.stamp(path).is_none())
            .expect("there are more names than files")
    }

    fn begin(&self, path: &Path, replaces: bool) -> io::Result<Box<dyn PendingFile>> {
        let path = path.to_owned();
        Ok(Box::new(BrowserFile { storage: self.clone(), path, replaces, bytes: Vec::new() }))
    }
}

impl Storage for BrowserStorage {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if path.starts_with(OPENED) {
            return self.opened.read(path);
        }
        Ok(Entry::get(path).ok_or(ErrorKind::NotFound)?.bytes)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn PendingFile>> {
        self.begin(path, true)
    }

    fn create_fresh(&self, wanted: &Path) -> io::Result<Box<dyn PendingFile>> {
        self.begin(wanted, false)
    }

    fn keep_fresh(&self, wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.free_name(wanted);
        Entry::set(&path, bytes).map(|()| path)
    }

    fn keep(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        Entry::set(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.starts_with(OPENED) {
            return self.opened.remove(path);
        }
        ask(&Request::Remove(&path.to_string_lossy())).map_err(io::Error::other)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        stored_paths().into_iter().filter(|path| path.parent() == Some(folder)).collect()
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        folders_among(stored_paths().iter(), folder)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        if path.starts_with(OPENED) {
            return self.opened.stamp(path);
        }
        let Entry { written, bytes } = Entry::get(path)?;
        let modified = UNIX_EPOCH.checked_add(Duration::from_millis(written))?;
        Some(Stamp { modified, size: bytes.len() as u64 })
    }

    fn lasts(&self, path: &Path) -> bool {
        ask(&Request::Lasts(&path.to_string_lossy())) == Ok(true)
    }

    /// A page cannot wait. It reads, changes and writes a file within one call, and a player is in
    /// one tab at a time.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Lock::new(()))
    }

    fn try_lock(&self, path: &Path) -> Option<Lock> {
        let name = path.to_string_lossy().into_owned();
        (ask(&Request::Lock(&name)) == Ok(true)).then(|| Lock::new(TabLock(name)))
    }
}

#[derive(Debug)]
struct TabLock(String);

impl Drop for TabLock {
    fn drop(&mut self) {
        tell(&Request::Unlock(&self.0));
    }
}

struct BrowserFile {
    storage: BrowserStorage,
    path: PathBuf,
    replaces: bool,
    bytes: Vec<u8>,
}

impl Write for BrowserFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.try_reserve(bytes.len())?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl PendingFile for BrowserFile {
    fn commit(self: Box<Self>) -> io::Result<PathBuf> {
        let Self { storage, path, replaces, bytes } = *self;
        let path = if replaces { path } else { storage.free_name(&path) };
        if path.starts_with(OPENED) {
            storage.opened.write(&path, &bytes)?;
        } else if !path.starts_with(PICTURES) {
            Entry::set(&path, &bytes)?;
        }
        if [PICTURES, OPENED, LEVELS].iter().any(|folder| path.starts_with(folder)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            ask_with::<()>(&Request::Download(&name), &bytes).map_err(io::Error::other)?;
        }
        Ok(path)
    }
}
