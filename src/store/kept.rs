//! The care that every stored file gets: it is changed under a lock, and never lost to damage.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::files;
use crate::format::Diagnostic;
use crate::text::shown_path;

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
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    notices: &mut Notices,
) -> io::Result<Option<T>> {
    let bytes = match files::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    match parse(&bytes) {
        Ok(value) => Ok(Some(value)),
        Err(Fault::Newer) => Err(io::Error::other("it is from a newer snakefield")),
        Err(Fault::Damaged(cause)) => {
            let mut wanted = path.as_os_str().to_owned();
            wanted.push(".damaged");
            let aside = files::write_fresh(Path::new(&wanted), |out| out.write_all(&bytes))?;
            fs::remove_file(path)?;
            notices
                .push(format!("A damaged file was set aside as {} ({cause}).", shown_path(&aside)));
            Ok(None)
        }
    }
}

/// Makes the folder of `path` and keeps other windows out of it until the result is dropped.
pub(super) fn lock_folder_of(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let lock = open_lock(&path.with_file_name(".lock"))?;
    // Where the file system has no locks, the write is still atomic, and better than none.
    _ = lock.lock();
    Ok(lock)
}

pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(path)
}

pub(super) fn complaint(verb: &str, path: &Path, error: &io::Error) -> String {
    format!("Could not {verb} {}: {}.", shown_path(path), files::reason(error))
}
