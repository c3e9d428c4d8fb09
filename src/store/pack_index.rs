//! The name and the order of the levels in one of the player's folders.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::Storage;
use crate::format;
use crate::text::{file_name, in_counting_order, parse_toml, printable, toml_format};

pub(super) const FILE: &str = "pack.toml";
const FORMAT: i64 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PackIndex {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) name: String,
    /// The names of files. Any other file comes after them.
    pub(super) order: Vec<String>,
}

pub(super) fn is_index(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == FILE)
}

impl PackIndex {
    /// A folder needs none.
    pub(super) fn read(storage: &dyn Storage, folder: &Path) -> io::Result<Self> {
        match storage.read(&folder.join(FILE)) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Self::default())
            }
            bytes => Self::parse(&bytes?),
        }
    }

    pub(super) fn parse(bytes: &[u8]) -> io::Result<Self> {
        let text = format::decode(bytes).map_err(io::Error::other)?;
        if toml_format(&text).is_some_and(|format| format > FORMAT) {
            return Err(io::Error::other("it is from a newer snakefield"));
        }
        let index: Self = parse_toml(&text).map_err(io::Error::other)?;
        Ok(Self { name: printable(&index.name), ..index })
    }

    pub(super) fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let text = toml::to_string_pretty(self).map_err(io::Error::other)?;
        Ok(format!("format = {FORMAT}\n{text}").into_bytes())
    }

    /// The files of `folder` but for its index, in their order.
    pub(super) fn files(&self, storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
        let places: HashMap<&str, usize> = self.order.iter().map(String::as_str).zip(0..).collect();
        let mut files = in_counting_order(storage.list(folder));
        files.retain(|path| !is_index(path));
        files.sort_by_cached_key(|path| *places.get(&*file_name(path)).unwrap_or(&usize::MAX));
        files
    }
}
