//! Merging a backup in. Nothing is deleted, and nothing is written until all of it has been checked.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::Part;
use super::archive::{self, BackupError, Entry, SEPARATORS};
use crate::progress::pause;
use crate::store::home::is_windows_device;
use crate::store::pack_index::{self, PackIndex};
use crate::store::settings_text::{self, SettingsText};
use crate::store::stored::{self, Fault};
use crate::store::{Best, Home, Notices, Settings, settings_file, trips};
use crate::text::{file_name, listed, quoted, reason, slug, stem, tr, trn};

/// Most file systems take 255 bytes, and a name may yet be given a number.
const LONGEST_NAME: usize = 200;

/// What was new to the player's folders.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    bests: usize,
    attempts: usize,
    levels: usize,
    themes: usize,
    days: usize,
    has_settings: bool,
    /// Whether something could not be written. A notice says what.
    pub(crate) is_incomplete: bool,
}

impl Display for Restored {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            (self.bests, trn!("{n} best", "{n} bests", self.bests)),
            (self.attempts, trn!("{n} unfinished game", "{n} unfinished games", self.attempts)),
            (self.levels, trn!("{n} level", "{n} levels", self.levels)),
            (self.themes, trn!("{n} theme", "{n} themes", self.themes)),
            (self.days, trn!("{n} daily trip", "{n} daily trips", self.days)),
        ];
        let mut parts: Vec<String> =
            counts.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
        parts.extend(self.has_settings.then(|| tr!("your settings").to_owned()));
        match &parts[..] {
            [] if self.is_incomplete => out.write_str(tr!("Nothing was restored.")),
            [] => out.write_str(tr!("The backup has nothing that you lack.")),
            _ => out.write_str(&tr!("Restored {list}.", list = listed(&parts))),
        }
    }
}

/// An entry, understood.
enum Contents {
    Game(Best),
    Days(BTreeSet<Date>),
    Settings(Box<Settings>),
    Index(PackIndex),
    /// A level or a theme is the player's own text, and is carried over even if it has a fault.
    Text,
}

impl Contents {
    fn parse(part: Part, Entry { name, bytes, .. }: &Entry) -> Result<Self, Fault> {
        Ok(match part {
            Part::Bests | Part::Unfinished | Part::Paused => match Best::parse(bytes)? {
                game if game.belongs_in(name) => Self::Game(game),
                _ => return Err(Fault::Damaged(tr!("it is named for another level").to_owned())),
            },
            Part::TripDays => Self::Days(trips::parse_days(bytes)?),
            Part::Settings => Self::Settings(SettingsText::parse(bytes)?.settings.into()),
            Part::Levels if name.rsplit(SEPARATORS).next() == Some(pack_index::FILE) => {
                Self::Index(PackIndex::parse(bytes).map_err(|it| Fault::Damaged(reason(&it)))?)
            }
            Part::Levels | Part::Themes => Self::Text,
        })
    }
}

/// After an error, nothing has changed.
pub(crate) async fn restore(
    bytes: &[u8],
    home: &Home,
    notices: &mut Notices,
) -> Result<Restored, BackupError> {
    let mut checked: Vec<(Part, Entry, Contents)> = Vec::new();
    for entry in archive::unpack(bytes)? {
        let parse = |part: Part| Ok((part, Contents::parse(part, &entry)?));
        let unknown = || Err(Fault::Damaged(tr!("it does not belong in a backup").to_owned()));
        match Part::of(&entry, home).map_or_else(unknown, parse) {
            Ok((part, contents)) => checked.push((part, entry, contents)),
            Err(Fault::Newer) => {
                notices.push(tr!(
                    "{name} was left out, and needs a newer snakefield.",
                    name = quoted(&entry.path())
                ));
            }
            Err(Fault::Damaged(cause)) => {
                notices.push(tr!(
                    "{name} was left out ({cause}).",
                    cause,
                    name = quoted(&entry.path())
                ));
            }
        }
        pause().await;
    }
    // An index comes after its levels, whose names may change on the way in.
    checked.sort_by_key(|(part, _, contents)| (*part, matches!(contents, Contents::Index(_))));

    let own_trips = [home.bests(), home.paused()].map(|folder| trips::trip_files(home, &folder));
    let mut merge = Merge::into_home(home, notices);
    for (part, entry, contents) in checked {
        let place = part.place(home);
        let path = match entry.name.split_once(SEPARATORS).filter(|_| part == Part::Levels) {
            Some((pack, name)) => place.join(portable(pack)).join(portable(name)),
            None if part.is_folder() => place.join(portable(&entry.name)),
            None => place,
        };
        if let Err(error) = merge.take(part, &path, entry.bytes, contents) {
            merge.notices.push(stored::not_saved(&path, &error));
            merge.restored.is_incomplete = true;
        }
        pause().await;
    }
    // The latest trips are those that are kept and resumed, and the player's own must stay so.
    for path in own_trips
        .iter()
        .flatten()
        .rev()
        .filter(|_| merge.restored.bests + merge.restored.attempts > 0)
    {
        let storage = home.storage();
        if let Err(error) = storage.read(path).and_then(|bytes| storage.write(path, &bytes)) {
            merge.notices.push(stored::not_saved(path, &error));
        }
    }
    Ok(merge.restored)
}

struct Merge<'a> {
    home: &'a Home,
    notices: &'a mut Notices,
    /// The levels and themes that were here before, under whatever name. See [`as_text`].
    texts: HashSet<(PathBuf, Vec<u8>)>,
    /// Where each new level or theme was meant to go, and where it went.
    added: HashMap<PathBuf, PathBuf>,
    restored: Restored,
}

impl<'a> Merge<'a> {
    fn into_home(home: &'a Home, notices: &'a mut Notices) -> Self {
        let read = |path: PathBuf| Some(as_text(&path, &home.storage().read(&path).ok()?));
        let files = [Part::Levels, Part::Themes].into_iter().flat_map(|part| part.files(home));
        Self {
            home,
            notices,
            texts: files.filter_map(read).collect(),
            added: HashMap::new(),
            restored: Restored::default(),
        }
    }

    fn take(
        &mut self,
        part: Part,
        path: &Path,
        bytes: Vec<u8>,
        contents: Contents,
    ) -> io::Result<()> {
        let Self { home, notices, texts, added, restored } = self;
        let storage = home.storage();
        match contents {
            Contents::Game(theirs) => {
                let _lock = stored::lock_folder_of(storage, path)?;
                let mine = stored::load(storage, path, Best::parse, notices)?;
                // An unfinished game that is here is the one that the player has in mind.
                if mine.is_none_or(|mine| part == Part::Bests && theirs.outranks(&mine)) {
                    storage.write(path, &bytes)?;
                    storage.check_lasting(path)?;
                    match part {
                        Part::Bests => restored.bests += 1,
                        _ => restored.attempts += 1,
                    }
                }
            }
            Contents::Days(days) => restored.days += trips::add_days(home, days, notices)?,
            Contents::Settings(mut theirs) => {
                let theme = added.get(&home.themes().join(format!("{}.toml", theirs.theme)));
                theirs.theme = theme.map_or(theirs.theme, |path| stem(path));
                let merge = |mine: &mut Settings| {
                    let merged = settings_text::merged(mine, &theirs);
                    restored.has_settings |= std::mem::replace(mine, merged) != *mine;
                };
                settings_file::change_file(home, merge, &[], notices)?;
            }
            Contents::Index(theirs) => {
                let folder = path.parent().unwrap_or(path);
                let new_name = |name: &String| added.get(&folder.join(portable(name)));
                let new: Vec<&PathBuf> = theirs.order.iter().filter_map(new_name).collect();
                let mine = PackIndex::read(storage, folder)?;
                let mut files = mine.files(storage, folder);
                if new.is_empty() && (!files.is_empty() || storage.stamp(path).is_some()) {
                    return Ok(());
                }
                files.retain(|file| !new.contains(&file));
                let order = files.iter().chain(new).map(|file| file_name(file)).collect();
                let name = if mine.name.is_empty() { theirs.name } else { mine.name };
                let bytes = PackIndex { name, order }.to_bytes()?;
                match storage.stamp(path) {
                    Some(_) => storage.keep(path, &bytes)?,
                    None => _ = storage.keep_fresh(path, &bytes)?,
                }
            }
            Contents::Text => {
                if !texts.contains(&as_text(path, &bytes)) {
                    let kept = storage.keep_fresh(path, &bytes)?;
                    storage.check_lasting(&kept)?;
                    if part == Part::Levels {
                        restored.levels += 1;
                    } else {
                        restored.themes += 1;
                    }
                    added.insert(path.to_owned(), kept);
                }
            }
        }
        Ok(())
    }
}

/// What makes two files the same level or theme: their folder, and all but their line ends.
fn as_text(path: &Path, bytes: &[u8]) -> (PathBuf, Vec<u8>) {
    (path.with_file_name(""), bytes.iter().copied().filter(|&byte| byte != b'\r').collect())
}

/// `name` if it is that of a plain file on every system, and otherwise the nearest that is.
fn portable(name: &str) -> String {
    let first_word = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_unfit = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    if (1..=LONGEST_NAME).contains(&name.len())
        && !name.contains(is_unfit)
        && !name.ends_with(['.', ' '])
        && !is_windows_device(&first_word)
    {
        return name.to_owned();
    }
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let extension: String = slug(extension, "snake").chars().take(8).collect();
    format!("my-{}.{extension}", slug(stem, "file"))
}
