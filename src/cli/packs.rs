//! Inputs for the commands that take every level of a pack.

use std::borrow::Cow;
use std::path::Path;

use super::input::{self, Origin};
use super::terminal::Failed;
use crate::format::{self, Diagnostic, Overrides, Pack, PackedLevel, Played};

/// What one argument names. It is read once, since it may be a pipe.
pub(super) struct Input {
    pub(super) origin: Origin,
    pub(super) contents: Contents,
}

pub(super) enum Contents {
    Single(Cow<'static, [u8]>),
    Pack(Pack),
}

/// One level or run that is ready to be played.
pub(super) struct Item {
    /// Its own file, if it has one, and otherwise that of its pack.
    pub(super) origin: Origin,
    /// Those that get it from `origin` again.
    pub(super) overrides: Overrides,
    source: Source,
}

enum Source {
    Single(Cow<'static, [u8]>),
    Packed(PackedLevel),
}

impl Input {
    pub(super) fn find(argument: &Path, overrides: &Overrides) -> Result<Self, Failed> {
        Self::read(input::find(argument)?, overrides)
    }

    pub(super) fn read(origin: Origin, overrides: &Overrides) -> Result<Self, Failed> {
        let contents = match &origin {
            Origin::Folder(folder) => Contents::Pack(input::folder_pack(folder)),
            _ => {
                let bytes = origin.bytes(overrides).map_err(|error| origin.refuse(&error))?;
                Pack::find(&bytes).map_or(Contents::Single(bytes), Contents::Pack)
            }
        };
        Ok(Self { origin, contents })
    }

    /// The pack's name, if it is a pack and all of it is wanted.
    pub(super) fn pack_name(&self, overrides: &Overrides) -> Option<String> {
        match &self.contents {
            Contents::Pack(pack) if overrides.level.is_none() => Some(pack.name.clone()),
            _ => None,
        }
    }

    /// For a command that needs one level.
    pub(super) fn only_item(self, overrides: &Overrides) -> Result<Item, Failed> {
        match self.contents {
            Contents::Pack(pack) if overrides.level.is_none() && pack.levels.len() > 1 => {
                Err(self.origin.refuse(&pack.no_such_level(None)))
            }
            _ => Ok(self.items(overrides)?.remove(0)),
        }
    }

    /// All of its levels, or the one that `overrides` ask for. There is at least one.
    pub(super) fn items(self, overrides: &Overrides) -> Result<Vec<Item>, Failed> {
        let Self { origin, contents } = self;
        let levels = match contents {
            Contents::Single(bytes) => {
                let overrides = overrides.clone();
                return Ok(vec![Item { origin, overrides, source: Source::Single(bytes) }]);
            }
            Contents::Pack(pack) if overrides.level.is_none() && !pack.levels.is_empty() => {
                pack.levels
            }
            Contents::Pack(pack) => {
                vec![pack.pick(overrides.level).map_err(|error| origin.refuse(&error))?]
            }
        };
        let item = |level: PackedLevel| {
            let (origin, number) = match level.path() {
                Some(path) => (Origin::File(path.to_owned()), None),
                None => (origin.clone(), Some(level.number)),
            };
            let overrides = Overrides { level: number, ..overrides.clone() };
            Item { origin, overrides, source: Source::Packed(level) }
        };
        Ok(levels.into_iter().map(item).collect())
    }
}

impl Item {
    pub(super) fn name(&self) -> String {
        match (&self.source, self.overrides.level) {
            (Source::Packed(_), Some(number)) => format!("{}, level {number}", self.origin.name()),
            _ => self.origin.name(),
        }
    }

    /// Plays its turns, and tells the user of its errors and warnings.
    pub(super) fn play(&self) -> Result<Played, Failed> {
        let played = match &self.source {
            Source::Single(bytes) => format::read_and_play(bytes, &self.overrides),
            Source::Packed(level) => level.read_and_play(&self.overrides),
        };
        self.report(played.map_err(|error| vec![error]))
    }

    pub(super) fn play_strictly(&self) -> Result<Played, Failed> {
        self.report(match &self.source {
            Source::Single(bytes) => format::read_strictly(bytes, &self.overrides),
            Source::Packed(level) => level.read_strictly(&self.overrides),
        })
    }

    fn report(&self, played: Result<Played, Vec<Diagnostic>>) -> Result<Played, Failed> {
        let refuse_all =
            |errors: Vec<Diagnostic>| errors.iter().fold(Failed, |_, it| self.origin.refuse(it));
        let played = played.map_err(refuse_all)?;
        self.origin.warn(&played.document.warnings);
        Ok(played)
    }

    /// `error`, saying which level of a pack it is about.
    pub(super) fn blame(&self, error: Diagnostic) -> Diagnostic {
        match &self.source {
            Source::Single(_) => error,
            Source::Packed(level) => level.blame(error),
        }
    }

    pub(super) fn refuse(&self, error: Diagnostic) -> Failed {
        self.origin.refuse(&self.blame(error))
    }
}
