//! A platform that does the same every time.

use std::cell::{Cell, RefCell};
use std::path::Path;

use jiff::civil::Date;

use crate::app::{Platform, Task};
use crate::progress::finish;
use crate::store::Home;

pub(in crate::app) struct TestPlatform {
    pub(in crate::app) home: Home,
    pub(in crate::app) has_threads: bool,
    /// Each look at the clock takes a millisecond.
    pub(in crate::app) looks: Cell<u64>,
    pub(in crate::app) today: Cell<Date>,
    pub(in crate::app) clipboard: RefCell<String>,
}

impl TestPlatform {
    pub(in crate::app) fn at(home: &Path) -> Self {
        Self {
            home: Home::under(home),
            has_threads: false,
            looks: Cell::new(0),
            today: Cell::new(jiff::civil::date(2026, 3, 11)),
            clipboard: RefCell::default(),
        }
    }
}

impl Platform for TestPlatform {
    fn home(&self) -> Home {
        self.home.clone()
    }

    fn seconds(&self) -> f64 {
        self.looks.update(|looks| looks + 1);
        self.looks.get() as f64 / 1000.0
    }

    fn today(&self) -> Date {
        self.today.get()
    }

    fn fresh_seed(&self) -> u64 {
        self.looks.get()
    }

    fn copy_text(&self, text: &str) {
        self.clipboard.replace(text.to_owned());
    }

    fn run_on_thread(&self, task: Task) -> Result<(), Task> {
        if !self.has_threads {
            return Err(task);
        }
        std::thread::spawn(move || finish(task()));
        Ok(())
    }
}
