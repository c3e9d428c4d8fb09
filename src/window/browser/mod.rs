//! The game on a web page. The scripts in `assets/web/page` are its other half.
//!
//! The page calls in from its own event handlers, and the app answers at once. A browser allows
//! the clipboard, a file dialog, full screen and sound only during such a call.

mod bridge;
mod keys;
mod messages;
mod pads;
mod platform;
mod shell;
mod speaker;
mod storage;
mod trouble;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, EventHandler};

use shell::Shell;

/// Starts the game, which goes on after this returns. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    miniquad::start(Conf::default(), || {
        let shell = Rc::new(RefCell::new(Shell::new()));
        let listener = Rc::clone(&shell);
        bridge::listen(move |event, bytes| listener.borrow_mut().handle(event, bytes));
        Box::new(Frames(shell))
    });
    ExitCode::SUCCESS
}

/// The page asks miniquad for a frame whenever the shell has said that one is due.
struct Frames(Rc<RefCell<Shell>>);

impl EventHandler for Frames {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.0.borrow_mut().frame();
    }
}
