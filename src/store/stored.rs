//! The care that every stored file gets: it is changed under a lock, and never lost to damage.

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::files::{Lock, Storage};
use crate::format::Diagnostic;
use crate::text::{reason, shown_path, tr};

/// Sentences that the player should see.
pub(crate) type Notices = Vec<String>;

/// Why a stored file's contents cannot be used.
#[derive(Debug)]
pub(super) enum Fault {
    Damaged(String),
    /// It is sound, and a later release still wants it.
    Newer,
}

impl From<Diagnostic> for Fault {
    fn from(error: Diagnostic) -> Self {
        if error.is_newer() { Self::Newer } else { Self::Damaged(error.to_string()) }
    }
}

/// Reads a stored file. A damaged one is set aside and then counts as missing. An error means that
/// a file is there which must not be replaced.
pub(super) fn load<T>(
    storage: &dyn Storage,
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    notices: &mut Notices,
) -> io::Result<Option<T>> {
    let bytes = match storage.read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    match parse(&bytes) {
        Ok(value) => Ok(Some(value)),
        Err(Fault::Newer) => Err(io::Error::other(tr!("it is from a newer snakefield"))),
        Err(Fault::Damaged(cause)) => {
            let mut wanted = path.as_os_str().to_owned();
            wanted.push(".damaged");
            let aside = storage.write_fresh(Path::new(&wanted), &bytes)?;
            storage.remove(path)?;
            notices.push(tr!(
                "A damaged file was set aside as {path} ({cause}).",
                cause,
                path = shown_path(&aside)
            ));
            Ok(None)
        }
    }
}

/// As [`load`], where a file that cannot be read merely earns a notice.
pub(super) fn load_or_complain<T>(
    storage: &dyn Storage,
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    notices: &mut Notices,
) -> Option<T> {
    load(storage, path, parse, notices).unwrap_or_else(|error| {
        notices.push(not_read(path, &error));
        None
    })
}

/// Makes the folder of `path` and keeps other windows out of it until the result is dropped.
pub(super) fn lock_folder_of(storage: &dyn Storage, path: &Path) -> io::Result<Lock> {
    storage.lock(&path.with_file_name(".lock"))
}

/// The `.snake` files in `folder`, by name.
pub(super) fn snake_files(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    let mut paths = storage.list(folder);
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "snake"));
    paths
}

/// The same, with the one that was last written first.
pub(super) fn latest_first(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    let mut paths = snake_files(storage, folder);
    paths.sort_by_cached_key(|path| Reverse(storage.stamp(path).map(|stamp| stamp.modified)));
    paths
}

pub(super) fn not_read(path: &Path, error: &io::Error) -> String {
    tr!("Could not read {path}: {cause}.", path = shown_path(path), cause = reason(error))
}

pub(super) fn not_saved(path: &Path, error: &io::Error) -> String {
    tr!("Could not save {path}: {cause}.", path = shown_path(path), cause = reason(error))
}
