//! The settings in use, and how changes to them reach their file.

use std::io;
use std::sync::Arc;

use super::settings_text::SettingsText;
use super::{Home, Notices, Settings, stored};
use crate::text::{shown_path, tr};

/// The settings in use, and their file.
#[derive(Debug)]
pub(crate) struct SettingsFile {
    current: Settings,
    home: Home,
    /// The bad values that the player was told of at the start.
    known_faults: Arc<[String]>,
}

impl SettingsFile {
    pub(crate) fn open(home: &Home, notices: &mut Notices) -> Self {
        let path = home.settings();
        let saved = stored::load_or_complain(home.storage(), &path, SettingsText::parse, notices)
            .unwrap_or_default();
        notices.extend(saved.faults.iter().map(|fault| notice_of(home, fault)));
        Self { current: saved.settings, home: home.clone(), known_faults: saved.faults.into() }
    }

    pub(crate) fn get(&self) -> &Settings {
        &self.current
    }

    /// Makes a change here at once. Calling the result makes it in the file too, which is slow.
    #[must_use = "nothing reaches the file until this is called"]
    pub(crate) fn apply<Change: Fn(&mut Settings)>(
        &mut self,
        change: Change,
    ) -> impl FnOnce(&mut Notices) + use<Change> {
        change(&mut self.current);
        let (home, known_faults) = (self.home.clone(), Arc::clone(&self.known_faults));
        move |notices| {
            if let Err(error) = change_file(&home, change, &known_faults, notices) {
                notices.push(stored::not_saved(&home.settings(), &error));
            }
        }
    }
}

/// Changes the file as it now is, so that another window's changes stay.
pub(super) fn change_file(
    home: &Home,
    change: impl FnOnce(&mut Settings),
    known_faults: &[String],
    notices: &mut Notices,
) -> io::Result<()> {
    let storage = home.storage();
    let path = home.settings();
    let _lock = stored::lock_folder_of(storage, &path)?;
    let mut text = stored::load(storage, &path, SettingsText::parse, notices)?.unwrap_or_default();
    let new_faults = text.faults.iter().filter(|fault| !known_faults.contains(fault));
    notices.extend(new_faults.map(|fault| notice_of(home, fault)));
    change(&mut text.settings);
    storage.write(&path, text.into_string().as_bytes())
}

fn notice_of(home: &Home, fault: &str) -> String {
    tr!("In {path}, {fault}.", fault, path = shown_path(&home.settings()))
}
