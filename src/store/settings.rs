//! The player's choices, kept between launches.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::stored::{self, Fault};
use super::{Home, Notices};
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
        struct FormatLine {
            format: u32,
        }
        let text = str::from_utf8(bytes).map_err(|error| Fault::Damaged(error.to_string()))?;
        if parse_toml::<FormatLine>(text).map_err(Fault::Damaged)?.format > VERSION {
            return Err(Fault::Newer);
        }
        let settings: Self = parse_toml(text).map_err(Fault::Damaged)?;
        settings.classic.level().map_err(|error| Fault::Damaged(error.to_string()))?;
        Ok(Self { volume: settings.volume.min(Self::LOUDEST), ..settings })
    }
}

type SettingsChange = Box<dyn Fn(&mut Settings) + Send>;

/// The settings in use, and their file.
#[derive(Debug)]
pub(crate) struct SettingsFile {
    current: Settings,
    changes: Sender<SettingsChange>,
    unsaved: UnsavedSettings,
}

/// The changes that have not reached the file yet.
#[derive(Clone, Debug)]
#[must_use = "nothing reaches the file until it is saved"]
pub(crate) struct UnsavedSettings {
    home: Home,
    /// Held for the whole of a save, so that changes keep their order whichever job runs first.
    changes: Arc<Mutex<Receiver<SettingsChange>>>,
}

impl SettingsFile {
    pub(crate) fn open(home: &Home, notices: &mut Notices) -> Self {
        let saved =
            stored::load_or_complain(home.storage(), &home.settings(), Settings::parse, notices);
        let (changes, receiver) = mpsc::channel();
        let unsaved =
            UnsavedSettings { home: home.clone(), changes: Arc::new(Mutex::new(receiver)) };
        Self { current: saved.unwrap_or_default(), changes, unsaved }
    }

    pub(crate) fn get(&self) -> &Settings {
        &self.current
    }

    /// Makes a change here at once. Saving the result makes it in the file too.
    pub(crate) fn apply(
        &mut self,
        change: impl Fn(&mut Settings) + Send + 'static,
    ) -> UnsavedSettings {
        change(&mut self.current);
        self.changes.send(Box::new(change)).expect("the settings hold their own receiver");
        self.unsaved.clone()
    }
}

impl UnsavedSettings {
    /// Saves every change that has been made so far, and is not saved yet.
    pub(crate) fn save(self, notices: &mut Notices) {
        let receiver = self.changes.lock().unwrap_or_else(PoisonError::into_inner);
        let changes: Vec<SettingsChange> = receiver.try_iter().collect();
        if changes.is_empty() {
            return;
        }
        let change_all =
            |settings: &mut Settings| changes.iter().for_each(|change| change(settings));
        if let Err(error) = change_file(&self.home, notices, change_all) {
            notices.push(stored::complaint("save", &self.home.settings(), &error));
        }
    }
}

/// Changes the file as it now is, so that another window's changes stay.
fn change_file(
    home: &Home,
    notices: &mut Notices,
    change: impl Fn(&mut Settings),
) -> io::Result<()> {
    let storage = home.storage();
    let path = home.settings();
    let _lock = stored::lock_folder_of(storage, &path)?;
    let mut merged = stored::load(storage, &path, Settings::parse, notices)?.unwrap_or_default();
    change(&mut merged);
    let text = toml::to_string(&merged).map_err(io::Error::other)?;
    storage.write(&path, format!("format = {VERSION}\n{text}").as_bytes())
}
