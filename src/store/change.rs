//! A change to the player's level files, noted step by step so that it can be taken back.

use std::io;
use std::path::{Path, PathBuf};

use super::Home;

#[derive(Debug)]
pub(crate) struct Change {
    home: Home,
    steps: Vec<FileStep>,
    /// Whether it undid another, all but for a file that had been edited since.
    pub(crate) has_spared_a_file: bool,
}

/// `None` is no file.
#[derive(Debug)]
struct FileStep {
    path: PathBuf,
    before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
}

impl Change {
    pub(super) fn new(home: &Home) -> Self {
        Self { home: home.clone(), steps: Vec::new(), has_spared_a_file: false }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Writes a new file under the first free name of `wanted`, and gives that name.
    pub(super) fn add(&mut self, wanted: &Path, bytes: Vec<u8>) -> io::Result<PathBuf> {
        let storage = self.home.storage();
        let path = storage.keep_fresh(wanted, &bytes)?;
        self.steps.push(FileStep { path: path.clone(), before: None, after: Some(bytes) });
        storage.check_lasting(&path).map(|()| path)
    }

    pub(super) fn write(&mut self, path: &Path, bytes: Vec<u8>) -> io::Result<()> {
        let storage = self.home.storage();
        if storage.stamp(path).is_none() {
            return self.add(path, bytes).map(drop);
        }
        let before = storage.read(path)?;
        storage.keep(path, &bytes)?;
        self.steps.push(FileStep { path: path.into(), before: Some(before), after: Some(bytes) });
        storage.check_lasting(path)
    }

    pub(super) fn remove(&mut self, path: &Path) -> io::Result<()> {
        let storage = self.home.storage();
        let before = storage.read(path)?;
        storage.remove(path)?;
        self.steps.push(FileStep { path: path.into(), before: Some(before), after: None });
        // An empty folder would be listed as a pack.
        if let Some(folder) = path.parent().filter(|&folder| folder != self.home.levels()) {
            storage.remove_empty_folder(folder);
        }
        Ok(())
    }

    /// Returns the change that does it again. A file that has been edited since is left as it is.
    pub(crate) fn undo(self) -> io::Result<Self> {
        let mut redo = Self::new(&self.home);
        for FileStep { path, before, after } in self.steps.into_iter().rev() {
            let is_as_left = self.home.storage().read(&path).ok() == after;
            match (before, after) {
                (Some(before), None) => _ = redo.add(&path, before)?,
                _ if !is_as_left => redo.has_spared_a_file = true,
                (Some(before), Some(_)) => redo.write(&path, before)?,
                (None, _) => redo.remove(&path)?,
            }
        }
        Ok(redo)
    }
}
