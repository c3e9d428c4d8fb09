//! All that the game and the page say to each other.

use serde::{Deserialize, Serialize};

use super::keys::{KeyDown, KeyboardLayout};
use super::pads::PadReport;
use super::trouble::Trouble;
use crate::app::TouchPhase;

/// A message from the page. Places and sizes are in the canvas's pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Event {
    /// The time that [`Request::Wake`] named has come.
    Timer,
    Resized {
        size: [f32; 2],
        density: f32,
        is_touched: bool,
    },
    Focus(bool),
    /// The browser's Back button.
    Back,
    Hidden,
    Unloading,
    FullScreen(bool),
    /// The player has lost sight of the game for a moment, as when full screen ends.
    Interrupted,
    Key(KeyDown),
    KeyUp,
    Layout(KeyboardLayout),
    MouseMoved([f32; 2]),
    /// Left, right and middle are 0, 1 and 2.
    MouseButton {
        button: usize,
        is_down: bool,
    },
    MouseLost,
    Wheel(f32),
    Touch {
        finger: i64,
        phase: TouchPhase,
        at: [f32; 2],
    },
    Pad(usize, PadReport),
    /// Its bytes are the address's fragment.
    Link,
    /// Its bytes are text that the browser's own Paste command gave.
    Pasted,
    /// Its bytes are text to open: dropped, or asked for.
    Text,
    /// Its bytes are the file's.
    File {
        name: String,
        to_edit: bool,
    },
    Trouble(Trouble),
}

/// A message to the page. Each names a function in the table of `assets/web/page/main.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Request<'a> {
    /// Ends every call from the page.
    Wake {
        wants_frame: bool,
        timer_ms: Option<u32>,
        is_waiting: bool,
        is_at_menu: bool,
        shows_pointer: bool,
    },
    /// Answered with the page's address, fragment and all.
    Address,
    /// Answered with the local year, month and day.
    Today,
    /// Answered with the codes of the player's languages.
    Languages,
    /// Answered with a number from 0 up to 1.
    Random,
    FullScreen(bool),
    /// Words for a screen reader.
    Announce(&'a str),
    /// Answered with the seconds on the sound's clock, or null while the page may make no sound.
    SoundClock,
    /// Its bytes are samples, as 32-bit floats, to play at this time on that clock. If it is too late
    /// for that, they are played as soon as can be. Answered with the time at which they end.
    PlaySamples(f64),
    /// `label` is for the box that the player copies it from, if there is no other way.
    CopyText {
        text: &'a str,
        label: &'a str,
    },
    /// Its bytes are a PNG.
    CopyPicture,
    /// With the label of a box to paste into, if there is no other way.
    AskForPaste(&'a str),
    /// Answered with what the player has made of `text`, or null.
    AskForText {
        label: &'a str,
        text: &'a str,
    },
    AskForFile {
        to_edit: bool,
    },
    /// Its bytes are the file's.
    Download(&'a str),
    /// Answered with the text that is stored under this key, or null.
    Get(&'a str),
    Set(&'a str, &'a str),
    /// Answered with whether what was last set under this key will outlast the tab.
    Lasts(&'a str),
    /// See `WebPage::warns_of_erasing`.
    WarnsOfErasing,
    NoteWarned,
    Remove(&'a str),
    /// Answered with every key.
    Keys,
    /// Answered with whether the lock was free.
    Lock(&'a str),
    Unlock(&'a str),
}
