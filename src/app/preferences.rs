//! What the player has chosen: the stored settings, the theme, and how pictures are saved.

use std::sync::Arc;

use super::jobs::Jobs;
use super::outbox::{Effect, Outbox};
use crate::export::{ExportOptions, Format};
use crate::scene::Theme;
use crate::store::{self, BuiltIn, Home, Pace, Settings, SettingsFile};

pub(super) struct Preferences {
    file: SettingsFile,
    /// Its theme is the window's.
    pub(super) picture: ExportOptions,
    pub(super) format: Format,
    jobs: Jobs,
    outbox: Outbox,
}

impl Preferences {
    /// `theme` takes the place of the one in the settings.
    pub(super) fn open(
        home: &Home,
        picture: ExportOptions,
        theme: Option<Arc<Theme>>,
        jobs: Jobs,
        outbox: Outbox,
    ) -> Self {
        let file = outbox.with_notices(|notices| SettingsFile::open(home, notices));
        let theme = theme.unwrap_or_else(|| {
            let found = outbox.or_trouble(store::find_theme(home, &file.get().theme));
            Arc::new(found.unwrap_or_default())
        });
        Self {
            file,
            picture: ExportOptions { theme, ..picture },
            format: Format::Png,
            jobs,
            outbox,
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        self.file.get()
    }

    pub(super) fn change(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let unsaved = self.file.apply(change);
        let outbox = self.outbox.clone();
        self.jobs.save(move || outbox.with_notices(|notices| unsaved.save(notices)));
    }

    pub(super) fn theme(&self) -> &Arc<Theme> {
        &self.picture.theme
    }

    pub(super) fn set_theme(&mut self, theme: Theme) {
        let name = theme.name().to_owned();
        self.change(move |settings| settings.theme.clone_from(&name));
        self.picture.theme = Arc::new(theme);
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let full_screen = !self.settings().full_screen;
        self.change(move |settings| settings.full_screen = full_screen);
        self.outbox.effect(Effect::FullScreen(full_screen));
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.change(move |settings| settings.pace = pace);
    }

    /// Notes that the player has come to this level.
    pub(super) fn place_bookmark(&mut self, level: &'static BuiltIn) {
        if self.settings().bookmarks.on(level.shelf) != level.name {
            self.change(move |settings| settings.bookmarks.place_at(level));
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        let muted = !self.settings().muted;
        self.change(move |settings| settings.muted = muted);
    }

    /// Up to 1, or `None` for silence.
    pub(super) fn volume(&self) -> Option<f32> {
        let Settings { volume, muted, .. } = *self.settings();
        (!muted && volume > 0).then_some(volume as f32 / Settings::LOUDEST as f32)
    }
}
