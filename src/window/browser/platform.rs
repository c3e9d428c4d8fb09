//! What a browser gives the screens.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use super::bridge::{ask, ask_with, tell};
use super::messages::Request;
use super::storage::BrowserStorage;
use crate::app::{PictureCopier, Platform, Task, WebPage};
use crate::clock;
use crate::store::{FRESH_SEEDS, Home};
use crate::text::{tr, up_to};

#[derive(Default)]
pub(super) struct Browser {
    pub(super) storage: BrowserStorage,
    /// A page sees the clipboard only while the player is pasting.
    pub(super) being_pasted: Cell<Option<String>>,
}

pub(super) fn whole_address() -> String {
    ask(&Request::Address).unwrap_or_default()
}

impl Platform for Browser {
    fn home(&self) -> Home {
        Home::new(Arc::new(self.storage.clone()), Path::new(""))
    }

    fn seconds(&self) -> f64 {
        clock::now().as_secs_f64()
    }

    fn today(&self) -> Date {
        let [year, month, day]: [i16; 3] = ask(&Request::Today).unwrap_or_default();
        Date::new(year, month as i8, day as i8).unwrap_or_default()
    }

    fn languages(&self) -> Vec<String> {
        ask(&Request::Languages).unwrap_or_default()
    }

    fn fresh_seed(&self) -> u64 {
        let share: f64 = ask(&Request::Random).unwrap_or_default();
        (share * FRESH_SEEDS as f64) as u64
    }

    fn working_folder(&self) -> PathBuf {
        PathBuf::new()
    }

    fn copy_text(&self, text: &str) -> Result<(), String> {
        ask(&Request::CopyText { text, label: tr!("Copy it from here:") })
    }

    fn pasted_text(&self) -> Option<String> {
        self.being_pasted.take()
    }

    fn picture_copier(&self) -> PictureCopier {
        Box::new(|png| ask_with(&Request::CopyPicture, &png))
    }

    fn run_on_thread(&self, task: Task) -> Result<(), Task> {
        Err(task)
    }

    fn ask_text(&self, label: &str, text: &str) -> Option<String> {
        ask(&Request::AskForText { label, text }).ok()?
    }

    fn page(&self) -> Option<&dyn WebPage> {
        Some(self)
    }
}

impl WebPage for Browser {
    fn address(&self) -> String {
        up_to(&whole_address(), "#").to_owned()
    }

    fn ask_for_file(&self, to_edit: bool) {
        tell(&Request::AskForFile { to_edit });
    }

    fn ask_for_paste(&self) {
        tell(&Request::AskForPaste(tr!("Paste a code or a link here:")));
    }

    fn warns_of_erasing(&self) -> bool {
        ask(&Request::WarnsOfErasing) == Ok(true)
    }

    fn note_warned(&self) {
        tell(&Request::NoteWarned);
    }
}
