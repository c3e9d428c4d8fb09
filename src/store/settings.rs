//! The player's choices, kept between launches.

use serde::{Deserialize, Serialize};

use super::{Lineup, OpenField};
use crate::built_in::{BuiltIn, Shelf};
use crate::text::{tr, translated, trc};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub(crate) theme: String,
    /// Its code. With none, or one that is unknown, the system's is spoken.
    pub(crate) language: String,
    /// From 0 to `LOUDEST`.
    pub(crate) volume: usize,
    /// From 0 to `LOUDEST`, as a share of `volume`.
    pub(crate) music_volume: usize,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) full_screen: bool,
    pub(crate) text_size: Lettering,
    pub(crate) pace: Pace,
    /// The earned skin that the snake wears, if any.
    pub(crate) skin: String,
    /// The chapters whose endings have been shown.
    pub(crate) endings: Vec<String>,
    pub(crate) bookmarks: Bookmarks,
    pub(crate) keys: Bindings,
    pub(crate) classic: OpenField,
    pub(crate) versus: Lineup,
}

/// How large the window's words are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lettering {
    #[default]
    Normal,
    Large,
    Largest,
}

impl Lettering {
    pub(crate) const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];

    pub(crate) fn name(self) -> &'static str {
        [trc!("text size", "Normal"), trc!("text size", "Large"), trc!("text size", "Largest")]
            [self as usize]
    }

    /// At the largest, lines are as close as they can be without touching.
    pub(crate) fn scale(self) -> f32 {
        [1.0, 1.15, 1.3][self as usize]
    }
}

/// How a gate game is played. Its rules and its run are the same at either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pace {
    /// A step at a time, with undo.
    #[default]
    Think,
    /// Against the level's clock.
    Rush,
}

impl Pace {
    pub(crate) const ALL: [Self; 2] = [Self::Think, Self::Rush];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Think => "think",
            Self::Rush => "rush",
        }
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("pace"), self.name())
    }

    /// The pace at which a level opens, where this is the usual one and a game may be `waiting`.
    /// A game against the clock waits only because something broke it off, so that goes on.
    pub(crate) fn unless_paused(self, waiting: Option<Self>) -> Self {
        waiting.filter(|&pace| pace == Self::Rush).unwrap_or(self)
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Think => Self::Rush,
            Self::Rush => Self::Think,
        }
    }
}

/// The name of the built-in level that was last opened on each shelf, or nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmarks {
    gate: String,
    classic: String,
    fill: String,
}

impl Bookmarks {
    pub(crate) fn on(&self, shelf: Shelf) -> &str {
        match shelf {
            Shelf::Gate => &self.gate,
            Shelf::Classic => &self.classic,
            Shelf::Fill => &self.fill,
            Shelf::Versus | Shelf::Demos => "",
        }
    }

    /// With those of `other` on the shelves that have none.
    pub(super) fn or(&self, other: &Self) -> Self {
        let [gate, classic, fill] = [Shelf::Gate, Shelf::Classic, Shelf::Fill]
            .map(|shelf| if self.on(shelf).is_empty() { other } else { self }.on(shelf).to_owned());
        Self { gate, classic, fill }
    }

    pub(crate) fn place_at(&mut self, level: &BuiltIn) {
        let bookmark = match level.shelf {
            Shelf::Gate => &mut self.gate,
            Shelf::Classic => &mut self.classic,
            Shelf::Fill => &mut self.fill,
            Shelf::Versus | Shelf::Demos => return,
        };
        level.name.clone_into(bookmark);
    }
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

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "dark".to_owned(),
            language: String::new(),
            volume: 6,
            music_volume: 8,
            muted: false,
            reduced_motion: false,
            full_screen: false,
            text_size: Lettering::default(),
            pace: Pace::default(),
            skin: String::new(),
            endings: Vec::new(),
            bookmarks: Bookmarks::default(),
            keys: Bindings::default(),
            classic: OpenField::default(),
            versus: Lineup::default(),
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self { up: 'w', left: 'a', down: 's', right: 'd', pause: 'p' }
    }
}

impl Bindings {
    pub(crate) fn names() -> [&'static str; 5] {
        [tr!("Up"), tr!("Left"), tr!("Down"), tr!("Right"), tr!("Pause")]
    }

    /// In the order of [`Self::names`].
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

impl Settings {
    pub(crate) const LOUDEST: usize = 10;
}
