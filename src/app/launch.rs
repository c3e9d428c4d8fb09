//! What the window is opened for.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use super::chosen::{ChosenLevel, LevelSource};
use super::context::Context;
use super::screens::{self, EditorScreen, Menu, Recover, ReplayScreen, Screen};
use crate::editor::Draft;
use crate::export::ExportOptions;
use crate::format::Overrides;
use crate::replay::Playback;
use crate::rules::Level;
use crate::scene::Theme;
use crate::store::{BuiltIn, Home};

pub(crate) struct Launch {
    pub(crate) home: Home,
    pub(crate) opening: Opening,
    /// How pictures are saved, until the player chooses otherwise.
    pub(crate) picture: ExportOptions,
    /// Takes the place of the theme in the settings.
    pub(crate) theme: Option<Arc<Theme>>,
}

pub(crate) enum Opening {
    Menu,
    Play(Arc<Level>, Option<&'static BuiltIn>),
    Show(Box<Show>),
    /// With the file to save to, if there is one yet.
    Edit(Draft, Option<PathBuf>),
}

/// A run to show, and how.
pub(crate) struct Show {
    pub(crate) playback: Playback,
    /// A multiple of the level's own speed. It may be infinite.
    pub(crate) speed: f32,
    pub(crate) looping: bool,
    pub(crate) rulers: bool,
    pub(crate) exit_at_end: bool,
    pub(crate) watch: Option<Watch>,
}

impl Show {
    pub(crate) fn of(playback: Playback) -> Self {
        Self {
            playback,
            speed: 1.0,
            looping: false,
            rulers: false,
            exit_at_end: false,
            watch: None,
        }
    }
}

/// A file to read again when it changes.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    pub(super) path: PathBuf,
    pub(super) overrides: Overrides,
    seen: Option<(SystemTime, u64)>,
}

impl Watch {
    pub(crate) fn new(path: PathBuf, overrides: Overrides) -> Self {
        let mut watch = Self { path, overrides, seen: None };
        watch.has_changed();
        watch
    }

    /// Whether the file differs from when this was last asked.
    pub(super) fn has_changed(&mut self) -> bool {
        let stamp = self.path.metadata().and_then(|data| Ok((data.modified()?, data.len()))).ok();
        std::mem::replace(&mut self.seen, stamp) != stamp
    }
}

impl Opening {
    /// Bottom first.
    pub(super) fn screens(self, ctx: &mut Context) -> Vec<Box<dyn Screen>> {
        let offers_drafts = matches!(self, Self::Menu);
        let first: Option<Box<dyn Screen>> = match self {
            Self::Menu => Some(Box::new(Menu::new(ctx))),
            Self::Play(level, entry) => screens::game(
                ChosenLevel::new(level, entry.map_or(LevelSource::Other, LevelSource::BuiltIn)),
                ctx,
            ),
            Self::Show(show) => Some(Box::new(ReplayScreen::requested(*show))),
            Self::Edit(draft, target) => Some(EditorScreen::or_recovery(draft, target, ctx)),
        };
        let offer = if offers_drafts { Recover::find(ctx) } else { None };
        first.into_iter().chain(offer.map(|offer| Box::new(offer) as Box<dyn Screen>)).collect()
    }
}
