//! What a desktop gives the screens.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use jiff::civil::Date;

use super::clipboard::Clipboard;
use crate::app::{PictureCopier, Platform, Task};
use crate::clock;
use crate::progress::finish;
use crate::store::{self, Home};
use crate::text::{reason, shown_path, tr};

#[derive(Default)]
pub(super) struct Desktop {
    clipboard: Clipboard,
}

impl Platform for Desktop {
    fn home(&self) -> Home {
        Home::locate()
    }

    fn seconds(&self) -> f64 {
        clock::now().as_secs_f64()
    }

    fn today(&self) -> Date {
        jiff::ZonedDateTime::now().date()
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn fresh_seed(&self) -> u64 {
        store::fresh_seed()
    }

    fn working_folder(&self) -> PathBuf {
        // A program that is started from a dock or a menu may be given the root.
        let current = std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
        current.unwrap_or_else(|| Home::typed_path("~"))
    }

    fn copy_text(&self, text: &str) -> Result<(), String> {
        self.clipboard.copy_text(text)
    }

    fn pasted_text(&self) -> Option<String> {
        self.clipboard.text()
    }

    fn show_folder(&self, folder: &Path) -> Result<(), String> {
        let opened = std::path::absolute(folder).and_then(open::that_detached);
        opened.map_err(|error| {
            tr!(
                "Could not open {path}: {cause}.",
                path = shown_path(folder),
                cause = reason(&error)
            )
        })
    }

    fn picture_copier(&self) -> PictureCopier {
        let clipboard = self.clipboard.clone();
        Box::new(move |png| clipboard.copy_picture(&png))
    }

    fn run_on_thread(&self, task: Task) -> Result<(), Task> {
        // The task follows its thread, so that it is not lost if the system refuses one.
        let (sender, receiver) = mpsc::channel::<Task>();
        _ = thread::Builder::new()
            .spawn(move || receiver.recv().map(|task| finish(task())).is_ok());
        sender.send(task).map_err(|unsent| unsent.0)
    }
}
