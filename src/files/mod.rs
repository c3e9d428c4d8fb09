//! Bounded reads and atomic writes, behind one interface. Nothing here knows of the game.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(any(test, target_family = "wasm"))]
mod memory;
#[cfg(any(unix, windows))]
mod signals;
#[cfg(not(target_family = "wasm"))]
mod staged;
mod storage;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::{Disk, same_file, standard_input};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use memory::Memory;
#[cfg(any(unix, windows))]
pub(crate) use signals::{before_ending, defer_signals, end_if_signalled, is_signalled};
#[cfg(not(target_family = "wasm"))]
pub(crate) use staged::Staged;
pub(crate) use storage::{Lock, PendingFile, Stamp, Storage};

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
