//! What all screens share.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::chosen::FinishedGame;
use super::job::Job;
use super::screens::Screen;
use super::{Effect, Sound};
use crate::export::{self, ExportOptions, Format};
use crate::files;
use crate::replay::{Run, Snapshot};
use crate::scene::Theme;
use crate::store::{self, Bests, Home, Notices, Settings, SettingsFile};
use crate::text::{capitalised, shown_path, slug};

/// How many finished games can still be reached.
const GAMES_KEPT: usize = 8;

pub(super) enum Navigation {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

pub(super) struct Context {
    pub(super) home: Home,
    pub(super) bests: Bests,
    settings: SettingsFile,
    /// How pictures are saved. Its theme is the window's.
    pub(super) picture: ExportOptions,
    pub(super) format: Format,
    /// Seconds since the window opened.
    pub(super) now: f64,
    pub(super) focused: bool,
    /// Troubles to show, and good news.
    pub(super) notices: Notices,
    pub(super) news: Vec<String>,
    pub(super) effects: Vec<Effect>,
    pub(super) navigation: Option<Navigation>,
    pub(super) exports: Vec<Job<Result<PathBuf, String>>>,
    /// Oldest first.
    pub(super) finished: VecDeque<FinishedGame>,
    /// The run that the editor's level was last tried with.
    pub(super) trial: Option<Run>,
}

impl Context {
    /// `theme` takes the place of the one in the settings.
    pub(super) fn new(home: Home, picture: ExportOptions, theme: Option<Arc<Theme>>) -> Self {
        let mut notices: Notices = Vec::new();
        let settings = SettingsFile::open(&home, &mut notices);
        let theme = theme.unwrap_or_else(|| {
            let found = store::find_theme(&home, &settings.get().theme);
            Arc::new(found.map_err(|cause| notices.push(capitalised(&cause))).unwrap_or_default())
        });
        Self {
            bests: Bests::new(&home),
            home,
            settings,
            picture: ExportOptions { theme, ..picture },
            format: Format::Png,
            now: 0.0,
            focused: true,
            notices,
            news: Vec::new(),
            effects: Vec::new(),
            navigation: None,
            exports: Vec::new(),
            finished: VecDeque::new(),
            trial: None,
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.settings.change(&mut self.notices, change);
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let full_screen = !self.settings().full_screen;
        self.change_settings(|settings| settings.full_screen = full_screen);
        self.effects.push(Effect::FullScreen(full_screen));
    }

    pub(super) fn toggle_mute(&mut self) {
        let muted = !self.settings().muted;
        self.change_settings(|settings| settings.muted = muted);
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        let Settings { volume, muted, .. } = *self.settings();
        if !muted && volume > 0 {
            self.effects.push(Effect::Sound(sound, volume as f32 / Settings::LOUDEST as f32));
        }
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation = Some(Navigation::Open(Box::new(screen)));
    }

    pub(super) fn replace(&mut self, screen: impl Screen + 'static) {
        self.navigation = Some(Navigation::Replace(Box::new(screen)));
    }

    pub(super) fn back(&mut self) {
        self.navigation = Some(Navigation::Back);
    }

    pub(super) fn remember(&mut self, game: FinishedGame) {
        if self.finished.len() == GAMES_KEPT {
            self.finished.pop_front();
        }
        self.finished.push_back(game);
    }

    /// The last game that ended before `time`.
    pub(super) fn game_before(&self, time: f64) -> Option<&FinishedGame> {
        self.finished.iter().rev().find(|game| game.time < time)
    }

    /// Saves in the background, under a fresh name in the pictures folder.
    pub(super) fn save_picture(&mut self, snapshot: impl Into<Arc<Snapshot>>) {
        let snapshot = snapshot.into();
        let format = self.format;
        let options = self.picture.clone();
        let name = format!(
            "snakefield-{}.{}",
            slug(&snapshot.run.level.name, "field"),
            format.extension()
        );
        let folder = shown_path(&self.home.pictures);
        let wanted = self.home.pictures.join(name);
        self.exports.push(Job::spawn(async move |progress| {
            files::write_fresh(&wanted, |out| {
                crate::progress::finish(export::write(&snapshot, format, &options, progress, out))
            })
            .map_err(|error| format!("Could not save in {folder}: {}.", files::reason(&error)))
        }));
    }
}
