//! The settings in use, and how changes to them reach their file.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use super::settings_text::SettingsText;
use super::{Home, Notices, Settings, stored};
use crate::text::shown_path;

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
    /// The bad values that the player was told of at the start.
    known_faults: Arc<[String]>,
}

impl SettingsFile {
    pub(crate) fn open(home: &Home, notices: &mut Notices) -> Self {
        let path = home.settings();
        let saved = stored::load_or_complain(home.storage(), &path, SettingsText::parse, notices)
            .unwrap_or_default();
        notices.extend(saved.faults.iter().map(|fault| notice_of(home, fault)));
        let (changes, receiver) = mpsc::channel();
        let unsaved = UnsavedSettings {
            home: home.clone(),
            changes: Arc::new(Mutex::new(receiver)),
            known_faults: saved.faults.into(),
        };
        Self { current: saved.settings, changes, unsaved }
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
        if let Err(error) = self.change_file(&changes, notices) {
            notices.push(stored::complaint("save", &self.home.settings(), &error));
        }
    }

    /// Changes the file as it now is, so that another window's changes stay.
    fn change_file(&self, changes: &[SettingsChange], notices: &mut Notices) -> io::Result<()> {
        let storage = self.home.storage();
        let path = self.home.settings();
        let _lock = stored::lock_folder_of(storage, &path)?;
        let mut text =
            stored::load(storage, &path, SettingsText::parse, notices)?.unwrap_or_default();
        let new_faults = text.faults.iter().filter(|fault| !self.known_faults.contains(fault));
        notices.extend(new_faults.map(|fault| notice_of(&self.home, fault)));
        changes.iter().for_each(|change| change(&mut text.settings));
        storage.write(&path, text.into_string().as_bytes())
    }
}

fn notice_of(home: &Home, fault: &str) -> String {
    format!("In {}, {fault}.", shown_path(&home.settings()))
}
