//! What the player has chosen: the stored settings, the theme, and how pictures are saved.

use std::sync::Arc;

use super::jobs::Jobs;
use super::outbox::{Effect, Outbox};
use crate::built_in::{BuiltIn, Chapter};
use crate::export::{self, ExportOptions, Format};
use crate::rules::Game;
use crate::scene::{EarnedSkin, Theme};
use crate::store::{self, Home, Pace, Settings, SettingsFile};
use crate::text::Language;

/// `None` leaves the size to suit the field.
const TILES: [Option<usize>; 8] =
    [None, Some(64), Some(128), Some(2), Some(4), Some(8), Some(16), Some(32)];

pub(super) struct Preferences {
    file: SettingsFile,
    theme: Arc<Theme>,
    system_language: Language,
    /// Its theme is the window's, until another is chosen for pictures.
    pub(super) picture: ExportOptions,
    pub(super) format: Format,
    jobs: Jobs,
    outbox: Outbox,
}

impl Preferences {
    /// `theme` takes the place of the one in the settings.
    pub(super) fn open(
        system_languages: &[String],
        home: &Home,
        picture: ExportOptions,
        theme: Option<Arc<Theme>>,
        jobs: Jobs,
        outbox: Outbox,
    ) -> Self {
        let system_language =
            system_languages.iter().find_map(|code| Language::named(code)).unwrap_or_default();
        system_language.make_current();
        let file = outbox.with_notices(|notices| SettingsFile::open(home, notices));
        let language = Language::named(&file.get().language).unwrap_or(system_language);
        language.make_current();
        let theme = theme.unwrap_or_else(|| {
            let found = outbox.or_trouble(store::find_theme(home, &file.get().theme));
            Arc::new(found.unwrap_or_default())
        });
        let theme = Arc::new(theme.wearing(EarnedSkin::named(&file.get().skin)));
        Self {
            file,
            picture: ExportOptions { theme: Arc::clone(&theme), language, ..picture },
            system_language,
            theme,
            format: Format::Png,
            jobs,
            outbox,
        }
    }

    /// Takes up what a backup has put in the settings' file.
    pub(super) fn read_again(&mut self, home: &Home) {
        let (jobs, outbox) = (self.jobs.clone(), self.outbox.clone());
        let spoken = [self.picture.language.code().to_owned()];
        let stored = Self::open(&spoken, home, self.picture.clone(), None, jobs, outbox);
        *self = Self { format: self.format, system_language: self.system_language, ..stored };
    }

    pub(super) fn settings(&self) -> &Settings {
        self.file.get()
    }

    pub(super) fn change(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let save = self.file.apply(change);
        let outbox = self.outbox.clone();
        self.jobs.save(move || outbox.with_notices(save));
    }

    /// For the window and for its pictures, until it closes.
    pub(super) fn speak(&mut self, language: Language) {
        language.make_current();
        self.picture.language = language;
    }

    /// `None` while the system's is spoken, and no other has been asked for.
    pub(super) fn language(&self) -> Option<Language> {
        let spoken = self.picture.language;
        let is_chosen = Language::named(&self.settings().language).is_some();
        (is_chosen || spoken != self.system_language).then_some(spoken)
    }

    pub(super) fn set_language(&mut self, language: Option<Language>) {
        self.change(move |settings| {
            language.map_or("", Language::code).clone_into(&mut settings.language)
        });
        self.speak(language.unwrap_or(self.system_language));
    }

    pub(super) fn theme(&self) -> &Arc<Theme> {
        &self.theme
    }

    pub(super) fn set_theme(&mut self, theme: Theme) {
        let name = theme.name().to_owned();
        self.change(move |settings| settings.theme.clone_from(&name));
        self.theme = Arc::new(theme);
        self.picture.theme = Arc::clone(&self.theme);
    }

    /// For the window and for its pictures.
    pub(super) fn wear(&mut self, skin: Option<&'static EarnedSkin>) {
        self.change(move |settings| {
            settings.skin = skin.map_or_else(String::new, |it| it.name.clone())
        });
        self.theme = Arc::new(self.theme.wearing(skin));
        self.picture.theme = Arc::new(self.picture.theme.wearing(skin));
    }

    pub(super) fn has_seen_ending(&self, chapter: &Chapter) -> bool {
        self.settings().endings.contains(&chapter.name)
    }

    /// The ending of `chapter` is shown for the first time, and so its skin is put on.
    pub(super) fn note_ending(&mut self, chapter: &'static Chapter) {
        self.change(|settings| {
            settings.endings.retain(|name| *name != chapter.name);
            settings.endings.push(chapter.name.clone());
        });
        if let Some(skin) = chapter.skin.as_deref().and_then(EarnedSkin::named) {
            self.wear(Some(skin));
        }
    }

    /// Goes round the sizes of a cell at which a picture of `game` can be made.
    pub(super) fn step_tile(&mut self, game: &Game, step: isize) {
        let fits = |&tile: &Option<usize>| {
            let options = ExportOptions { tile, ..self.picture.clone() };
            export::picture_size(game, self.format, &options).is_ok()
        };
        let tiles: Vec<Option<usize>> = TILES.into_iter().filter(fits).collect();
        let now = tiles.iter().position(|&tile| tile == self.picture.tile);
        let next =
            now.map_or(0, |now| (now as isize + step).rem_euclid(tiles.len() as isize) as usize);
        self.picture.tile = tiles.get(next).copied().unwrap_or(self.picture.tile);
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let full_screen = !self.settings().full_screen;
        self.change(move |settings| settings.full_screen = full_screen);
        self.outbox.effect(Effect::FullScreen(full_screen));
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.change(move |settings| settings.pace = pace);
    }

    /// Notes that the player has played this level.
    pub(super) fn place_bookmark(&mut self, level: &'static BuiltIn) {
        if self.settings().bookmarks.on(level.shelf) != level.name {
            self.change(move |settings| settings.bookmarks.place_at(level));
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        let muted = !self.settings().muted;
        self.change(move |settings| settings.muted = muted);
    }

    /// What samples are multiplied by, or `None` for silence.
    pub(super) fn gain(&self) -> Option<f32> {
        let Settings { volume, muted, .. } = *self.settings();
        (!muted && volume > 0).then_some(gain_at(volume))
    }

    /// The music's volume is a share of the whole, so that a game that was turned down stays quiet.
    pub(super) fn music_gain(&self) -> f32 {
        self.gain().unwrap_or(0.0) * gain_at(self.settings().music_volume)
    }
}

/// Squared, since the ear hears loudness nearer to that than to a straight line.
fn gain_at(volume: usize) -> f32 {
    (volume as f32 / Settings::LOUDEST as f32).powi(2)
}
