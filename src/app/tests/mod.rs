//! The screens, fed keys, clicks and time with no window.

mod challenges;
mod classic;
mod controls;
mod daily;
mod documents;
mod editing;
mod field;
mod focus;
mod hosting;
mod journey;
mod languages;
mod layout;
mod leaving;
mod monkey;
mod opening;
mod pads;
mod phone;
mod platform;
mod progress;
mod puzzles;
mod rush;
mod saving;
mod screens;
mod scripts;
mod sharing;
mod showing;
mod slips;
mod sound;
mod think;
mod touch;
mod trips;
mod typing;
mod versus;
mod yours;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

pub(super) use platform::TestPlatform;

use super::ui::Rect;
use super::{App, Effect, Input, Key, Launch, Opening, PointerButton, Press};
use crate::editor::Draft;
use crate::export::ExportOptions;
use crate::files::Memory;
use crate::format::read_run;
use crate::replay::Snapshot;
use crate::rules::{Direction, Level};
use crate::scene::{Icon, Sprite};
use crate::store::{Home, Pace};
use crate::text::translated;

const FRAME: f32 = 1.0 / 60.0;

struct Driver {
    app: App,
    home: Arc<tempfile::TempDir>,
    platform: Rc<TestPlatform>,
    effects: Vec<Effect>,
    /// Unless it is, the player looks at the screen before each press, however soon that comes.
    is_hasty: bool,
}

fn level_of(text: &str) -> Arc<Level> {
    read_run(text.as_bytes()).unwrap().level
}

/// As `play` opens it.
fn playing(level: &str) -> Opening {
    Opening::Play(level_of(level), None, Pace::Rush)
}

fn thinking(level: &str) -> Opening {
    Opening::Play(level_of(level), None, Pace::Think)
}

fn in_editor(level: &str) -> Opening {
    Opening::Edit(Draft::new(level_of(level), None), None)
}

/// A press from a name such as `Up`, `x` or `ctrl+s`.
fn press(name: &str) -> Press {
    if let Some(rest) = name.strip_prefix("ctrl+") {
        return Press { ctrl: true, ..press(rest) };
    }
    if let Some(rest) = name.strip_prefix("shift+") {
        return Press { shift: true, ..press(rest) };
    }
    let named = [
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Backspace,
        Key::Delete,
        Key::Home,
        Key::End,
        Key::PageUp,
        Key::PageDown,
    ];
    let arrow = Direction::ALL.into_iter().find(|way| format!("{way:?}") == name).map(Key::Arrow);
    let function = name.strip_prefix('F').and_then(|number| number.parse().ok()).map(Key::Function);
    match named.into_iter().find(|key| format!("{key:?}") == name).or(arrow).or(function) {
        Some(key) => Press::of(key),
        None if name == "Space" => Press::typing(' '),
        None => Press::typing(name.parse().unwrap()),
    }
}

impl Driver {
    fn open(opening: Opening) -> Self {
        Self::in_home(Arc::new(tempfile::tempdir().unwrap()), opening)
    }

    fn playing(level: &str) -> Self {
        Self::open(playing(level))
    }

    fn in_home(home: Arc<tempfile::TempDir>, opening: Opening) -> Self {
        Self::on(TestPlatform::at(home.path()), home, opening)
    }

    /// With its files in memory, so that no key can lead out of its home.
    fn confined(opening: Opening) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let home = Home::new(Arc::new(Memory::default()), folder.path());
        Self::on(TestPlatform { home, ..TestPlatform::at(folder.path()) }, folder, opening)
    }

    fn on(platform: TestPlatform, home: Arc<tempfile::TempDir>, opening: Opening) -> Self {
        let launch = Launch {
            opening,
            picture: ExportOptions::default(),
            theme: None,
            language: None,
            warnings: vec![],
            notices: vec![],
        };
        let platform = Rc::new(platform);
        let mut driver = Self {
            app: App::new(launch, platform.clone()),
            home,
            platform,
            effects: vec![],
            is_hasty: false,
        };
        driver.input(Input::Resized([1280.0, 720.0])).frame(FRAME);
        driver
    }

    /// Closes the window, and opens another on the same home.
    fn relaunch(mut self, opening: Opening) -> Self {
        self.app.close();
        let home = self.platform.home.clone();
        Self::on(
            TestPlatform { home, ..TestPlatform::at(self.home.path()) },
            self.home.clone(),
            opening,
        )
    }

    fn path(&self, relative: impl AsRef<Path>) -> std::path::PathBuf {
        self.home.path().join(relative)
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.look().app.input(input);
        self
    }

    fn look(&mut self) -> &mut Self {
        if !self.is_hasty {
            self.app.ctx.slips.let_time_pass(self.app.ctx.now);
        }
        self
    }

    /// From here on, presses count by the time that has passed between them.
    fn hasty(&mut self) -> &mut Self {
        self.look().is_hasty = true;
        self
    }

    fn frame(&mut self, seconds: f32) -> &mut Self {
        self.app.frame(seconds);
        self.effects.extend(self.app.take_effects());
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds / FRAME).round() as usize).fold(self, |driver, _| driver.frame(FRAME))
    }

    /// All of the keys come within one frame. `@Best_trips` is a click on those words.
    fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            match name.strip_prefix('@') {
                Some(words) => self.frame(0.0).click(translated(None, &words.replace('_', " "))),
                None => self.input(Input::Key(press(name))).input(Input::KeyUp),
            };
        }
        self.frame(FRAME)
    }

    fn drag(&mut self, button: PointerButton, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        let inputs = [
            Input::PointerMoved(from),
            Input::ButtonDown(button),
            Input::PointerMoved(to),
            Input::ButtonUp(button),
        ];
        inputs.into_iter().fold(self, Self::input).frame(FRAME)
    }

    /// Presses on the first cell, moves straight to each of the others, and lets go.
    fn drag_through(&mut self, size: [usize; 2], cells: &[[usize; 2]]) -> &mut Self {
        for (index, &[row, col]) in cells.iter().enumerate() {
            self.input(Input::PointerMoved(self.cell(row, col, size)));
            if index == 0 {
                self.input(Input::ButtonDown(PointerButton::Left));
            }
        }
        self.input(Input::ButtonUp(PointerButton::Left)).wait(0.6)
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.input(Input::Key(Press::typing(letter))).input(Input::KeyUp);
        }
        self.frame(FRAME)
    }

    fn texts(&self) -> Vec<&str> {
        self.app.canvas.log.texts.iter().map(|(text, _)| text.as_str()).collect()
    }

    /// Each pair of texts on one line that touch, or that are written over each other.
    fn clashing_texts(&self) -> Vec<String> {
        let inked = &self.app.canvas.log.inked;
        let mut pairs = vec![];
        for (index, (text, place)) in inked.iter().enumerate() {
            for (other, other_place) in &inked[..index] {
                // The program's name is set a letter at a time, and a total stands at its count.
                let is_one_word = text.chars().count() == 1 || other.starts_with(' ');
                let reach = place.inset_sides(if is_one_word { 1.0 } else { -2.0 });
                if !place.is_empty() && !reach.overlap(*other_place).is_empty() {
                    pairs.push(format!("{other:?} runs into {text:?}"));
                }
            }
        }
        pairs
    }

    /// Whether `text` is written over a field, where only a snake's name belongs.
    fn hides_field(&self, text: &str, place: Rect) -> bool {
        let is_name =
            ["You", "Pink", "Blue", "Gold", "White"].contains(&text.split(" in ").next().unwrap());
        let is_tag = self.app.stack.scope() == super::keymap::Scope::Journey
            && (text == "Master" || text.len() <= 2);
        !is_name
            && !is_tag
            && self.fields().any(|field| !field.overlap(place.inset(0.5)).is_empty())
    }

    fn shows(&self, words: &str) -> bool {
        self.texts().join(" ").contains(words)
    }

    /// Waits for background work if need be, with the game's clock standing still.
    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        for _ in 0..20_000 {
            if self.shows(words) {
                return self;
            }
            self.frame(0.0);
        }
        panic!("no {words:?} in {:?}", self.texts());
    }

    #[track_caller]
    fn place_of(&mut self, words: &str) -> [f32; 2] {
        let texts = &self.sees(words).app.canvas.log.texts;
        let (_, place) = texts
            .iter()
            .find(|(text, _)| text == words)
            .or(texts.iter().find(|(text, _)| text.contains(words)))
            .unwrap();
        place.centre()
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let place = self.place_of(words);
        self.drag(PointerButton::Left, place, place)
    }

    /// Where each field is drawn, in pixels.
    fn fields(&self) -> impl Iterator<Item = Rect> {
        self.app.canvas.log.fields.iter().copied()
    }

    fn field(&self) -> Option<Rect> {
        self.fields().next()
    }

    /// The cells that have `icon` on them, as rows and columns.
    fn marked(&self, icon: Icon, [rows, cols]: [usize; 2]) -> Vec<[usize; 2]> {
        let field = self.field().unwrap();
        let places =
            self.app.canvas.log.sprites.iter().filter(|(sprite, _)| *sprite == Sprite::Icon(icon));
        let cell = |[x, y]: [f32; 2]| {
            [(y - field.y) / field.height * rows as f32, (x - field.x) / field.width * cols as f32]
        };
        places.map(|(_, place)| cell(place.centre()).map(|along| along as usize)).collect()
    }

    /// The middle of a cell, in pixels, while the whole field is in view.
    fn cell(&self, row: usize, col: usize, [rows, cols]: [usize; 2]) -> [f32; 2] {
        let field = self.field().unwrap();
        [
            field.x + field.width * (col as f32 + 0.5) / cols as f32,
            field.y + field.height * (row as f32 + 0.5) / rows as f32,
        ]
    }

    fn games(&self) -> Vec<&Snapshot> {
        let ended = self.effects.iter().filter_map(|effect| match effect {
            Effect::GameEnded(snapshot) | Effect::ShowEnded(snapshot) => Some(&**snapshot),
            _ => None,
        });
        ended.collect()
    }

    /// The first press only pauses a game that is running.
    fn end_game(&mut self) -> &mut Self {
        self.keys("End End")
    }

    /// Ends the game, and spells its turns as `R3 U1`.
    fn turns(&mut self) -> String {
        let turns = self
            .end_game()
            .games()
            .last()
            .map(|game| game.run.turns().to_vec())
            .unwrap_or_default();
        turns.iter().map(|turn| turn.to_string().replace(' ', "")).collect::<Vec<_>>().join(" ")
    }

    /// The stars or medals of each stored best, and whether it has a badge.
    fn records(&mut self) -> Vec<(Option<usize>, bool)> {
        self.app.ctx.jobs.finish_saves();
        let records = crate::store::records(&self.platform.home, &mut vec![]);
        records.iter().map(|record| (record.prizes, record.has_badge)).collect()
    }

    /// Presses the keys of a level's solution, one for each step or slide.
    fn solve(&mut self, level: &Level) -> &mut Self {
        for turn in level.solution.as_ref().unwrap() {
            self.keys(&format!("{:?} ", turn.direction).repeat(turn.count as usize));
        }
        for _ in 0..40 {
            self.frame(0.2);
        }
        self
    }

    fn pictures(&self) -> Vec<std::path::PathBuf> {
        let mut paths: Vec<_> =
            self.path("pictures").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths
    }
}
