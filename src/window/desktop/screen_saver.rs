//! Keeps the screen on while a gamepad is in use. A desktop counts only the keys and the mouse.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::system::Native;

/// How long after a pad's last press the screen is let go.
const HOLD: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct ScreenSaver {
    was_pad_used: bool,
    /// This leads to a thread that holds the screen on, since a desktop may be slow to answer.
    presses: Option<Sender<()>>,
}

impl ScreenSaver {
    pub(super) fn note_pad(&mut self) {
        self.was_pad_used = true;
    }

    /// Call this once a frame.
    pub(super) fn update(&mut self, native: Option<&dyn Native>) {
        if !std::mem::take(&mut self.was_pad_used) {
            return;
        }
        if let Some(native) = native {
            native.reset_idle_time();
        }
        let is_held = self.presses.as_ref().is_some_and(|presses| presses.send(()).is_ok());
        if !is_held {
            let (sender, presses) = mpsc::channel();
            _ = thread::Builder::new().spawn(move || hold_screen_on(&presses));
            self.presses = Some(sender);
        }
    }
}

/// It waits even if the desktop refuses, so that it does not ask again at every press.
fn hold_screen_on(presses: &Receiver<()>) {
    let _hold = keepawake::Builder::default()
        .display(true)
        .reason("A gamepad is in use")
        .app_reverse_domain("snakefield")
        .create();
    while presses.recv_timeout(HOLD).is_ok() {}
}
