//! One slip of a finger costs nothing.

use std::collections::HashMap;

use super::{Driver, FRAME, playing, thinking};
use crate::app::keymap::Scope;
use crate::app::ui::Rect;
use crate::app::{Display, Input, Opening, PointerButton, TouchPhase};

/// The seconds between the two presses of a double one.
const DOUBLE: f32 = 0.15;
const ROOM: &str = "WWWWWWWW\nG......W\nW......W\nW......W\nWWWWWWWW\n";
const PUZZLE: &str = "rules: fill\nWWWWW\nW...W\nWH..W\nW...W\nWWWWW\n";
/// The snake dies on its third step.
const LANE: &str = "rules: classic\nlength: 1\nseed: 1\nWWWWW\nWH..W\nW...W\nWWWWW\n";

/// The keys that lead from the menu to each screen. `.` waits a second, and `|` starts the game again.
const SCREENS: &[&str] = &[
    "",
    "1",
    "1 Enter",
    "6 1",
    "1 Enter Right . Down .",
    "1 Enter Right . Down . End",
    "1 Enter Right . Down . Escape",
    "1 f Enter Right .",
    "1 f Enter Right . Space",
    "2 . . Space",
    "2 . . Space End End . . .",
    "2 . . Space End End . . . @Best_trips",
    "3",
    "3 Enter",
    "3 Enter Right . Space",
    "3 Enter Up . . .",
    "4 Enter Up Down Left Right .",
    "4 ctrl+n",
    "d",
    "d Enter . Up Down Left Right . Escape",
    "6",
    "5",
    "5 Enter",
    "5 Enter Space",
    "5 Enter . . . . . . . . . . . .",
    "6 5 Enter Home",
    "6 5 Enter Enter",
    "6 5 Enter Home ctrl+p",
    "6 5 Enter Home ctrl+p @More_choices",
    "6 5 Enter Home e Right",
    "6 5 ctrl+n",
    "6 ctrl+n Space",
    "6 ctrl+n Space F3",
    "6 ctrl+n Space F4",
    "6 ctrl+n Space ctrl+n",
    "6 ctrl+n Space shift+ctrl+s",
    "6 ctrl+n Space ctrl+n 1 Left Space |",
    "1 Enter Right . Escape Escape @Records",
    "6 ctrl+n ctrl+s . Escape ctrl+e",
    "1 Enter Right . Down . End q . Escape Escape ctrl+v",
    "o",
    "s",
    "F1",
    "3 t",
];

impl Driver {
    /// Presses a key twice, too quickly for the second press to be meant.
    fn double(&mut self, key: &str) -> &mut Self {
        self.hasty().keys(key).wait(DOUBLE).keys(key)
    }

    fn press_at(&mut self, at: [f32; 2], is_finger: bool) -> &mut Self {
        if is_finger {
            return self.touch(0, TouchPhase::Down, at).touch(0, TouchPhase::Up, at);
        }
        self.input(Input::ButtonDown(PointerButton::Left))
            .input(Input::ButtonUp(PointerButton::Left))
    }

    fn screen(&self) -> (Scope, usize) {
        (self.app.stack.scope(), self.app.stack.depth())
    }

    fn words_in(&self, place: Rect) -> Vec<String> {
        let texts = self.app.canvas.log.texts.iter();
        texts.filter(|(_, at)| place.contains(at.centre())).map(|(text, _)| text.clone()).collect()
    }

    /// All that is shown and all that is stored.
    fn state(&mut self) -> String {
        self.settle();
        let storage = self.platform.home.storage();
        let folders = ["", "bests", "unfinished", "paused", "drafts", "levels", "pictures"];
        let paths = folders.into_iter().flat_map(|folder| storage.list(&self.path(folder)));
        let files: Vec<_> = paths.map(|path| (storage.stamp(&path), path)).collect();
        format!("{:?} {:?} {files:?}", self.screen(), self.texts())
    }

    fn has_paid_for_a_hint(&self) -> bool {
        let attempts = crate::store::Unfinished::all(&self.platform.home, &mut vec![]);
        self.shows("paid for") || attempts.iter().any(|attempt| attempt.aids.hinted)
    }
}

fn reach(keys: &str, is_finger: bool) -> Driver {
    let mut driver = Driver::confined(Opening::Menu);
    driver.input(Input::Resized([640.0, 480.0]));
    for key in keys.split_whitespace() {
        match key {
            "." => _ = driver.frame(0.25).frame(0.25).frame(0.25).frame(0.25),
            "|" => driver = driver.relaunch(Opening::Menu),
            key => driver.keys(key).settle(),
        }
    }
    if is_finger {
        driver.app.set_display(Display { density: 1.0, is_touched: true });
        driver.input(Input::Resized([390.0, 780.0]));
    }
    driver.settle();
    driver
}

/// In pixels. Of a grid of cards or days that are all alike, the first few stand for the rest.
fn controls(driver: &Driver) -> Vec<Rect> {
    let canvas = &driver.app.canvas;
    let size = |place: &Rect| [place.width, place.height].map(|side| side.round() as u32);
    let mut all: Vec<Rect> =
        canvas.log.targets.iter().map(|it| it.scaled(canvas.scale())).collect();
    all.retain(|place| !place.is_empty() && canvas.bounds().contains(place.centre()));
    // One that has half scrolled out of sight may have another over its middle.
    let view = canvas.log.scroll_view.unwrap_or_default();
    all.retain(|place| view.overlap(*place).is_empty() || place.bottom() <= view.bottom() + 0.5);
    let alike = |place: &Rect| all.iter().filter(|other| size(other) == size(place)).count();
    let mut seen: HashMap<[u32; 2], usize> = HashMap::new();
    let is_wanted = |place: &&Rect| {
        let count = seen.entry(size(place)).or_default();
        *count += 1;
        alike(place) < 15 || *count <= 2
    };
    all.iter().filter(is_wanted).copied().collect()
}

/// A second press may only use again the very control that the first one used.
fn press_every_control_twice(is_finger: bool) {
    let mut ignored = 0;
    let mut faults: Vec<String> = Vec::new();
    let mut missed = Scope::ALL.to_vec();
    // It has nothing to click until it is paused.
    missed.retain(|&scope| scope != Scope::Trip);
    for keys in SCREENS {
        let untouched = reach(keys, is_finger);
        missed.retain(|&scope| scope != untouched.screen().0);
        let places = controls(&untouched);
        assert!(!places.is_empty(), "{keys}");
        for place in places {
            let mut driver = reach(keys, is_finger);
            let before = (driver.screen(), driver.words_in(place));
            let what = format!("{:?} after {keys:?}", before.1);
            driver.hasty().input(Input::PointerMoved(place.centre()));
            driver.press_at(place.centre(), is_finger).frame(FRAME).frame(DOUBLE);
            let once = driver.state();
            let after = (driver.screen(), driver.words_in(place));
            let twice = driver.press_at(place.centre(), is_finger).state();
            assert!(!driver.app.is_done() && !driver.has_paid_for_a_hint(), "{what}");
            // These show where they have got to, and are there to be used again and again.
            let counts_on = [
                "←",
                "Cell",
                "Mirror",
                "One-way",
                "Next draft",
                "Slow",
                "Fast",
                "Name",
                "Title",
                "Path",
            ];
            let is_stepper = counts_on.iter().any(|word| before.1.concat().contains(word));
            if after != before && !(is_stepper && after.0 == before.0) {
                faults.extend((once != twice).then_some(what));
                ignored += 1;
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(ignored > 100 && missed.is_empty(), "{ignored} {missed:?}");
}

#[test]
fn a_double_click_on_any_control_of_any_screen_is_one_click() {
    press_every_control_twice(false);
}

#[test]
fn a_double_tap_on_any_control_of_any_screen_is_one_tap() {
    press_every_control_twice(true);
}

#[test]
fn a_click_counts_again_once_the_new_screen_has_been_seen() {
    let mut driver = Driver::open(Opening::Menu);
    driver.hasty().click("Settings").click("Back").sees("Reduced motion");
    driver.wait(0.5).click("Back").sees("Journey");
}

#[test]
fn a_button_that_is_there_to_be_repeated_takes_quick_clicks() {
    let mut driver = Driver::open(thinking(ROOM));
    driver.keys("Right Right Right").wait(1.0).hasty().click("Undo").click("Undo");
    assert_eq!(driver.turns(), "R1");
}

#[test]
fn a_hint_with_a_price_is_asked_for_twice() {
    let mut driver = Driver::open(thinking(PUZZLE));
    driver.double("h").sees("Do that again to pay two stars").wait(1.0);
    assert!(!driver.has_paid_for_a_hint());
    // Anything else withdraws the question.
    driver.keys("Up").wait(1.0).keys("u").wait(1.0).keys("h").wait(1.0);
    assert!(!driver.has_paid_for_a_hint());
    driver.sees("Sure?").keys("h").sees("paid for");
}

#[test]
fn escape_asks_before_it_quits() {
    let mut driver = Driver::open(Opening::Menu);
    assert!(!driver.double("Escape").sees("Do that again to quit").app.is_done());
    assert!(!driver.wait(6.0).shows("Do that again") && !driver.keys("Escape").app.is_done());
    assert!(driver.wait(0.5).keys("Escape").app.is_done());
}

#[test]
fn a_key_that_was_meant_for_the_game_leaves_its_result_alone() {
    for key in ["Space", "Enter", "Escape", "p"] {
        let mut driver = Driver::playing(LANE);
        driver.hasty().keys("Right");
        while !driver.frame(FRAME).shows("Game over") {}
        driver.wait(0.25).keys(key).sees("Game over");
        assert!(!driver.wait(1.0).keys(key).shows("Game over"), "{key}");
    }
}

#[test]
fn a_double_enter_runs_through_pages_but_not_past_a_result() {
    Driver::open(Opening::Menu).double("Enter").sees("THINK");
    let mut driver = Driver::open(thinking("WWWWW\nG...W\nW.WWW\nWWWWW\n"));
    driver.keys("Right Down").wait(1.0).double("Enter").sees("Try again");
}

#[test]
fn a_restart_against_the_clock_can_be_taken_back() {
    let mut driver = Driver::playing(ROOM);
    driver.keys("Right").wait(1.5).keys("Down").wait(1.0).keys("r").sees("to come in");
    assert_eq!(driver.keys("Backspace").turns(), "R7 D3");
}

#[test]
fn resume_sets_the_snake_going_again() {
    let mut driver = Driver::open(playing(LANE));
    driver.keys("Right Space").wait(1.0).click("Resume").wait(2.0).sees("Game over");
}

#[test]
fn the_key_that_redoes_in_an_editor_redoes_in_a_game() {
    let mut driver = Driver::open(thinking(ROOM));
    driver.keys("Right Right").wait(1.0).keys("ctrl+z shift+ctrl+z");
    assert_eq!(driver.turns(), "R2");
    driver.keys("shift+ctrl+z").sees("Try again");
}
