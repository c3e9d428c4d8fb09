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
    fn new(home: &Home) -> Self {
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

    /// Makes a change by `work`. If that fails, the steps that it did take are taken back.
    pub(super) fn whole<T>(
        home: &Home,
        work: impl FnOnce(&mut Self) -> io::Result<T>,
    ) -> io::Result<(Self, T)> {
        let mut change = Self::new(home);
        match work(&mut change) {
            Ok(result) => Ok((change, result)),
            Err(error) => {
                // Each step adds before it removes, so nothing is lost even if this fails too.
                _ = Self::new(home).take_back(&change);
                Err(error)
            }
        }
    }

    /// Returns the change that does it again. After a failure it can be tried once more.
    pub(crate) fn undo(&self) -> io::Result<Self> {
        Self::whole(&self.home, |redo| redo.take_back(self)).map(|(redo, ())| redo)
    }

    /// A file that has been edited since is left as it is.
    fn take_back(&mut self, done: &Self) -> io::Result<()> {
        for FileStep { path, before, after } in done.steps.iter().rev() {
            let is_as_left = self.home.storage().read(path).ok() == *after;
            match (before.clone(), after) {
                (Some(before), None) => _ = self.add(path, before)?,
                _ if !is_as_left => self.has_spared_a_file = true,
                (Some(before), Some(_)) => self.write(path, before)?,
                (None, _) => self.remove(path)?,
            }
        }
        Ok(())
    }
}
