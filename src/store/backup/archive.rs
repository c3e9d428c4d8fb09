//! A backup as a zip file: which entries it has, and what makes one unfit to read.

use std::io::{self, Cursor, Read, Write};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::MAX_INPUT;
use crate::store::target::fingerprint;
use crate::text::{grouped, printable, quoted, toml_format, tr};

/// The entry that tells a backup from any other zip file.
const MARKER: &str = "snakefield-backup.toml";
const SEAL: &str = "snakefield names ";
const VERSION: i64 = 1;
const MOST_ENTRIES: usize = 50_000;
/// Windows has tools that write the second.
pub(super) const SEPARATORS: [char; 2] = ['/', '\\'];

#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("{}", tr!("it is not a backup of snakefield's"))]
    Foreign,
    #[error("{}", tr!("it is damaged or cut short, so copy it again"))]
    Damaged,
    #[error("{}", tr!("it has a password, or is packed in an unusual way"))]
    Unsupported,
    #[error("{}", tr!("it holds several backups, so restore each on its own"))]
    Several,
    #[error("{}", tr!("it is from a newer snakefield"))]
    Newer,
    #[error("it holds more than the limit of {} MiB or {} files", MAX_INPUT >> 20, grouped(MOST_ENTRIES as u64))]
    TooLarge,
    #[error("its entry {} leads outside your folders", quoted(.0))]
    Escapes(String),
    /// A whole phrase.
    #[error("{0}")]
    Unreadable(String),
}

impl From<ZipError> for BackupError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                Self::Unsupported
            }
            _ => Self::Damaged,
        }
    }
}

#[derive(Debug)]
pub(super) struct Entry {
    /// Empty at the top of the backup.
    pub(super) folder: String,
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Entry {
    pub(super) fn path(&self) -> String {
        match &*self.folder {
            "" => self.name.clone(),
            folder => format!("{folder}/{}", self.name),
        }
    }
}

/// Whether `bytes` begin as every zip file does, and no level can.
pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// It refuses what [`unpack`] would.
pub(super) fn pack(entries: &[Entry]) -> Result<Vec<u8>, BackupError> {
    let marker = format!("format = {VERSION}\n");
    let size = marker.len() + entries.iter().map(|entry| entry.bytes.len()).sum::<usize>();
    if entries.len() >= MOST_ENTRIES || size as u64 > MAX_INPUT {
        return Err(BackupError::TooLarge);
    }
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(seal(entries.iter().map(Entry::path)))?;
        let files = entries.iter().map(|entry| (entry.path(), &entry.bytes[..]));
        for (path, bytes) in [(MARKER.to_owned(), marker.as_bytes())].into_iter().chain(files) {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    let packed = write().map_err(|error| BackupError::Unreadable(printable(&error.to_string())))?;
    if packed.len() as u64 > MAX_INPUT { Err(BackupError::TooLarge) } else { Ok(packed) }
}

/// Every file of a backup, each read whole and checked. One that was unpacked and packed again may
/// have them in a folder, among hidden files.
pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<Entry>, BackupError> {
    if !is_archive(bytes) {
        return Err(BackupError::Foreign);
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    if zip.len() > MOST_ENTRIES {
        return Err(BackupError::TooLarge);
    }
    let paths: Vec<String> = zip.file_names().map(str::to_owned).collect();
    let is_marker = |path: &&String| path.rsplit(SEPARATORS).next() == Some(MARKER);
    let root = match paths.iter().filter(is_marker).collect::<Vec<_>>()[..] {
        [] => return Err(BackupError::Foreign),
        [marker] => marker.trim_end_matches(MARKER),
        _ => return Err(BackupError::Several),
    };
    let others = paths.iter().filter(|path| !is_marker(path)).cloned();
    if zip.comment().starts_with(SEAL.as_bytes()) && zip.comment() != seal(others).as_bytes() {
        return Err(BackupError::Damaged);
    }
    if let Some(path) = paths.iter().find(|path| escapes(path)) {
        return Err(BackupError::Escapes(path.clone()));
    }

    let mut room = MAX_INPUT;
    let mut entries: Vec<Entry> = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let Some(path) = path.strip_prefix(root) else { continue };
        let mut file = zip.by_index(index)?;
        if !file.is_file() || path.split(SEPARATORS).any(is_hidden) {
            continue;
        }
        // The size that an entry states may be a lie, so the bytes are counted too.
        if file.size() > room {
            return Err(BackupError::TooLarge);
        }
        let mut bytes: Vec<u8> = Vec::new();
        file.by_ref().take(room + 1).read_to_end(&mut bytes).map_err(|_| BackupError::Damaged)?;
        room = room.checked_sub(bytes.len() as u64).ok_or(BackupError::TooLarge)?;
        if path == MARKER {
            check_version(&bytes)?;
        } else {
            let (folder, name) = path.split_once(SEPARATORS).unwrap_or(("", path));
            entries.push(Entry { folder: folder.to_owned(), name: name.to_owned(), bytes });
        }
    }
    Ok(entries)
}

/// A zip file checks what is in each entry, but not their names, nor that all of them are there.
/// This goes in its comment, which a backup that is packed again by hand no longer has.
fn seal(paths: impl Iterator<Item = String>) -> String {
    let names: String = paths.map(|path| path + "\n").collect();
    format!("{SEAL}{:x}", fingerprint(names.as_bytes()))
}

/// Windows hides the last two by other means than their names.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || ["Thumbs.db", "desktop.ini"].contains(&name)
}

fn escapes(path: &str) -> bool {
    path.starts_with(SEPARATORS) || path.split(SEPARATORS).any(|part| part == "..")
}

fn check_version(marker: &[u8]) -> Result<(), BackupError> {
    match toml_format(&String::from_utf8_lossy(marker)) {
        Some(VERSION) => Ok(()),
        Some(format) if format > VERSION => Err(BackupError::Newer),
        _ => Err(BackupError::Damaged),
    }
}
