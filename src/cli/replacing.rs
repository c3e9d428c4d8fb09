//! Which files a command may write over. Every output of every command is judged here.

use std::io;
use std::path::Path;

use crate::export::Format;
use crate::files::{Disk, Storage};
use crate::rules::Terrain;

/// Refuses a name that the user gave, if its file may be a person's work. `new` gives the bytes
/// that would be written, unless they are not known yet.
pub(super) fn check(path: &Path, new: impl FnOnce() -> Option<Vec<u8>>) -> io::Result<()> {
    if can_be_made_again(path) || loses_nothing(path, new) {
        return Ok(());
    }
    Err(io::Error::other(
        "it holds something else, so choose another name, or replace it with --force",
    ))
}

/// Whether nothing is at `path`, or the very bytes of `new`. A name that was made up needs this.
pub(super) fn loses_nothing(path: &Path, new: impl FnOnce() -> Option<Vec<u8>>) -> bool {
    path.symlink_metadata().is_err()
        || path.is_file() && Disk.read(path).is_ok_and(|old| new() == Some(old))
}

fn can_be_made_again(path: &Path) -> bool {
    // A link's own name says nothing of the file that would be written.
    let Some(file) = path.canonicalize().ok().filter(|file| file.is_file()) else { return true };
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map"))
        || Format::of_path(&file).is_some_and(Format::is_picture)
        || Disk.read(&file).is_ok_and(|bytes| bytes.is_empty() || is_map_with_snake(&bytes))
}

/// Whether a file is a printed map. Nobody draws a snake by hand, since a level's reader takes it
/// for floor.
fn is_map_with_snake(bytes: &[u8]) -> bool {
    let is_printed = |letter: u8| b"GSF".contains(&letter) || Terrain::of_letter(letter).is_some();
    let Ok(text) = str::from_utf8(bytes) else { return false };
    let width = text.lines().next().map(str::len);
    text.contains('S')
        && text.lines().all(|row| Some(row.len()) == width && row.bytes().all(is_printed))
}
