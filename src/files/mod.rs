//! Bounded reads and atomic writes, behind one interface. Nothing here knows of the game.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(any(test, target_family = "wasm"))]
mod memory;
#[cfg(any(unix, windows))]
mod signals;
#[cfg(not(target_family = "wasm"))]
mod staged;
#[cfg(test)]
mod tests;

use std::fmt::Debug;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::{Disk, same_file, standard_input};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use memory::Memory;
#[cfg(any(unix, windows))]
pub(crate) use signals::{before_ending, defer_signals, end_if_signalled, is_signalled};
#[cfg(not(target_family = "wasm"))]
pub(crate) use staged::Staged;

/// The largest input, in bytes.
pub(crate) const MAX_INPUT: u64 = 128 << 20;

pub(crate) fn too_large() -> io::Error {
    let message = format!("it is larger than the limit of {} MiB", MAX_INPUT >> 20);
    io::Error::new(ErrorKind::FileTooLarge, message)
}

/// Reads all of `stream`. It fails as soon as that passes [`MAX_INPUT`], so it may be endless.
pub(crate) fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    stream.take(MAX_INPUT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_INPUT { Err(too_large()) } else { Ok(bytes) }
}

/// `shot.png` for 1, `shot-2.png` for 2.
pub(crate) fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The folders in `folder` that any of the sorted `files` lie in.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) fn folders_among<'a>(
    files: impl Iterator<Item = &'a PathBuf>,
    folder: &Path,
) -> Vec<PathBuf> {
    let above_files = files.flat_map(|path| path.ancestors().skip(1));
    let mut folders: Vec<PathBuf> =
        above_files.filter(|path| path.parent() == Some(folder)).map(Path::to_owned).collect();
    folders.dedup();
    folders
}

/// Files by their paths. A platform with no file system keeps them any way that it can.
pub(crate) trait Storage: Send + Sync + Debug {
    /// The whole file, unless it is larger than [`MAX_INPUT`].
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Begins a file that will replace `path`.
    fn create(&self, path: &Path) -> io::Result<Box<dyn PendingFile>>;

    /// Begins a file that will take the first free of the [`numbered`] names of
    /// `wanted`. Its folder is made if need be.
    fn create_fresh(&self, wanted: &Path) -> io::Result<Box<dyn PendingFile>>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Whether `folder` is no link and has no folder in it, so that its files are all there is to it.
    fn is_plain_folder(&self, folder: &Path) -> bool {
        self.list_folders(folder).is_empty()
    }

    /// Removes `folder` if nothing is left in it.
    fn remove_empty_folder(&self, _folder: &Path) {}

    /// The plain files in `folder` that are not hidden, by name. A missing folder has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Fails if `folder` is there, and [`Self::list`] cannot see into it.
    fn check_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// The folders in `folder`, chosen and sorted as by [`Self::list`].
    fn list_folders(&self, folder: &Path) -> Vec<PathBuf>;

    /// `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// Waits for the lock named `path`. Its folder is made if need be.
    fn lock(&self, path: &Path) -> io::Result<Lock>;

    /// The lock named `path`, unless it is held or cannot be made.
    fn try_lock(&self, path: &Path) -> Option<Lock>;

    /// A path to the same file that will still lead there at the next launch.
    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    /// Whether the file that was last written to `path` will still be there at the next launch.
    /// A browser whose storage is full or refused holds it only until the tab closes.
    fn lasts(&self, _path: &Path) -> bool {
        true
    }

    /// Fails unless it [`Self::lasts`].
    fn check_lasting(&self, path: &Path) -> io::Result<()> {
        let full = "the storage is full or refused, so it lasts only until the tab closes";
        if self.lasts(path) { Ok(()) } else { Err(io::Error::other(full)) }
    }

    /// Replaces `path`, or on any failure leaves it as it was.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.create(path)?;
        file.write_all(bytes)?;
        file.commit().map(drop)
    }

    /// Writes a file as [`Self::create_fresh`] names it, and gives that name.
    fn write_fresh(&self, wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut file = self.create_fresh(wanted)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// As [`Self::write_fresh`], for a file that the player has a copy of, and so need not be handed.
    fn keep_fresh(&self, wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        self.write_fresh(wanted, bytes)
    }

    /// The same for [`Self::write`].
    fn keep(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes)
    }
}

/// A file that is being written. Nobody sees it before it is committed, and dropping it leaves nothing.
pub(crate) trait PendingFile: Write + Send {
    /// Puts the file in its place, and says where that is.
    fn commit(self: Box<Self>) -> io::Result<PathBuf>;
}

/// Differs whenever a file has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub(crate) modified: SystemTime,
    pub(crate) size: u64,
}

/// Keeps other windows and jobs out, until it is dropped.
#[derive(Debug)]
#[must_use]
pub(crate) struct Lock {
    _guard: Box<dyn Debug + Send + Sync>,
}

impl Lock {
    /// Dropping `guard` must release the lock.
    pub(crate) fn new(guard: impl Debug + Send + Sync + 'static) -> Self {
        Self { _guard: Box::new(guard) }
    }
}
