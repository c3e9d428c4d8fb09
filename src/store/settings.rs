//! The player's choices, kept between launches.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::kept::{self, Fault};
use super::{Home, Notices};
use crate::files;
use crate::rules::{ClassicOptions, DEFAULT_TICK_MS, Level, RuleError};
use crate::text::parse_toml;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub(crate) theme: String,
    /// From 0 to `LOUDEST`.
    pub(crate) volume: usize,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) full_screen: bool,
    pub(crate) keys: Bindings,
    pub(crate) classic: OpenField,
}

/// Keys are kept as the characters that they type, which works under every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bindings {
    pub(crate) up: char,
    pub(crate) left: char,
    pub(crate) down: char,
    pub(crate) right: char,
    pub(crate) pause: char,
}

/// The options of the classic game that the menu starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OpenField {
    pub(crate) cols: usize,
    pub(crate) rows: usize,
    pub(crate) tick: usize,
    pub(crate) food: usize,
    pub(crate) wrap: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "dark".to_owned(),
            volume: 6,
            muted: false,
            reduced_motion: false,
            full_screen: false,
            keys: Bindings::default(),
            classic: OpenField::default(),
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self { up: 'w', left: 'a', down: 's', right: 'd', pause: 'p' }
    }
}

impl Default for OpenField {
    fn default() -> Self {
        Self { cols: 40, rows: 20, tick: DEFAULT_TICK_MS, food: 1, wrap: false }
    }
}

impl Bindings {
    pub(crate) const NAMES: [&str; 5] = ["Up", "Left", "Down", "Right", "Pause"];

    /// In the order of `NAMES`.
    pub(crate) fn letters(self) -> [char; 5] {
        [self.up, self.left, self.down, self.right, self.pause]
    }

    /// Gives `letter` to one action. Another that had it gets that action's old key.
    pub(crate) fn bind(&mut self, action: usize, letter: char) {
        let mut letters = self.letters();
        match letters.iter().position(|&taken| taken == letter) {
            Some(other) => letters.swap(action, other),
            None => letters[action] = letter,
        }
        [self.up, self.left, self.down, self.right, self.pause] = letters;
    }
}

impl OpenField {
    pub(crate) fn level(self) -> Result<Level, RuleError> {
        let options =
            ClassicOptions { food: self.food, wrap: self.wrap, ..ClassicOptions::default() };
        let level =
            Level { tick_ms: self.tick, ..Level::open_classic(self.cols, self.rows, options)? };
        level.validate().map(|()| level)
    }
}

impl Settings {
    pub(crate) const LOUDEST: usize = 10;

    fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let text = str::from_utf8(bytes).map_err(|error| Fault::Damaged(error.to_string()))?;
        if parse_toml::<Header>(text).map_err(Fault::Damaged)?.format > VERSION {
            return Err(Fault::Newer);
        }
        let settings: Self = parse_toml(text).map_err(Fault::Damaged)?;
        settings.classic.level().map_err(|error| Fault::Damaged(error.to_string()))?;
        Ok(Self { volume: settings.volume.min(Self::LOUDEST), ..settings })
    }
}

/// The settings in use, and their file.
#[derive(Debug)]
pub(crate) struct SettingsFile {
    path: PathBuf,
    current: Settings,
}

impl SettingsFile {
    pub(crate) fn open(home: &Home, notices: &mut Notices) -> Self {
        let path = home.settings();
        let stored = kept::load(&path, Settings::parse, notices).unwrap_or_else(|error| {
            notices.push(kept::complaint("read", &path, &error));
            None
        });
        Self { path, current: stored.unwrap_or_default() }
    }

    pub(crate) fn get(&self) -> &Settings {
        &self.current
    }

    /// Makes the same change here and to the file as it now is, so another window's changes stay.
    pub(crate) fn change(&mut self, notices: &mut Notices, change: impl Fn(&mut Settings)) {
        change(&mut self.current);
        let mut store = || -> io::Result<()> {
            let _lock = kept::lock_folder_of(&self.path)?;
            let stored = kept::load(&self.path, Settings::parse, notices)?;
            let mut merged = stored.unwrap_or_default();
            change(&mut merged);
            let text = toml::to_string(&merged).map_err(io::Error::other)?;
            files::write(&self.path, format!("format = {VERSION}\n{text}").as_bytes())
        };
        if let Err(error) = store() {
            notices.push(kept::complaint("save", &self.path, &error));
        }
    }
}
