//! Bounded reads and atomic writes. Nothing here knows of the game.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The largest input, in bytes.
pub(crate) const MAX_INPUT: u64 = 128 << 20;
/// How much of a stream is held in memory before its length is known.
const HELD_UNSEEN: u64 = 4 << 20;

pub(crate) fn too_large() -> io::Error {
    let message = format!("it is larger than the limit of {} MiB", MAX_INPUT >> 20);
    io::Error::new(ErrorKind::FileTooLarge, message)
}

/// Why an operation failed, without the operating system's error number.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    crate::text::printable(words)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return read_stream(file);
    }
    if metadata.len() > MAX_INPUT {
        return Err(too_large());
    }
    let mut bytes: Vec<u8> = Vec::with_capacity(metadata.len() as usize);
    read_rest(file, &mut bytes)?;
    Ok(bytes)
}

/// Reads a stream of unknown length. A long one waits on disk, so an endless one costs no memory.
pub(crate) fn read_stream(mut stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    if (stream.by_ref().take(HELD_UNSEEN).read_to_end(&mut bytes)? as u64) < HELD_UNSEEN {
        return Ok(bytes);
    }
    let Ok(mut spool) = tempfile::tempfile() else {
        read_rest(stream, &mut bytes)?;
        return Ok(bytes);
    };
    let room = MAX_INPUT - HELD_UNSEEN;
    let spooled = io::copy(&mut stream.take(room + 1), &mut spool)?;
    if spooled > room {
        return Err(too_large());
    }
    spool.rewind()?;
    bytes.reserve_exact(spooled as usize);
    read_rest(spool, &mut bytes)?;
    Ok(bytes)
}

fn read_rest(stream: impl Read, bytes: &mut Vec<u8>) -> io::Result<()> {
    stream.take(MAX_INPUT + 1 - bytes.len() as u64).read_to_end(bytes)?;
    if bytes.len() as u64 > MAX_INPUT { Err(too_large()) } else { Ok(()) }
}

/// Replaces `path` with what `fill` writes, or on any failure leaves it as it was.
pub(crate) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Renaming onto a link would replace the link, not the file that it names.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    match &existing {
        // A device or a pipe has no old contents to protect, and must stay what it is.
        Some(metadata) if !metadata.is_file() => return fill_buffered(&File::create(path)?, fill),
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => (),
    }
    let staged = stage(folder_of(&target), fill)?;
    if let Some(metadata) = existing {
        staged.as_file().set_permissions(metadata.permissions())?;
    }
    staged.persist(&target).map(drop).map_err(|failure| failure.error)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |out| out.write_all(bytes))
}

/// Writes to `wanted`, or to the first free of its numbered names, making its folder if need be.
pub(crate) fn write_fresh(
    wanted: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder_of(wanted))?;
    let mut staged = stage(folder_of(wanted), fill)?;
    let mut number = 1;
    loop {
        let path = numbered(wanted, number);
        match staged.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => staged = taken.file,
            Err(failure) => return Err(failure.error),
        }
        number += 1;
    }
}

/// A hidden file in `folder`, filled and on the disk. It is removed if it is dropped.
fn stage(
    folder: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // Made by `File`, so that it gets a new file's usual permissions and errors name no staging path.
    let staged = tempfile::Builder::new()
        .prefix(".snakefield-")
        .suffix(".part")
        .make_in(folder, |path| File::create_new(path))?;
    fill_buffered(staged.as_file(), fill)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

fn fill_buffered(
    file: &File,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    fill(&mut out)?;
    out.flush()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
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

/// Whether writing to one path would replace what the other names.
pub(crate) fn same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(a), Ok(b)) if a == b)
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use super::{MAX_INPUT, read, read_stream, write, write_fresh, write_with};

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write(&path, b"good").unwrap();
        let failed = write_with(&path, |out| {
            out.write_all(&[0; 1 << 20])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(read(&path).unwrap(), b"good");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_fresh_name_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let wanted = folder.path().join("new/shot.png");
        let paths =
            [b"1", b"2"].map(|bytes| write_fresh(&wanted, |out| out.write_all(bytes)).unwrap());
        assert_eq!(paths[1], folder.path().join("new/shot-2.png"));
        assert_eq!(read(&paths[0]).unwrap(), b"1");
    }

    #[test]
    fn the_input_limit_is_inclusive() {
        assert_eq!(read_stream(io::repeat(1).take(MAX_INPUT)).unwrap().len() as u64, MAX_INPUT);
        assert_eq!(read_stream(io::repeat(1)).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }
}
