//! Every screen on a phone, reached by touch alone and held to what a finger needs.
//!
//! With `SNAKEFIELD_PHONE_PICTURES` set to a folder, each stop of a tour is also drawn there.

mod fields;
mod pages;
mod picture;

use super::languages::other_languages;
use super::{Driver, FRAME};
use crate::app::keymap::Scope;
use crate::app::{Display, Input, Opening, Touch, TouchPhase};

/// In the system's units. The low ones are what a browser's bars leave.
const SIZES: [[f32; 2]; 5] =
    [[360.0, 560.0], [390.0, 780.0], [640.0, 300.0], [844.0, 390.0], [768.0, 1024.0]];
/// What no screen says to someone who has only fingers.
const KEY_WORDS: [&str; 10] =
    ["Ctrl", "Shift", "Esc", "Enter", "Space", "arrows", "WASD", "lick", "Press ", "wheel"];

impl Driver {
    pub(super) fn on_phone(opening: Opening, size: [f32; 2]) -> Self {
        let mut driver = Self::open(opening);
        driver.app.set_display(Display { density: 1.0, is_touched: true });
        driver.input(Input::Resized(size)).frame(FRAME);
        driver
    }

    pub(super) fn touch(&mut self, finger: u64, phase: TouchPhase, at: [f32; 2]) -> &mut Self {
        self.input(Input::Touch(Touch { finger, phase, at }))
    }

    /// One finger goes through `places` in small steps, rests, and lifts.
    pub(super) fn stroke(&mut self, places: &[[f32; 2]]) -> &mut Self {
        self.touch(0, TouchPhase::Down, places[0]);
        for leg in places.windows(2) {
            for step in 1..=8 {
                let along =
                    |axis: usize| leg[0][axis] + (leg[1][axis] - leg[0][axis]) * step as f32 / 8.0;
                self.touch(0, TouchPhase::Moved, [along(0), along(1)]).frame(FRAME / 4.0);
            }
        }
        self.touch(0, TouchPhase::Up, places[places.len() - 1]).frame(FRAME)
    }

    /// Scrolls down, or for a negative `distance` up, with no fling. Says whether anything moved.
    pub(super) fn scroll(&mut self, distance: f32) -> bool {
        let before = self.app.canvas.log.texts.clone();
        let Some([x, y]) = self.app.canvas.log.scroll_view.map(|view| view.centre()) else {
            return false;
        };
        self.touch(0, TouchPhase::Down, [x, y]).touch(0, TouchPhase::Moved, [x, y - distance]);
        self.touch(0, TouchPhase::Up, [x, y - distance]).frame(0.0).frame(FRAME);
        self.app.canvas.log.texts != before
    }

    /// Scrolls to `words` if they are out of view, and taps them.
    #[track_caller]
    pub(super) fn tap(&mut self, words: &str) -> &mut Self {
        // A label that takes two lines goes by its first.
        let place = |driver: &Self| {
            let texts = &driver.app.canvas.log.texts;
            let is_label = |index: &usize| match &texts[*index..] {
                [(text, _), ..] if text == words => true,
                [(first, _), (second, _), ..] => format!("{first} {second}") == words,
                _ => false,
            };
            let mut places = (0..texts.len()).filter(is_label).map(|index| texts[index].1);
            places.find(|place| place.height > 12.0)
        };
        self.settle();
        for distance in [100.0, -100.0] {
            while place(self).is_none() && self.scroll(distance) {}
        }
        let place = place(self).unwrap_or_else(|| panic!("no {words:?} in {:?}", self.texts()));
        self.stroke(&[place.centre()])
    }

    /// Lets screens open and pictures be painted, with the game's clock standing still.
    pub(super) fn settle(&mut self) {
        for _ in 0..300 {
            if !self.frame(0.0).app.ctx.jobs.are_busy() {
                break;
            }
        }
        self.frame(0.0);
    }

    /// Holds the screen that shows `sign` to the rules, from its top to its bottom.
    #[track_caller]
    fn check(&mut self, sign: &str) -> &mut Self {
        self.settle();
        self.scroll(-1e6);
        self.sees(sign).settle();
        picture::draw_if_asked(&mut self.app.canvas, sign);
        let mut faults = self.all_the_way_down(Self::faults);
        for language in other_languages() {
            faults.extend(language.speak(|| self.all_the_way_down(Self::cut_or_clashing)));
        }
        self.frame(0.0);
        assert!(faults.is_empty(), "{sign} at {:?}: {faults:#?}", self.app.canvas.bounds());
        self
    }

    fn all_the_way_down(&mut self, faults_of: fn(&Self) -> Vec<String>) -> Vec<String> {
        let mut faults = faults_of(self.frame(0.0));
        while self.scroll(150.0) {
            faults.extend(faults_of(self));
        }
        self.scroll(-1e6);
        faults
    }

    fn faults(&self) -> Vec<String> {
        let canvas = &self.app.canvas;
        let window = canvas.bounds().inset(-0.5);
        let mut faults = self.clashing_texts();
        for target in canvas.log.targets.iter().filter(|target| !target.is_empty()) {
            let target = target.scaled(canvas.scale());
            if target.width.min(target.height) < 43.5 {
                faults.push(format!("too small to hit: {target:?}"));
            }
            let is_beyond = target.bottom() > window.bottom() && canvas.log.scroll_view.is_none();
            if target.x < window.x || target.right() > window.right() || is_beyond {
                faults.push(format!("out of the window: {target:?}"));
            }
        }
        for (text, place) in &canvas.log.texts {
            if text.len() > 3 && text.ends_with('…') && !text.ends_with("ing…") {
                faults.push(format!("cut short: {text}"));
            }
            if KEY_WORDS.iter().any(|word| text.contains(word)) {
                faults.push(format!("needs a key or a mouse: {text}"));
            }
            // A trip's map fills the window, and its exit has a number on it.
            let is_trip = matches!(self.app.stack.scope(), Scope::Trip | Scope::PausedTrip);
            if !is_trip && self.hides_field(text, *place) {
                faults.push(format!("over a field: {text}"));
            }
        }
        faults
    }
}
