//! What a desktop gives the screens.

use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use jiff::civil::Date;
use macroquad::miniquad::window;

use crate::app::{Platform, Task};
use crate::progress::finish;
use crate::store::{self, Home};

pub(super) struct Desktop {
    opened: Instant,
}

impl Desktop {
    pub(super) fn new() -> Self {
        Self { opened: Instant::now() }
    }
}

impl Platform for Desktop {
    fn home(&self) -> Home {
        Home::locate()
    }

    fn seconds(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    fn today(&self) -> Date {
        jiff::ZonedDateTime::now().date()
    }

    fn fresh_seed(&self) -> u64 {
        store::fresh_seed()
    }

    fn copy_text(&self, text: &str) {
        window::clipboard_set(text);
    }

    fn run_on_thread(&self, task: Task) -> Result<(), Task> {
        // The task follows its thread, so that it is not lost if the system refuses one.
        let (sender, receiver) = mpsc::channel::<Task>();
        _ = thread::Builder::new()
            .spawn(move || receiver.recv().map(|task| finish(task())).is_ok());
        sender.send(task).map_err(|unsent| unsent.0)
    }
}
