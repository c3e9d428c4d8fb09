//! What the window is opened for.

use std::path::PathBuf;
use std::sync::Arc;

use super::Keepable;
use crate::built_in::BuiltIn;
use crate::editor::Draft;
use crate::export::ExportOptions;
use crate::files::{Stamp, Storage};
use crate::format::{Challenge, Diagnostic, Overrides};
use crate::replay::{Playback, Run};
use crate::rules::Level;
use crate::scene::Theme;
use crate::seats::{Patience, Who};
use crate::store::{Notices, OpenPack, Pace, SaveTarget};
use crate::text::Language;

const SECONDS_BETWEEN_LOOKS: f64 = 0.2;

pub(crate) struct Launch {
    pub(crate) opening: Opening,
    /// How pictures are saved, until the player chooses otherwise.
    pub(crate) picture: ExportOptions,
    /// Takes the place of the theme in the settings.
    pub(crate) theme: Option<Arc<Theme>>,
    /// Takes the place of the language in the settings.
    pub(crate) language: Option<Language>,
    /// Those of each input, by its name. A window that was started from a desktop has no terminal.
    pub(crate) warnings: Vec<(String, Vec<Diagnostic>)>,
    /// What was found amiss among the player's files before the window opened.
    pub(crate) notices: Notices,
}

pub(crate) enum Opening {
    Menu,
    /// The fragment of a web page's address.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Link(String),
    Play(Arc<Level>, Option<&'static BuiltIn>, Pace),
    /// A level that is not among the player's own.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Visit(Arc<Level>, Pace),
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Challenge(Run, Challenge),
    /// It begins at the level with this index, or else at the first that is not solved.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Pack(OpenPack, Option<usize>, Option<Pace>),
    /// With its seed, unless it is a new one.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Trip(Option<u64>),
    /// With someone for each seat. A program may have a level to itself.
    Match {
        level: Arc<Level>,
        seats: Vec<Who>,
        patience: Patience,
        keepable: Keepable,
    },
    Show(Box<Show>),
    /// With the file to save to, if there is one yet.
    Edit(Draft, Option<SaveTarget>),
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    EditFile(PathBuf, Overrides),
}

/// A run to show, and how.
pub(crate) struct Show {
    pub(crate) playback: Playback,
    pub(crate) watch: Option<Watch>,
    pub(crate) manner: Manner,
    pub(crate) playlist: Playlist,
    pub(crate) keepable: Keepable,
}

impl Show {
    pub(crate) fn of(playback: Playback) -> Self {
        Self {
            playback,
            watch: None,
            manner: Manner::default(),
            playlist: Playlist::default(),
            keepable: Keepable::default(),
        }
    }
}

/// How runs are shown. It carries over from one file to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    /// A multiple of the level's own speed. It may be infinite.
    pub(crate) speed: f32,
    pub(crate) starts_paused: bool,
    pub(crate) looping: bool,
    pub(crate) exit_at_end: bool,
    pub(crate) rulers: bool,
    pub(crate) letters: bool,
    pub(crate) is_presented: bool,
    /// Whether the command line is owed each run's result.
    pub(crate) reports: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self {
            speed: 1.0,
            starts_paused: false,
            looping: false,
            exit_at_end: false,
            rulers: false,
            letters: false,
            is_presented: false,
            reports: false,
        }
    }
}

/// The files of a `demo`, and which of them is on. For a run that stands alone it is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Playlist {
    pub(crate) slides: Vec<Slide>,
    pub(crate) index: usize,
    /// Whether it was stepped back into, and so opens at its end.
    pub(crate) opens_at_end: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Slide {
    pub(crate) run: Arc<Run>,
    /// As it was when `run` was read.
    pub(crate) watch: Option<Watch>,
    pub(crate) is_reported: bool,
}

impl Playlist {
    /// The same at the file that is `step` on, if there is one.
    pub(super) fn moved(&self, step: isize) -> Option<Self> {
        let index =
            self.index.checked_add_signed(step).filter(|&index| index < self.slides.len())?;
        Some(Self { index, opens_at_end: false, ..self.clone() })
    }
}

/// A file to read again when it changes.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    pub(super) path: PathBuf,
    pub(super) overrides: Overrides,
    seen: Option<Stamp>,
    next_look: f64,
}

impl Watch {
    pub(crate) fn new(path: PathBuf, overrides: Overrides, storage: &dyn Storage) -> Self {
        Self { seen: storage.stamp(&path), path, overrides, next_look: 0.0 }
    }

    /// It will take the file for changed.
    pub(super) fn unseen(self) -> Self {
        Self { seen: None, ..self }
    }

    /// Whether the file differs from when it was last looked at, which is not every time.
    pub(super) fn has_changed(&mut self, storage: &dyn Storage, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + SECONDS_BETWEEN_LOOKS;
        let stamp = storage.stamp(&self.path);
        std::mem::replace(&mut self.seen, stamp) != stamp
    }
}
