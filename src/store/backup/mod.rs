//! All that the player has as one file, and merging such a file in.

mod archive;
mod restore;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(crate) use archive::{BackupError, is_archive};
pub(crate) use restore::{Restored, restore};

use super::{Home, stored};
use crate::text::{reason, shown_path};
use archive::Entry;

/// What a backup holds. Drafts are left out, since each is tied to a file of this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Bests,
    Unfinished,
    Paused,
    Levels,
    Themes,
    TripDays,
    Settings,
}

impl Part {
    const ALL: [Self; 7] = [
        Self::Bests,
        Self::Unfinished,
        Self::Paused,
        Self::Levels,
        Self::Themes,
        Self::TripDays,
        Self::Settings,
    ];

    /// Its folder or its file.
    fn place(self, home: &Home) -> PathBuf {
        match self {
            Self::Bests => home.bests(),
            Self::Unfinished => home.unfinished(),
            Self::Paused => home.paused(),
            Self::Levels => home.levels(),
            Self::Themes => home.themes(),
            Self::TripDays => home.trip_days(),
            Self::Settings => home.settings(),
        }
    }

    fn is_folder(self) -> bool {
        !matches!(self, Self::TripDays | Self::Settings)
    }

    /// In a backup it has the name that it has at home.
    fn name(self, home: &Home) -> String {
        self.place(home).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The name of one of its files in a backup, which for a level in a pack begins with the folder.
    fn name_of(self, path: &Path, home: &Home) -> String {
        let own = path.file_name().unwrap_or_default().to_string_lossy();
        match path.parent().filter(|&folder| self == Self::Levels && folder != home.levels()) {
            Some(pack) => {
                format!("{}/{own}", pack.file_name().unwrap_or_default().to_string_lossy())
            }
            None => own.into_owned(),
        }
    }

    fn of(entry: &Entry, home: &Home) -> Option<Self> {
        Self::ALL.into_iter().find(|part| match part.is_folder() {
            true => entry.folder == part.name(home),
            false => entry.path() == part.name(home),
        })
    }

    /// Its own, and those of the packs in it.
    fn folders(self, home: &Home) -> Vec<PathBuf> {
        let place = self.place(home);
        match self {
            Self::Levels => [vec![place.clone()], home.storage().list_folders(&place)].concat(),
            _ => Vec::from_iter(self.is_folder().then_some(place)),
        }
    }

    fn files(self, home: &Home) -> Vec<PathBuf> {
        let (storage, place) = (home.storage(), self.place(home));
        match self {
            // They are restored in this order, which keeps the latest the latest.
            Self::Bests | Self::Unfinished | Self::Paused => {
                stored::latest_first(storage, &place).into_iter().rev().collect()
            }
            Self::Levels | Self::Themes => {
                self.folders(home).iter().flat_map(|folder| storage.list(folder)).collect()
            }
            Self::TripDays | Self::Settings => vec![place],
        }
    }
}

/// The bytes of a backup, and how many files it holds. One that would lack a file is not made.
pub(crate) fn backup(home: &Home) -> Result<(Vec<u8>, usize), BackupError> {
    let mut entries: Vec<Entry> = Vec::new();
    for part in Part::ALL {
        let folder = if part.is_folder() { part.name(home) } else { String::new() };
        for place in part.folders(home) {
            home.storage().check_folder(&place).map_err(|error| unreadable(&place, &error))?;
        }
        for path in part.files(home) {
            let name = part.name_of(&path, home);
            match home.storage().read(&path) {
                Ok(bytes) => entries.push(Entry { folder: folder.clone(), name, bytes }),
                Err(error) if error.kind() == ErrorKind::NotFound => (),
                Err(error) => return Err(unreadable(&path, &error)),
            }
        }
    }
    Ok((archive::pack(&entries)?, entries.len()))
}

fn unreadable(path: &Path, error: &io::Error) -> BackupError {
    BackupError::Unreadable(format!("{} cannot be read: {}", shown_path(path), reason(error)))
}
