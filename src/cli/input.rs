//! Finds and reads what a `FILE` or `LEVEL` argument names.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::prompts;
use super::terminal::{self, Failed};
use crate::app::Keepable;
use crate::built_in::BuiltIn;
use crate::files::{self, Disk, Storage};
use crate::format::{self, Diagnostic, Document, Overrides, Pack, Played, Severity};
use crate::progress::finish;
use crate::replay::Run;
use crate::rules::Rules;
use crate::solvers::trip;
use crate::store::{self, Found, Home, Notices};
use crate::text::{reason, shown_path};

pub(super) const STANDARD_INPUT: &str = "-";
/// The fields of a trip that is made with no window.
pub(super) const USUAL_FIELDS: usize = 9;

/// Where an input came from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    File(PathBuf),
    /// A pack among the player's levels.
    Folder(PathBuf),
    BuiltIn(&'static BuiltIn),
    /// A trip, which is made from the seed.
    Endless,
    StandardInput,
    /// A share code or a link, as it was given.
    Code(String),
}

impl Origin {
    /// A path or, failing that, a level's name, or else a code.
    pub(super) fn find(argument: &Path) -> Result<Self, Diagnostic> {
        if argument == Path::new(STANDARD_INPUT) {
            return Ok(Self::StandardInput);
        }
        let text = argument.to_string_lossy();
        let is_code = format::resembles_code(&text);
        let is_link = text.contains("://");
        // A code may be too long for a file's name, and Windows allows no `:` in one. Both are
        // errors of the system's.
        if argument.try_exists().unwrap_or(!is_code && !is_link) && !argument.is_dir() {
            return Ok(Self::File(argument.to_owned()));
        }
        let home = Home::locate();
        match store::find_level(&home, &text) {
            Ok(Found::BuiltIn(entry)) => Ok(Self::BuiltIn(entry)),
            Ok(Found::Endless) => Ok(Self::Endless),
            Ok(Found::User(path)) if path.is_dir() => Ok(Self::Folder(path)),
            Ok(Found::User(path)) => Ok(Self::File(path)),
            Err(_) if is_code => Ok(Self::Code(text.into_owned())),
            Err(_) if is_link => Err(Diagnostic::new("this link holds no code")
                .help("nothing is fetched, so a link must end in `#` and the code")),
            Err(_)
                if argument.is_dir() && files::same_file(&argument.join(".."), &home.levels()) =>
            {
                Ok(Self::Folder(argument.to_owned()))
            }
            Err(_) if argument.is_dir() => Err(Diagnostic::new("this is a folder, not a file")
                .help(format!(
                    "name a file in it; only a folder in {} is a pack",
                    shown_path(&home.levels())
                ))),
            Err(nearest) => Err(Diagnostic::new("there is no such file or level")
                .help(nearest.as_deref().unwrap_or("`snakefield levels` lists the levels"))),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) | Self::Folder(path) => shown_path(path),
            Self::BuiltIn(entry) => entry.name.to_owned(),
            Self::Endless => Rules::Endless.to_string(),
            Self::StandardInput => "standard input".to_owned(),
            Self::Code(_) => "the code".to_owned(),
        }
    }

    /// Whether it is neither the game's nor among the player's levels, and so could be kept.
    pub(super) fn is_from_elsewhere(&self) -> bool {
        match self {
            Self::File(path) => !Home::locate().has_level_file(path),
            Self::StandardInput | Self::Code(_) => true,
            Self::Folder(_) | Self::BuiltIn(_) | Self::Endless => false,
        }
    }

    pub(super) fn keepable(&self, run: Run) -> Keepable {
        if self.is_from_elsewhere() { Keepable::of(run) } else { Keepable::default() }
    }

    /// The file behind it, which no output may replace.
    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Folder(_) | Self::BuiltIn(_) | Self::Endless | Self::Code(_) => None,
            Self::StandardInput => files::standard_input(),
        }
    }

    /// At a terminal, `overrides` tell which size to ask for first.
    pub(super) fn bytes(&self, overrides: &Overrides) -> Result<Cow<'static, [u8]>, Diagnostic> {
        let bytes = match self {
            Self::BuiltIn(entry) => return Ok(Cow::Borrowed(entry.bytes)),
            Self::Endless => {
                // A game in the window makes its own fields, and needs only something to check flags by.
                let fields = if overrides.level_only { 1 } else { USUAL_FIELDS };
                let level = finish(trip::new_trip(overrides.seed.unwrap_or(0), fields));
                format::write_snake(&level.map_err(Diagnostic::new)?, None).map(String::into_bytes)
            }
            Self::Code(text) => Ok(text.clone().into_bytes()),
            Self::File(path) | Self::Folder(path) => Disk.read(path),
            Self::StandardInput if io::stdin().is_terminal() => prompts::ask_for_script(
                &mut io::stdin().lock(),
                overrides.size_order,
                terminal::say,
            ),
            Self::StandardInput => files::read_stream(io::stdin().lock()),
        };
        match bytes {
            Ok(bytes) if store::is_archive(&bytes) => Err(Diagnostic::new("this is a zip file")
                .help("if it is a backup, give it to `snakefield restore`")),
            Ok(bytes) => Ok(Cow::Owned(bytes)),
            Err(error) => Err(Diagnostic::new(format!("cannot be read: {}", reason(&error)))),
        }
    }

    /// A folder stands for the file of the level that `overrides` ask for, and then they ask no more.
    pub(super) fn narrowed(self, overrides: &mut Overrides) -> Result<Self, Diagnostic> {
        let Self::Folder(folder) = &self else { return Ok(self) };
        let level = folder_pack(folder).pick(overrides.level.take())?;
        Ok(level.path().map_or(self, |path| Self::File(path.to_owned())))
    }

    pub(super) fn read_and_play(&self, overrides: &Overrides) -> Result<Played, Diagnostic> {
        match self {
            Self::Folder(path) => folder_pack(path).pick(overrides.level)?.read_and_play(overrides),
            _ => format::read_and_play(&self.bytes(overrides)?, overrides),
        }
    }

    /// Reads it, plays its turns, and tells the user of its errors and warnings.
    pub(super) fn play(&self, overrides: &Overrides) -> Result<Played, Failed> {
        let played = self.read_and_play(overrides).map_err(|error| self.refuse(&error))?;
        self.warn(&played.document.warnings);
        Ok(played)
    }

    pub(super) fn refuse(&self, error: &Diagnostic) -> Failed {
        terminal::report(error, Severity::Error, &self.name())
    }

    pub(super) fn warn(&self, warnings: &[Diagnostic]) {
        warnings
            .iter()
            .for_each(|warning| _ = terminal::report(warning, Severity::Warning, &self.name()));
    }
}

pub(super) fn find(argument: &Path) -> Result<Origin, Failed> {
    Origin::find(argument)
        .map_err(|error| terminal::report(&error, Severity::Error, &shown_path(argument)))
}

/// Finds an input and opens it.
pub(super) fn open(argument: &Path, overrides: &Overrides) -> Result<(Origin, Document), Failed> {
    let origin = find(argument)?;
    let document = origin.play(overrides)?.document;
    Ok((origin, document))
}

pub(super) fn folder_pack(folder: &Path) -> Pack {
    let mut notices = Notices::new();
    let pack = store::folder_pack(&Home::locate(), folder, &mut notices);
    terminal::warn_of(&notices);
    pack
}
