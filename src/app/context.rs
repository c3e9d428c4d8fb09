//! The services that every screen is handed. None of them knows of any screen.

use std::rc::Rc;
use std::sync::Arc;

use super::exports::{Exports, Subject};
use super::finished::FinishedGames;
use super::input::{Device, Keyboard, Pads};
use super::jobs::Jobs;
use super::keymap::{Command, Keymap, Scope};
use super::launch::Watch;
use super::level_history::LevelHistory;
use super::outbox::Outbox;
use super::platform::Platform;
use super::preferences::Preferences;
use super::series::Series;
use super::slips::Slips;
use super::ui::Ui;
use super::user_data::UserData;
use crate::built_in::BuiltIn;
use crate::export::ExportOptions;
use crate::replay::Snapshot;
use crate::scene::Theme;
use crate::store::Settings;

/// The seconds after which a player who does nothing is taken to have looked away.
const ATTENTION: f64 = 20.0;

pub(super) struct Context {
    /// Seconds since the window opened.
    pub(super) now: f64,
    /// When the player last did anything.
    pub(super) last_input: f64,
    pub(super) focused: bool,
    pub(super) device: Device,
    /// Whether the screens have the layout of an upright phone.
    pub(super) is_upright: bool,
    pub(super) pads: Pads,
    pub(super) keyboard: Keyboard,
    pub(super) slips: Slips,
    pub(super) platform: Rc<dyn Platform>,
    pub(super) outbox: Outbox,
    pub(super) jobs: Jobs,
    /// For jobs to take a clone of.
    pub(super) data: UserData,
    pub(super) preferences: Preferences,
    pub(super) exports: Exports,
    pub(super) finished: FinishedGames,
    /// The file of the script editor that last closed, for the player under it to take up.
    pub(super) edited_script: Option<Watch>,
    /// The built-in level that play has come to, for the list under it to show.
    pub(super) last_opened: Option<&'static BuiltIn>,
    /// The same for the index of a level in a pack.
    pub(super) last_packed: Option<usize>,
    pub(super) level_history: LevelHistory,
    /// The matches that were left undecided, to go on with.
    pub(super) left_matches: Vec<Series>,
    /// Whether going back from the screen on top closes the window.
    pub(super) is_outermost: bool,
    /// Whether an editor is open, on top or underneath.
    pub(super) has_editor: bool,
}

impl Context {
    /// `theme` takes the place of the one in the settings.
    pub(super) fn new(
        platform: Rc<dyn Platform>,
        outbox: Outbox,
        picture: ExportOptions,
        theme: Option<Arc<Theme>>,
    ) -> Self {
        let jobs = Jobs::new(Rc::clone(&platform), outbox.clone());
        let data = UserData::new(platform.home(), outbox.clone());
        Self {
            now: 0.0,
            last_input: 0.0,
            focused: true,
            device: Device::default(),
            is_upright: false,
            pads: Pads::default(),
            keyboard: Keyboard::default(),
            slips: Slips::default(),
            preferences: Preferences::open(
                &platform.languages(),
                &data.home,
                picture,
                theme,
                jobs.clone(),
                outbox.clone(),
            ),
            exports: Exports::new(jobs.clone(), data.clone()),
            finished: FinishedGames::new(jobs.clone(), data.clone()),
            edited_script: None,
            last_opened: None,
            last_packed: None,
            level_history: LevelHistory::default(),
            left_matches: Vec::new(),
            is_outermost: false,
            has_editor: false,
            platform,
            outbox,
            jobs,
            data,
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// Whether what moves only to catch the eye should move. It costs a laptop its battery.
    pub(super) fn shows_ornaments(&self) -> bool {
        self.focused && !self.settings().reduced_motion && self.now < self.last_input + ATTENTION
    }

    pub(super) fn keymap(&self, scope: Scope) -> Keymap {
        Keymap::new(self.settings().keys, self.keyboard, scope).labelled_for(self.device)
    }

    /// See [`Slips::confirms`].
    pub(super) fn confirms(&mut self, command: Command, question: &str) -> bool {
        self.slips.confirms(command, question, self.now)
    }

    /// After a button is used the arrows steer again, unless it waits for a second press.
    pub(super) fn stop_walking_unless_asking(&self, ui: &mut Ui) {
        if self.slips.question().is_none() {
            ui.stop_walking();
        }
    }

    pub(super) fn save_picture(&mut self, snapshot: impl Into<Arc<Snapshot>>) {
        self.exports.save(Subject::Game(snapshot.into()), &self.preferences, None);
    }
}
