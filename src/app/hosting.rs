//! What a web page needs of the app, beyond what a window does.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use std::path::PathBuf;

use super::App;
use super::input::{Input, Press};
use super::keymap::Scope;
use super::navigation::{Destination, EditorStart, Next};
use crate::format::Overrides;

/// Something that the player has handed to the page.
pub(crate) enum Arrival {
    /// The fragment of the page's address.
    Link(String),
    Text(String),
    File(PathBuf),
    FileToEdit(PathBuf),
}

impl App {
    /// Opens it over whatever is on, which pauses and saves as if the player had looked away.
    pub(crate) fn receive(&mut self, arrival: Arrival) {
        let focused = self.ctx.focused;
        self.stack.cancel_pending();
        if !self.stack.is_empty() {
            self.input(Input::Focus(false));
        }
        let next = match arrival {
            Arrival::Link(fragment) => Next::open(Destination::Link(fragment)),
            Arrival::Text(text) => Next::open(Destination::Pasted(text)),
            Arrival::File(path) => Next::open(Destination::File(path)),
            // The screen that asked for it has no more to do.
            Arrival::FileToEdit(path) => {
                Next::replace(Destination::Editor(EditorStart::File(path, Overrides::default())))
            }
        };
        self.toasts.leave_screen();
        self.stack.go(next, &mut self.ctx);
        self.input(Input::Focus(focused));
    }

    /// Says what went wrong outside the app.
    pub(crate) fn complain(&self, text: String) {
        self.ctx.outbox.trouble(text);
    }

    /// Whether `press` gives a command here. If not, the browser may have a use for it.
    pub(crate) fn has_command_for(&self, press: Press) -> bool {
        self.ctx.keymap(self.stack.scope()).command(press).is_some()
    }

    /// Whether Back would have nowhere left to go.
    pub(crate) fn is_at_menu(&self) -> bool {
        !self.is_waiting() && self.stack.scope() == Scope::Menu
    }

    /// Whether a screen is on its way.
    pub(crate) fn is_waiting(&self) -> bool {
        self.stack.is_waiting()
    }

    /// Gives the jobs a slice between frames.
    pub(crate) fn work(&self) {
        self.ctx.jobs.work();
    }

    pub(crate) fn has_work(&self) -> bool {
        self.ctx.jobs.need_frames()
    }

    /// The browser has the last word on this, and leaves full screen without asking.
    pub(crate) fn note_full_screen(&mut self, is_on: bool) {
        if self.ctx.settings().full_screen != is_on {
            self.ctx.preferences.change(move |settings| settings.full_screen = is_on);
        }
    }

    /// Saves now, since a tab that is out of sight may be ended with no warning.
    pub(crate) fn hide(&mut self) {
        self.input(Input::Focus(false));
        self.ctx.jobs.finish_saves();
    }
}
