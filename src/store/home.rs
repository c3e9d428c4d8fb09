//! Where things are kept.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

const PROGRAM: &str = "snakefield";

#[derive(Clone, Debug)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
    pub(crate) pictures: PathBuf,
}

impl Home {
    /// `SNAKEFIELD_HOME` if that is set, else the platform's usual folders.
    pub(crate) fn locate() -> Self {
        if let Some(root) = std::env::var_os("SNAKEFIELD_HOME").filter(|root| !root.is_empty()) {
            return Self::under(Path::new(&root));
        }
        let (Some(project), Some(user)) = (ProjectDirs::from("", "", PROGRAM), UserDirs::new())
        else {
            return Self::under(&std::env::temp_dir().join(PROGRAM));
        };
        let pictures =
            user.picture_dir().map_or_else(|| user.home_dir().join("Pictures"), Path::to_owned);
        Self {
            config: project.config_dir().to_owned(),
            data: project.data_dir().to_owned(),
            pictures,
        }
    }

    pub(crate) fn under(root: &Path) -> Self {
        Self { config: root.to_owned(), data: root.to_owned(), pictures: root.join("pictures") }
    }

    pub(crate) fn levels(&self) -> PathBuf {
        self.data.join("levels")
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

    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }
}

/// The plain files in `folder` that are not hidden, by name. A missing folder has none.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    paths.sort();
    paths
}

/// A file's name without its extension, fit to show.
pub(super) fn stem(path: &Path) -> String {
    crate::text::printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}
