//! The player's choices, kept between launches.

use serde::{Deserialize, Serialize};

use crate::rules::{ClassicOptions, DEFAULT_TICK_MS, Level, RuleError};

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
}
