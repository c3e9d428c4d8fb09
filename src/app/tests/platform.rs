//! A platform that does the same every time.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::civil::Date;

use crate::app::platform::WebPage;
use crate::app::{PictureCopier, Platform, Task};
use crate::progress::finish;
use crate::store::Home;

pub(in crate::app) struct TestPlatform {
    pub(in crate::app) home: Home,
    pub(in crate::app) has_threads: bool,
    pub(in crate::app) languages: Vec<String>,
    /// If it is a web page, what it has been asked for.
    pub(in crate::app) page: Option<RefCell<Vec<&'static str>>>,
    /// Each look at the clock takes a millisecond.
    pub(in crate::app) looks: Cell<u64>,
    /// The next seed, which owes nothing to how often the clock was read.
    pub(in crate::app) seeds: Cell<u64>,
    pub(in crate::app) today: Cell<Date>,
    pub(in crate::app) clipboard: RefCell<String>,
    pub(in crate::app) shown_folder: RefCell<PathBuf>,
    pub(in crate::app) copied_picture: Arc<Mutex<Vec<u8>>>,
}

impl TestPlatform {
    pub(in crate::app) fn at(home: &Path) -> Self {
        Self {
            home: Home::under(home),
            has_threads: false,
            languages: Vec::new(),
            page: None,
            looks: Cell::new(0),
            seeds: Cell::new(1),
            today: Cell::new(jiff::civil::date(2026, 3, 11)),
            clipboard: RefCell::default(),
            shown_folder: RefCell::default(),
            copied_picture: Arc::default(),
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

    fn languages(&self) -> Vec<String> {
        self.languages.clone()
    }

    fn fresh_seed(&self) -> u64 {
        self.seeds.replace(self.seeds.get() + 1)
    }

    fn copy_text(&self, text: &str) -> Result<(), String> {
        self.clipboard.replace(text.to_owned());
        Ok(())
    }

    fn working_folder(&self) -> PathBuf {
        self.home.pictures.parent().unwrap().to_owned()
    }

    fn pasted_text(&self) -> Option<String> {
        Some(self.clipboard.borrow().clone()).filter(|text| !text.is_empty())
    }

    fn ask_text(&self, label: &str, text: &str) -> Option<String> {
        Some(format!("{text} {label}\u{7}"))
    }

    fn show_folder(&self, folder: &Path) -> Result<(), String> {
        self.shown_folder.replace(folder.to_owned());
        Ok(())
    }

    fn picture_copier(&self) -> PictureCopier {
        let copied = self.copied_picture.clone();
        Box::new(move |png| {
            *copied.lock().unwrap() = png;
            Ok(())
        })
    }

    fn page(&self) -> Option<&dyn WebPage> {
        self.page.as_ref().map(|page| page as &dyn WebPage)
    }

    fn run_on_thread(&self, task: Task) -> Result<(), Task> {
        if !self.has_threads {
            return Err(task);
        }
        std::thread::spawn(move || finish(task()));
        Ok(())
    }
}

impl WebPage for RefCell<Vec<&'static str>> {
    fn address(&self) -> String {
        "https://example.org/game/".to_owned()
    }

    fn ask_for_file(&self, to_edit: bool) {
        self.borrow_mut().push(if to_edit { "a file to edit" } else { "a file" });
    }

    fn ask_for_paste(&self) {
        self.borrow_mut().push("a paste");
    }

    fn warns_of_erasing(&self) -> bool {
        !self.borrow().contains(&"no more warnings")
    }

    fn note_warned(&self) {
        self.borrow_mut().push("no more warnings");
    }
}
