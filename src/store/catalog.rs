//! The levels that are compiled in, and those in the user's folder.

use std::path::PathBuf;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::home::{files_in, stem};
use super::{Home, Notices, kept};
use crate::files;
use crate::format::{self, Document, Overrides};
use crate::rules::Rules;
use crate::text::{shown_path, suggestion};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A folder of `levels/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Gate,
    Classic,
    Fill,
    Demos,
}

impl Shelf {
    /// Where the levels for `rules` are.
    pub(crate) fn of(rules: Rules) -> Self {
        match rules {
            Rules::Gate => Self::Gate,
            Rules::Classic => Self::Classic,
            Rules::Fill => Self::Fill,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BuiltIn {
    /// What it is called on the command line.
    pub(crate) name: &'static str,
    pub(crate) shelf: Shelf,
    /// Its place on the shelf, from 1.
    pub(crate) number: usize,
    pub(crate) bytes: &'static [u8],
}

/// Every built-in level, shelf by shelf in the order of play. A file is `NUMBER-NAME.snake`.
pub(crate) fn built_in() -> &'static [BuiltIn] {
    static LEVELS: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let shelves = [
            (Shelf::Gate, "gate"),
            (Shelf::Classic, "classic"),
            (Shelf::Fill, "fill"),
            (Shelf::Demos, "demos"),
        ];
        let mut levels: Vec<BuiltIn> = Vec::new();
        for (shelf, folder) in shelves {
            let first = levels.len();
            levels.extend(FILES.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(
                |file| {
                    let (number, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
                    Some(BuiltIn {
                        name,
                        shelf,
                        number: number.parse().ok()?,
                        bytes: file.contents(),
                    })
                },
            ));
            levels[first..].sort_by_key(|level| level.number);
        }
        levels
    });
    &LEVELS
}

impl BuiltIn {
    /// A test opens them all.
    pub(crate) fn open(&self) -> Option<Document> {
        format::read(self.bytes, &Overrides::default()).ok()
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        built_in().iter().find(|level| level.shelf == self.shelf && level.number > self.number)
    }
}

/// A level in the user's folder.
#[derive(Debug)]
pub(crate) struct UserLevel {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) document: Document,
}

/// Reads the user's levels one at a time. A bad one is named in `notices`, and the rest load.
pub(crate) fn user_levels<'a>(
    home: &Home,
    notices: &'a mut Notices,
) -> impl Iterator<Item = UserLevel> + use<'a> {
    files_in(&home.levels()).into_iter().filter_map(|path| {
        let opened = match files::read(&path) {
            Ok(bytes) => format::read(&bytes, &Overrides::default())
                .map_err(|error| format!("The level {} was left out: {error}", shown_path(&path))),
            Err(error) => Err(kept::complaint("read", &path, &error)),
        };
        let document = opened.map_err(|notice| notices.push(notice)).ok()?;
        Some(UserLevel { name: stem(&path), path, document })
    })
}

/// What a level's name stands for.
#[derive(Debug)]
pub(crate) enum Found {
    BuiltIn(&'static BuiltIn),
    User(PathBuf),
}

/// Looks a name up, whatever its case or spaces. A failure may suggest the nearest name.
pub(crate) fn find_level(home: &Home, name: &str) -> Result<Found, Option<String>> {
    let wanted = name.to_lowercase().replace([' ', '_'], "-");
    if let Some(level) = built_in().iter().find(|level| level.name == wanted) {
        return Ok(Found::BuiltIn(level));
    }
    let own: Vec<(String, PathBuf)> =
        files_in(&home.levels()).into_iter().map(|path| (stem(&path), path)).collect();
    match own.iter().find(|(own, _)| own == name || own.to_lowercase() == wanted) {
        Some((_, path)) => Ok(Found::User(path.clone())),
        None => {
            let names = built_in()
                .iter()
                .map(|level| level.name)
                .chain(own.iter().map(|(own, _)| own.as_str()));
            Err(suggestion(&wanted, names))
        }
    }
}
