//! Storage in the file system.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, BufWriter, ErrorKind, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use super::staged::Staged;
use super::{Lock, MAX_INPUT, PendingFile, Stamp, Storage, read_stream, too_large};

const WRITE_BUFFER: usize = 1 << 16;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Disk;

fn entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| is_wanted(path))
        .collect();
    paths.sort();
    paths
}

impl Disk {
    /// Begins a file that will take the first free name of `wanted`, from the number `first` on.
    pub(crate) fn create_numbered(
        self,
        wanted: &Path,
        first: usize,
    ) -> io::Result<Box<dyn PendingFile>> {
        let (file, staged) = Staged::new_in(folder_of(wanted))?;
        Ok(DiskFile::boxed(file, wanted, Placement::Fresh { staged, first }))
    }
}

impl Storage for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_INPUT {
            return Err(too_large());
        }
        read_stream(file)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn PendingFile>> {
        let permissions = match fs::metadata(path) {
            // A device or a pipe has no old contents to protect, and must stay what it is.
            Ok(metadata) if !metadata.is_file() => {
                return Ok(DiskFile::boxed(File::create(path)?, path, Placement::Direct));
            }
            Ok(metadata) if metadata.permissions().readonly() => {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
            }
            Ok(metadata) => Some(metadata.permissions()),
            Err(_) => None,
        };
        // Renaming onto a link would replace the link, not the file that it names.
        let target = behind_links(path)?;
        let (file, staged) = Staged::new_in(folder_of(&target)).map_err(|error| {
            if target == path {
                return error;
            }
            io::Error::new(error.kind(), format!("it leads to {}: {error}", target.display()))
        })?;
        Ok(DiskFile::boxed(file, path, Placement::Replace { staged, target, permissions }))
    }

    fn create_fresh(&self, wanted: &Path) -> io::Result<Box<dyn PendingFile>> {
        fs::create_dir_all(folder_of(wanted))?;
        self.create_numbered(wanted, 1)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn is_plain_folder(&self, folder: &Path) -> bool {
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        !folder.is_symlink() && !entries.any(|entry| entry.path().is_dir())
    }

    fn remove_empty_folder(&self, folder: &Path) {
        _ = fs::remove_dir(folder);
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        entries(folder, Path::is_file)
    }

    fn check_folder(&self, folder: &Path) -> io::Result<()> {
        // The dot needs the right to enter it, as well as that to list it.
        match fs::read_dir(folder.join(".")) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        entries(folder, Path::is_dir)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = path.metadata().ok()?;
        Some(Stamp { modified: metadata.modified().ok()?, size: metadata.len() })
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        fs::create_dir_all(folder_of(path))?;
        let file = open_lock(path)?;
        // Where the file system has no locks, a write is still atomic, and better than none.
        _ = file.lock();
        Ok(Lock::new(file))
    }

    fn try_lock(&self, path: &Path) -> Option<Lock> {
        let file = open_lock(path).ok()?;
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (!is_held).then(|| Lock::new(file))
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }
}

struct DiskFile {
    /// This field comes first, so that the file is closed before a staged one is removed.
    out: BufWriter<File>,
    path: PathBuf,
    placement: Placement,
}

/// How a finished file gets to its path.
enum Placement {
    /// It was written there.
    Direct,
    Replace {
        staged: Staged,
        target: PathBuf,
        permissions: Option<Permissions>,
    },
    Fresh {
        staged: Staged,
        first: usize,
    },
}

impl DiskFile {
    fn boxed(file: File, path: &Path, placement: Placement) -> Box<dyn PendingFile> {
        let out = BufWriter::with_capacity(WRITE_BUFFER, file);
        Box::new(Self { out, path: path.to_owned(), placement })
    }
}

impl Write for DiskFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl PendingFile for DiskFile {
    fn commit(self: Box<Self>) -> io::Result<PathBuf> {
        let Self { out, path, placement } = *self;
        let file = out.into_inner().map_err(IntoInnerError::into_error)?;
        match placement {
            Placement::Direct => Ok(path),
            Placement::Replace { staged, target, permissions } => {
                file.sync_all()?;
                if let Some(permissions) = permissions {
                    file.set_permissions(permissions)?;
                }
                staged.replace(&target)?;
                Ok(path)
            }
            Placement::Fresh { staged, first } => {
                file.sync_all()?;
                staged.place_fresh(&path, first)
            }
        }
    }
}

/// Where `path` leads, whether or not a file is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

fn open_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether writing to one path would replace what the other names.
pub(crate) fn same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(a), Ok(b)) if a == b)
}

/// A path to the file that standard input comes from, if it is one.
#[cfg(not(windows))]
pub(crate) fn standard_input() -> Option<&'static Path> {
    Some(Path::new("/dev/stdin"))
}

/// A path to the file that standard input comes from, if it is one.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot name an open file")]
pub(crate) fn standard_input() -> Option<&'static Path> {
    use std::os::windows::{ffi::OsStringExt, io::AsRawHandle};
    use windows_sys::Win32::Storage::FileSystem::{
        FILE_TYPE_DISK, GetFileType, GetFinalPathNameByHandleW,
    };

    static PATH: std::sync::LazyLock<Option<PathBuf>> = std::sync::LazyLock::new(|| {
        let handle = io::stdin().as_raw_handle();
        let mut name = vec![0; 1 << 15];
        // SAFETY: any handle may be asked about, and the buffer is as long as is stated.
        let length = unsafe {
            // Asking a pipe for its name can wait for ever.
            (GetFileType(handle) == FILE_TYPE_DISK).then(|| {
                GetFinalPathNameByHandleW(handle, name.as_mut_ptr(), name.len() as u32, 0)
            })?
        };
        let name = name.get(..length as usize).filter(|name| !name.is_empty())?;
        Some(std::ffi::OsString::from_wide(name).into())
    });
    PATH.as_deref()
}
