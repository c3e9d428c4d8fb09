//! The levels and packs in the user's folder, and finding any of them by its name.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pack_index::{self, PackIndex};
use super::{Home, Notices, stored};
use crate::built_in::{BuiltIn, built_in, plain_name};
use crate::format::{self, Diagnostic, Document, Overrides, Pack};
use crate::replay::Run;
use crate::rules::{Level, Rules};
use crate::text::{file_name, reason, shown_path, stem, suggestion, tr};

const ENDLESS: &str = Rules::Endless.name();

/// Whether the game itself has a level of that name.
pub(super) fn is_reserved(name: &str) -> bool {
    BuiltIn::named(name).is_some() || plain_name(name) == ENDLESS
}

/// A level in the user's folder, or in a pack.
#[derive(Debug)]
pub(crate) struct UserLevel {
    /// What it is called if it has no name of its own. Outside a pack, [`find_level`] finds it by this.
    pub(crate) name: String,
    /// Its place in its pack, from 1.
    pub(crate) number: Option<usize>,
    /// `None` if it shares a file with others.
    pub(crate) path: Option<PathBuf>,
    pub(crate) document: Document,
}

impl UserLevel {
    /// Its level, which takes the file's name if it has none of its own.
    pub(crate) fn named_level(&self) -> Arc<Level> {
        let mut level = Arc::clone(self.document.level());
        if level.name.is_empty() {
            Arc::make_mut(&mut level).name.clone_from(&self.name);
        }
        level
    }
}

/// Those levels of a pack that could be read.
#[derive(Debug)]
pub(crate) struct OpenPack {
    pub(crate) name: String,
    pub(crate) place: PackPlace,
    pub(crate) levels: Vec<UserLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackPlace {
    /// Among the player's levels.
    Folder(PathBuf),
    /// The same, with all of them in one file.
    File(PathBuf),
    Elsewhere,
}

impl OpenPack {
    /// Each bad level is named in `notices`. A pack with no name of its own is called `name`.
    pub(crate) fn of(pack: Pack, name: &str, place: PackPlace, notices: &mut Notices) -> Self {
        Self::with(&Overrides::default(), pack, name, place, notices)
    }

    pub(crate) fn with(
        overrides: &Overrides,
        pack: Pack,
        name: &str,
        place: PackPlace,
        notices: &mut Notices,
    ) -> Self {
        let name = [&pack.name, name].into_iter().find(|it| !it.is_empty()).unwrap_or("A pack");
        let name = name.to_owned();
        let mut levels: Vec<UserLevel> = Vec::new();
        for level in pack.levels {
            match level.read(overrides) {
                Ok(document) => levels.push(UserLevel {
                    name: level.path().map_or_else(|| format!("Level {}", level.number), stem),
                    number: Some(level.number),
                    path: level.path().map(Path::to_owned),
                    document: document.without_challenge(),
                }),
                Err(error) => {
                    notices.push(tr!("A level of “{name}” was left out: {error}", name, error))
                }
            }
        }
        Self { name, place, levels }
    }

    /// The first level from `index` on that is there to be played, and not to be watched.
    pub(crate) fn playable_from(&self, index: usize) -> Option<usize> {
        (index..self.levels.len()).find(|&index| !self.levels[index].document.is_run())
    }

    /// See [`Document::to_share`]. A level that is known by its file takes that name along.
    pub(crate) fn to_share(&self) -> Vec<Run> {
        let shared = |own: &UserLevel| {
            let mut run = own.document.to_share();
            Arc::make_mut(&mut run.level).name.clone_from(&own.named_level().name);
            run
        };
        self.levels.iter().map(shared).collect()
    }
}

/// One file or folder among the user's levels.
#[derive(Debug)]
pub(crate) enum Own {
    Level(UserLevel),
    /// With the name that [`find_level`] finds it by.
    Pack(String, OpenPack),
}

/// Reads the user's levels and packs one at a time, in the user's order. A bad one is named in
/// `notices`, and the rest load.
pub(crate) fn own_files<'a>(
    home: &Home,
    notices: &'a mut Notices,
) -> impl Iterator<Item = Own> + use<'a> {
    read_each(home, notices, |bytes| format::read(bytes, &Overrides::default()))
}

/// As [`own_files`], but it takes the time to play each run, and leaves out one that is too long.
pub(crate) fn playable_own_files<'a>(
    home: &Home,
    notices: &'a mut Notices,
) -> impl Iterator<Item = Own> + use<'a> {
    read_each(home, notices, |bytes| {
        Ok(format::read_and_play(bytes, &Overrides::default())?.document)
    })
}

/// As [`own_files`], with each pack's levels in its place.
pub(crate) fn user_levels<'a>(
    home: &Home,
    notices: &'a mut Notices,
) -> impl Iterator<Item = UserLevel> + use<'a> {
    own_files(home, notices).flat_map(|own| match own {
        Own::Level(level) => vec![level],
        Own::Pack(_, pack) => pack.levels,
    })
}

fn read_each<'a>(
    home: &Home,
    notices: &'a mut Notices,
    read: fn(&[u8]) -> Result<Document, Diagnostic>,
) -> impl Iterator<Item = Own> + use<'a> {
    let home = home.clone();
    let mut named = named_entries(&home);
    let files = index_of(&home, &home.levels(), notices).files(home.storage(), &home.levels());
    let places: HashMap<PathBuf, usize> = files.into_iter().zip(0..).collect();
    named.sort_by_key(|(_, path)| places.get(path).copied().unwrap_or(usize::MAX));
    named.into_iter().filter_map(move |(name, path)| {
        if !places.contains_key(&path) {
            let pack = folder_pack(&home, &path, notices);
            let pack = OpenPack::of(pack, &name, PackPlace::Folder(path), notices);
            return Some(Own::Pack(name, pack));
        }
        let bytes = home.storage().read(&path);
        let bytes = bytes.map_err(|it| notices.push(stored::not_read(&path, &it))).ok()?;
        if let Some(pack) = Pack::find(&bytes) {
            let pack = OpenPack::of(pack, &name, PackPlace::File(path), notices);
            return Some(Own::Pack(name, pack));
        }
        let left_out =
            |error| tr!("The level {path} was left out: {error}", error, path = shown_path(&path));
        let document = read(&bytes).map_err(|error| notices.push(left_out(error))).ok()?;
        Some(Own::Level(UserLevel { name, number: None, path: Some(path), document }))
    })
}

fn index_of(home: &Home, folder: &Path, notices: &mut Notices) -> PackIndex {
    PackIndex::read(home.storage(), folder).unwrap_or_else(|error| {
        notices.push(stored::not_read(&folder.join(pack_index::FILE), &error));
        PackIndex::default()
    })
}

/// The pack that a folder among the user's levels is.
pub(crate) fn folder_pack(home: &Home, folder: &Path, notices: &mut Notices) -> Pack {
    let index = index_of(home, folder, notices);
    let with_bytes = |path: PathBuf| {
        let bytes = home.storage().read(&path);
        (
            path,
            bytes
                .map_err(|it| Diagnostic::new(tr!("cannot be read: {cause}", cause = reason(&it)))),
        )
    };
    let is_level = |path: &PathBuf| !stem(path).eq_ignore_ascii_case("readme");
    let files = index.files(home.storage(), folder).into_iter().filter(is_level).map(with_bytes);
    Pack::of_files(if index.name.is_empty() { file_name(folder) } else { index.name }, files)
}

/// The user's files and then folders, each under a name that reaches it alone. That is its stem,
/// with a number if a built-in level or an earlier one has that name.
fn named_entries(home: &Home) -> Vec<(String, PathBuf)> {
    let (storage, levels) = (home.storage(), home.levels());
    let files = storage.list(&levels).into_iter().filter(|path| !pack_index::is_index(path));
    let folders = home.packs().into_iter().map(|path| (file_name(&path), path));
    let entries: Vec<(String, PathBuf)> =
        files.map(|path| (stem(&path), path)).chain(folders).collect();
    let stems: HashSet<String> = entries.iter().map(|(stem, _)| plain_name(stem)).collect();
    let mut given: HashSet<String> = HashSet::new();
    let with_name = |(own, path): (String, PathBuf)| -> (String, PathBuf) {
        let mut name = own.clone();
        let mut number: usize = 1;
        while is_reserved(&name)
            || number > 1 && stems.contains(&plain_name(&name))
            || !given.insert(name.clone())
        {
            number += 1;
            name = format!("{own}-{number}");
        }
        (name, path)
    };
    entries.into_iter().map(with_name).collect()
}

/// What a level's name stands for.
#[derive(Debug)]
pub(crate) enum Found {
    BuiltIn(&'static BuiltIn),
    /// A trip, which is made from a seed.
    Endless,
    /// A file, or the folder of a pack.
    User(PathBuf),
}

/// Looks a name up, whatever its case or spaces. A failure may suggest the nearest name.
pub(crate) fn find_level(home: &Home, name: &str) -> Result<Found, Option<String>> {
    if let Some(level) = BuiltIn::named(name) {
        return Ok(Found::BuiltIn(level));
    }
    let wanted = plain_name(name);
    if wanted == ENDLESS {
        return Ok(Found::Endless);
    }
    let own = named_entries(home);
    let exact = own.iter().find(|(own, _)| own == name);
    match exact.or_else(|| own.iter().find(|(own, _)| plain_name(own) == wanted)) {
        Some((_, path)) => Ok(Found::User(path.clone())),
        None => Err(suggestion(&wanted, level_names(home).iter().map(String::as_str))),
    }
}

/// Every name that [`find_level`] knows.
pub(crate) fn level_names(home: &Home) -> Vec<String> {
    let own = named_entries(home).into_iter().map(|(name, _)| name);
    built_in().map(|level| level.name).chain([ENDLESS]).map(str::to_owned).chain(own).collect()
}
