//! Hidden files that are being written, which neither an error nor Ctrl+C leaves behind.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::TempPath;

use super::numbered;

type Unfinished = MutexGuard<'static, Vec<PathBuf>>;

/// Every staged file. Each is made and placed under this lock, so a signal sees all or none of that.
fn unfinished() -> Unfinished {
    static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While the result is held, no other file can be begun.
#[cfg(any(unix, windows))]
fn remove_all() -> Unfinished {
    let paths = unfinished();
    paths.iter().for_each(|path| _ = fs::remove_file(path));
    paths
}

/// The name of a hidden file. Dropping it removes the file.
pub(crate) struct Staged {
    /// This field comes first, so that the file is gone before it is struck off the list.
    path: TempPath,
    _listing: Listing,
}

struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}

impl Staged {
    pub(crate) fn new_in(folder: &Path) -> io::Result<(File, Self)> {
        #[cfg(any(unix, windows))]
        {
            static WATCHING: Once = Once::new();
            WATCHING.call_once(|| super::signals::before_ending(remove_all));
        }
        let mut paths = unfinished();
        // Made by `File`, so that it gets a new file's usual permissions and errors name no staging path.
        let (file, path) = tempfile::Builder::new()
            .prefix(".snakefield-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        paths.push(path.to_path_buf());
        Ok((file, Self { _listing: Listing(path.to_path_buf()), path }))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn replace(self, target: &Path) -> io::Result<()> {
        let _held = unfinished();
        self.path.persist(target).map_err(|failure| failure.error)
    }

    /// Gives it the first free of the numbered names of `wanted`, from `first` on.
    pub(super) fn place_fresh(self, wanted: &Path, first: usize) -> io::Result<PathBuf> {
        let _held = unfinished();
        let mut staged = self.path;
        let mut number = first;
        loop {
            let path = numbered(wanted, number);
            match staged.persist_noclobber(&path) {
                Ok(()) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => staged = taken.path,
                Err(failure) => return Err(failure.error),
            }
            number += 1;
        }
    }
}
