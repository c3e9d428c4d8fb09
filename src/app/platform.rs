//! All that the screens ask of the machine that they run on.

use std::path::{Path, PathBuf};
use std::pin::Pin;

use jiff::civil::Date;

use crate::store::Home;
use crate::text::tr;

/// For words that differ. What the game does differently goes by [`Platform::page`].
pub(super) const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// Work that can be sent to another thread, and started there.
pub(crate) type Task = Box<dyn FnOnce() -> StartedTask + Send>;
/// Each poll does one slice of the work.
pub(crate) type StartedTask = Pin<Box<dyn Future<Output = ()>>>;

/// Puts a PNG on the clipboard, which is slow enough to belong in a job. The error is fit to show.
pub(crate) type PictureCopier = Box<dyn FnOnce(Vec<u8>) -> Result<(), String> + Send>;

pub(crate) trait Platform {
    /// The player's folders, and the storage that they are in.
    fn home(&self) -> Home;

    /// A clock for measuring work. Games never read it: they are told the time that has passed.
    fn seconds(&self) -> f64;

    fn today(&self) -> Date;

    /// The codes of the languages that the player reads, the favourite first.
    fn languages(&self) -> Vec<String>;

    /// A seed that differs each time, and is short enough to type.
    fn fresh_seed(&self) -> u64;

    /// Where the player is likeliest to have files to open.
    fn working_folder(&self) -> PathBuf;

    /// The error is fit to show.
    fn copy_text(&self, text: &str) -> Result<(), String>;

    fn pasted_text(&self) -> Option<String>;

    fn picture_copier(&self) -> PictureCopier;

    /// Gives the task back if there is no thread to be had.
    fn run_on_thread(&self, task: Task) -> Result<(), Task>;

    /// Has the player type over `text`, with the keyboard that the system puts on a touch screen.
    fn ask_text(&self, _label: &str, _text: &str) -> Option<String> {
        None
    }

    /// Opens it in the system's file manager. The error is fit to show.
    fn show_folder(&self, _folder: &Path) -> Result<(), String> {
        Err(tr!("There are no folders here.").to_owned())
    }

    /// The web page that the game is on, if it is on one.
    fn page(&self) -> Option<&dyn WebPage> {
        None
    }
}

/// A page may not look at the player's files or clipboard. It asks, and what the player then
/// hands over comes to `App::receive`.
pub(crate) trait WebPage {
    /// With no fragment.
    fn address(&self) -> String;

    fn ask_for_file(&self, to_edit: bool);

    fn ask_for_paste(&self);

    /// Whether the browser may erase what is stored. It says so until the player has been warned.
    fn warns_of_erasing(&self) -> bool;

    fn note_warned(&self);
}
