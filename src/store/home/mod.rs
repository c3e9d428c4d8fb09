//! Where things are kept.

#[cfg(not(target_family = "wasm"))]
mod on_disk;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::is_reserved;
use crate::files::Storage;
use crate::format::{self, Document, Overrides};
use crate::text::{capitalised, reason, slug};

/// The player's folders, and the storage that they are in.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    storage: Arc<dyn Storage>,
    config: PathBuf,
    data: PathBuf,
    pub(crate) pictures: PathBuf,
}

impl Home {
    /// Everything in one folder of `storage`.
    pub(crate) fn new(storage: Arc<dyn Storage>, root: &Path) -> Self {
        Self {
            storage,
            config: root.to_owned(),
            data: root.to_owned(),
            pictures: root.join("pictures"),
        }
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Reads any file, and plays its turns to find every fault. The error is fit to show.
    pub(crate) fn read_document(
        &self,
        path: &Path,
        overrides: &Overrides,
    ) -> Result<Document, String> {
        Self::document_of(self.storage.read(path), overrides)
    }

    /// As [`Self::read_document`], for a file that has been `read`.
    pub(crate) fn document_of(
        read: io::Result<Vec<u8>>,
        overrides: &Overrides,
    ) -> Result<Document, String> {
        let bytes = read.map_err(|error| reason(&error))?;
        match format::read_and_play(&bytes, overrides) {
            Ok(played) => Ok(played.document),
            Err(error) => Err(capitalised(&error.to_string())),
        }
    }

    pub(crate) fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The folders among the levels that have any file in them.
    pub(crate) fn packs(&self) -> Vec<PathBuf> {
        let mut folders = self.storage.list_folders(&self.levels());
        folders.retain(|folder| !self.storage.list(folder).is_empty());
        folders
    }

    /// Whether `path` is among the player's levels, however it is spelled.
    pub(crate) fn has_level_file(&self, path: &Path) -> bool {
        let [path, levels] = [path, &self.levels()].map(|it| self.storage.absolute(it).ok());
        path.zip(levels).is_some_and(|(path, levels)| path.starts_with(levels))
    }

    /// The path to ask [`Storage::create_fresh`] for, when a level called `name` joins the user's.
    /// No built-in level's name hides it.
    pub(crate) fn new_level_path(&self, name: &str, extension: &str) -> PathBuf {
        let stem = slug(name, "level");
        let is_taken = is_reserved(&stem) || is_windows_device(&stem);
        let prefix = if is_taken { "my-" } else { "" };
        self.levels().join(format!("{prefix}{stem}.{extension}"))
    }

    pub(crate) fn has_level_named(&self, name: &str) -> bool {
        self.storage().stamp(&self.new_level_path(name, "snake")).is_some()
    }

    /// A path as it was typed in the window, where no shell has expanded its `~`.
    pub(crate) fn typed_path(typed: &str) -> PathBuf {
        #[cfg(not(target_family = "wasm"))]
        if let Some(expanded) = on_disk::expanded(typed) {
            return expanded;
        }
        typed.into()
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(super) fn bests(&self) -> PathBuf {
        self.data.join("bests")
    }

    pub(super) fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub(super) fn paused(&self) -> PathBuf {
        self.data.join("paused")
    }

    pub(super) fn trip_days(&self) -> PathBuf {
        self.data.join("trip-days.txt")
    }

    pub(crate) fn found_routes(&self) -> PathBuf {
        self.data.join("found-routes.txt")
    }

    pub(crate) fn deleted(&self) -> PathBuf {
        self.data.join("deleted")
    }

    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }
}

/// On Windows `con.snake` is the console. Such names are avoided everywhere, since levels travel.
pub(super) fn is_windows_device(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&stem)
        || port.is_some_and(|number| {
            number.chars().count() == 1 && number.starts_with(char::is_numeric)
        })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::Home;
    use crate::text::stem;

    #[test]
    fn no_level_is_named_for_a_device_of_windows() {
        let home = Home::under(Path::new("home"));
        let stems = ["Con", "NUL!", "com1", "LPT²", "Comb", "com10"]
            .map(|name| stem(&home.new_level_path(name, "snake")));
        assert_eq!(stems, ["my-con", "my-nul", "my-com1", "my-lpt²", "comb", "com10"]);
    }
}
