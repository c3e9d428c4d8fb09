//! The screens in other languages.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::layout::TOUR;
use super::{Driver, TestPlatform, thinking};
use crate::app::{Display, Input, Opening};
use crate::built_in::{self, BuiltIn, Shelf};
use crate::rules::Level;
use crate::store::{Lettering, Pace};
use crate::text::Language;

pub(super) fn other_languages() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::ENGLISH)
}

impl Driver {
    /// On a system whose player reads these.
    fn reading(codes: &[&str], opening: Opening) -> Self {
        let home = Arc::new(tempfile::tempdir().unwrap());
        let languages = codes.iter().map(|&code| code.to_owned()).collect();
        Self::on(TestPlatform { languages, ..TestPlatform::at(home.path()) }, home, opening)
    }

    pub(super) fn cut_or_clashing(&self) -> Vec<String> {
        let (code, size) = (Language::current().code(), self.app.canvas.bounds());
        let faults = self.app.canvas.log.cut.iter().cloned().chain(self.clashing_texts());
        faults.map(|fault| format!("{code} at {}x{}: {fault}", size.width, size.height)).collect()
    }

    /// Draws the screen as it stands in each. Words that it worked out earlier stay in English.
    pub(super) fn faults_in_other_languages(&mut self) -> Vec<String> {
        let mut faults = vec![];
        for language in other_languages() {
            faults.extend(language.speak(|| self.frame(0.0).cut_or_clashing()));
        }
        self.frame(0.0);
        faults
    }
}

/// Has `visit` open screens at each size, and returns the faults that it finds.
fn at_every_size(
    code: &str,
    visit: impl Fn(&mut Driver, &mut BTreeSet<String>),
) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for (size, text_size) in [
        ([360.0, 560.0], Lettering::Normal),
        ([640.0, 300.0], Lettering::Normal),
        ([640.0, 480.0], Lettering::Largest),
        ([1280.0, 720.0], Lettering::Normal),
    ] {
        let mut driver = Driver::reading(&[code], Opening::Menu);
        driver.app.ctx.preferences.change(move |settings| settings.text_size = text_size);
        driver.app.set_display(Display { density: 1.0, is_touched: size[1] % 240.0 != 0.0 });
        visit(driver.input(Input::Resized(size)), &mut faults);
    }
    faults
}

#[test]
fn no_text_is_cut_short_or_written_over_another_in_any_language() {
    let toured = |language: Language| {
        at_every_size(language.code(), |driver, faults| {
            for keys in TOUR.split(',') {
                // On a phone, what the tour clicks may be out of view.
                match keys.split_once('@').filter(|_| driver.app.canvas.display.is_touched) {
                    Some((keys, words)) => driver
                        .keys(keys)
                        .tap(crate::text::translated(None, &words.replace('_', " "))),
                    None => driver.keys(keys),
                };
                driver.wait(0.1).settle();
                faults.extend(driver.cut_or_clashing());
            }
        })
    };
    let faults: Vec<_> = other_languages().flat_map(toured).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_level_s_name_fits_its_card() {
    for language in other_languages() {
        let mut driver = Driver::reading(&[language.code()], Opening::Menu);
        driver.app.set_display(Display { density: 1.0, is_touched: true });
        driver.input(Input::Resized([360.0, 2000.0])).keys("6");
        let mut faults = BTreeSet::new();
        for (tab, shelf) in
            [("1", Shelf::Classic), ("2", Shelf::Fill), ("3", Shelf::Versus), ("5", Shelf::Demos)]
        {
            driver.keys(tab);
            for _ in shelf.chapters() {
                driver.keys("PageDown").settle();
                faults.extend(driver.cut_or_clashing());
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}

#[test]
fn the_window_follows_the_system_until_the_settings_choose_and_changes_at_once() {
    let mut driver = Driver::reading(&["tlh", "de-AT", "fr"], Opening::Menu);
    driver.sees("Optionen").keys("s Right").sees("Settings").keys("Right Right").sees("Español");
    driver.keys("Escape").sees("Jardín 1");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees("Jardín 1").keys("s Left Left Left").sees("Automatic");
}

#[test]
fn only_a_name_that_the_game_gave_is_translated() {
    let title = |name: &str, level: Level| {
        let level = Level { name: name.to_owned(), ..level };
        Language::named("de").unwrap().speak(|| built_in::title(&level))
    };
    let [tulip, other] = ["tulip", "first-steps"].map(|name| Level::built_in(name).unwrap());
    assert_eq!([title("Tulip", tulip), title("Tulip", other.clone())], ["Tulpe", "Tulip"]);
    let puzzle = |name: &str| title(name, Level::built_in("overhand").unwrap());
    let names = ["9 March 2026", "Puzzle 1 (7 x 4)", "Puzzle 1"];
    assert_eq!(names.map(puzzle), ["9. März 2026", "Rätsel 1 (7 x 4)", "Puzzle 1"]);
    assert_eq!(title("Trip to Rome", other), "Trip to Rome");
    let russian = Language::named("ru").unwrap();
    for entry in built_in::built_in() {
        let document = entry.open().unwrap();
        assert!(!russian.speak(|| built_in::title(document.level())).is_ascii(), "{}", entry.name);
    }
}

#[test]
fn nothing_that_is_stored_or_shared_depends_on_the_language() {
    let left_by = |code: &str| {
        let level = Level::built_in("first-steps").unwrap();
        let opening =
            Opening::Play(level.clone().into(), BuiltIn::named("first-steps"), Pace::Think);
        let mut driver = Driver::reading(&[code], opening);
        driver.solve(&level).keys("ctrl+c").settle();
        driver.app.close();
        let best = driver.path("bests").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let files =
            best.filter(|path| path.extension().is_some()).chain([driver.path("settings.toml")]);
        let mut texts: Vec<_> = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
        texts.push(driver.platform.clipboard.take());
        texts
    };
    let english = left_by("en");
    assert!(english.len() == 3 && english.iter().all(|text| !text.is_empty()));
    assert_eq!(left_by("ru"), english);
}

#[test]
fn a_name_in_any_script_is_set_without_a_panic() {
    for name in ["蛇の庭", "حديقة الثعبان 3", "गार्डन 🐍", "a\u{301}\u{202e}שלום\u{85}b"]
    {
        let mut driver = Driver::open(thinking(&format!("name: {name}\nrules: gate\nH..")));
        driver.sees(&name.chars().take(1).collect::<String>());
    }
}
