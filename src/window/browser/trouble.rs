//! What the page cannot do. It names the trouble, and the game has the words.

use serde::Deserialize;

use crate::files::MAX_INPUT;
use crate::text::tr;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Trouble {
    NoFullScreen,
    StorageFull,
    NoStorage,
    FileTooLarge,
    NotAFile,
    NoGesture,
    NoClipboard,
    NoPictureClipboard,
}

impl Trouble {
    pub(super) fn words(self) -> String {
        let words = match self {
            Self::NoFullScreen => tr!("This browser does not allow full screen here."),
            Self::StorageFull => tr!(
                "This browser's storage is full, so new bests, settings and drafts last only until the tab closes."
            ),
            Self::NoStorage => tr!(
                "This browser refuses storage here, so new bests, settings and drafts last only until the tab closes."
            ),
            Self::FileTooLarge => {
                return tr!(
                    "Could not open that file: it is larger than the limit of {size} MiB.",
                    size = MAX_INPUT >> 20
                );
            }
            Self::NotAFile => {
                tr!("Could not open that: it is not a file that the browser can read.")
            }
            Self::NoGesture => tr!("A browser opens a file only after a click, a tap or a key."),
            Self::NoClipboard => tr!("This browser does not let the game use the clipboard here."),
            Self::NoPictureClipboard => {
                tr!("This browser does not let the game copy a picture here. Save it instead.")
            }
        };
        words.to_owned()
    }
}
