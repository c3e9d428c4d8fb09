//! The levels in the user's folder, and finding any level by its name.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::built_in::plain_name;
use super::home::stem;
use super::{BuiltIn, Home, Notices, built_in, stored};
use crate::format::{self, Diagnostic, Document, Overrides};
use crate::rules::{Level, Rules};
use crate::text::{shown_path, suggestion};

const ENDLESS: &str = Rules::Endless.name();

/// Whether the game itself has a level of that name.
pub(super) fn is_reserved(name: &str) -> bool {
    BuiltIn::named(name).is_some() || plain_name(name) == ENDLESS
}

/// A level in the user's folder.
#[derive(Debug)]
pub(crate) struct UserLevel {
    /// What [`find_level`] finds it by.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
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

/// Reads the user's levels one at a time. A bad one is named in `notices`, and the rest load.
pub(crate) fn user_levels<'a>(
    home: &Home,
    notices: &'a mut Notices,
) -> impl Iterator<Item = UserLevel> + use<'a> {
    read_each(home, notices, |bytes| format::read(bytes, &Overrides::default()))
}

/// As [`user_levels`], but it takes the time to play each run, and leaves out one that is too long.
pub(crate) fn playable_user_levels<'a>(
    home: &Home,
    notices: &'a mut Notices,
) -> impl Iterator<Item = UserLevel> + use<'a> {
    read_each(home, notices, |bytes| {
        Ok(format::read_and_play(bytes, &Overrides::default())?.document)
    })
}

fn read_each<'a>(
    home: &Home,
    notices: &'a mut Notices,
    read: fn(&[u8]) -> Result<Document, Diagnostic>,
) -> impl Iterator<Item = UserLevel> + use<'a> {
    let home = home.clone();
    named_files(&home).into_iter().filter_map(move |(name, path)| {
        let opened = match home.storage().read(&path) {
            Ok(bytes) => read(&bytes)
                .map_err(|error| format!("The level {} was left out: {error}", shown_path(&path))),
            Err(error) => Err(stored::complaint("read", &path, &error)),
        };
        let document = opened.map_err(|notice| notices.push(notice)).ok()?;
        Some(UserLevel { name, path, document })
    })
}

/// The user's files, each under a name that reaches it alone. That is its stem, with a number if a
/// built-in level or an earlier file has that name.
fn named_files(home: &Home) -> Vec<(String, PathBuf)> {
    let paths = home.storage().list(&home.levels());
    let stems: HashSet<String> = paths.iter().map(|path| plain_name(&stem(path))).collect();
    let mut given: HashSet<String> = HashSet::new();
    let with_name = |path: PathBuf| -> (String, PathBuf) {
        let own = stem(&path);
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
    paths.into_iter().map(with_name).collect()
}

/// What a level's name stands for.
#[derive(Debug)]
pub(crate) enum Found {
    BuiltIn(&'static BuiltIn),
    /// A trip, which is made from a seed.
    Endless,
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
    let own = named_files(home);
    let exact = own.iter().find(|(own, _)| own == name);
    match exact.or_else(|| own.iter().find(|(own, _)| plain_name(own) == wanted)) {
        Some((_, path)) => Ok(Found::User(path.clone())),
        None => Err(suggestion(&wanted, level_names(home).iter().map(String::as_str))),
    }
}

/// Every name that [`find_level`] knows.
pub(crate) fn level_names(home: &Home) -> Vec<String> {
    let own = named_files(home).into_iter().map(|(name, _)| name);
    built_in().map(|level| level.name).chain([ENDLESS]).map(str::to_owned).chain(own).collect()
}
