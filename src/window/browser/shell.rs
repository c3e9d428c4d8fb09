//! Hands the page's events to the app, and the app's effects to the page.

use std::rc::Rc;
use std::time::Duration;

use macroquad::miniquad::{RenderingBackend, window};

use super::bridge::tell;
use super::keys::KeyDown;
use super::messages::{Event, Request};
use super::platform::{Browser, whole_address};
use super::speaker::Speaker;
use crate::app::{
    App, Arrival, Display, Effect, Input, Launch, Opening, PadEvent, Platform, PointerButton,
    Press, Touch, TouchPhase, Wake,
};
use crate::clock;
use crate::export::ExportOptions;
use crate::text::{reason, tr};
use crate::window::painter::Painter;

/// How often timers and the speaker are looked at while nothing moves.
const POLL_MS: u32 = 50;
const BUTTONS: [PointerButton; 3] =
    [PointerButton::Left, PointerButton::Right, PointerButton::Middle];

pub(super) struct Shell {
    app: App,
    browser: Rc<Browser>,
    gpu: Box<dyn RenderingBackend>,
    painter: Painter,
    /// When `elapsed` was last called.
    clock: Duration,
    is_frame_due: bool,
    speaker: Speaker,
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Shell {
    pub(super) fn new() -> Self {
        let opening = match whole_address().split_once('#') {
            None | Some((_, "")) => Opening::Menu,
            Some((_, fragment)) => Opening::Link(fragment.to_owned()),
        };
        let browser = Rc::<Browser>::default();
        let launch = Launch {
            opening,
            picture: ExportOptions::default(),
            theme: None,
            language: None,
            warnings: Vec::new(),
            notices: Vec::new(),
        };
        let mut gpu = window::new_rendering_backend();
        Self {
            app: App::new(launch, browser.clone()),
            speaker: Speaker::new(browser.fresh_seed()),
            browser,
            painter: Painter::new(&mut *gpu),
            gpu,
            clock: clock::now(),
            is_frame_due: true,
        }
    }

    fn elapsed(&mut self) -> f32 {
        let before = std::mem::replace(&mut self.clock, clock::now());
        self.clock.saturating_sub(before).as_secs_f32()
    }

    pub(super) fn frame(&mut self) {
        let elapsed = self.elapsed();
        self.painter.paint(&mut *self.gpu, self.app.frame(elapsed), None);
        self.is_frame_due = false;
        self.answer();
    }

    /// Says whether the game had a use for it.
    pub(super) fn handle(&mut self, event: Event, bytes: Vec<u8>) -> bool {
        // Time at rest passes before the event, and belongs to no motion that it starts.
        if !self.is_frame_due {
            let elapsed = self.elapsed();
            self.is_frame_due = self.app.poll(elapsed);
        }
        self.is_frame_due |= !matches!(event, Event::Timer | Event::Pad(..));
        // These come many times a frame, and a slice of work for each would leave time for no frame.
        let is_motion = matches!(
            event,
            Event::MouseMoved(_)
                | Event::Wheel(_)
                | Event::Pad(..)
                | Event::Touch { phase: TouchPhase::Moved, .. }
        );
        let mut is_used = true;
        match event {
            Event::Timer => (),
            Event::Resized { size, density, is_touched } => {
                self.app.set_display(Display { density, is_touched });
                self.app.input(Input::Resized(size));
            }
            Event::Focus(focused) => self.app.input(Input::Focus(focused)),
            Event::Back => self.app.input(Input::Back),
            Event::Hidden => self.app.hide(),
            // Exports would have nowhere to go, so there is no wait for them.
            Event::Unloading => self.app.close_screens(),
            Event::FullScreen(is_on) => self.app.note_full_screen(is_on),
            Event::Interrupted => self.app.input(Input::Rearranged),
            Event::Key(key) => is_used = self.key_down(&key),
            Event::KeyUp => self.app.input(Input::KeyUp),
            Event::Layout(layout) => self.app.set_keyboard(layout.keyboard()),
            Event::MouseMoved(place) => self.app.input(Input::PointerMoved(place)),
            Event::MouseButton { button, is_down } => {
                let input = if is_down { Input::ButtonDown } else { Input::ButtonUp };
                BUTTONS.get(button).into_iter().for_each(|&button| self.app.input(input(button)));
            }
            Event::MouseLost => self.app.input(Input::DragLost),
            Event::Wheel(way) => self.app.input(Input::Wheel(way)),
            Event::Touch { finger, phase, at } => {
                self.app.input(Input::Touch(Touch { finger: finger.cast_unsigned(), phase, at }));
            }
            Event::Pad(id, report) => {
                let event = report.change().map(|change| PadEvent { id, change });
                self.is_frame_due |= event.is_some_and(|event| self.app.pad(event));
            }
            Event::Link => self.app.receive(Arrival::Link(text_of(&bytes))),
            Event::Pasted => self.paste(text_of(&bytes)),
            Event::Text => self.app.receive(Arrival::Text(text_of(&bytes))),
            Event::File { name, to_edit } => self.open_file(&name, to_edit, &bytes),
            Event::Trouble(trouble) => self.app.complain(trouble.words()),
        }
        // A quick job, such as making a link, then ends while the browser still allows a copy.
        if !is_motion {
            self.app.work();
        }
        self.answer();
        is_used
    }

    fn key_down(&mut self, key: &KeyDown) -> bool {
        let Some(press) = key.press() else { return false };
        let is_used = self.app.has_command_for(press) || press.text.is_some() && !press.ctrl;
        self.app.input(Input::Key(press));
        is_used
    }

    /// Does what Ctrl+V does on a desktop.
    fn paste(&mut self, text: String) {
        self.browser.being_pasted.set(Some(text));
        self.app.input(Input::Key(Press { ctrl: true, ..Press::typing('v') }));
        self.browser.being_pasted.set(None);
    }

    fn open_file(&mut self, name: &str, to_edit: bool, bytes: &[u8]) {
        match self.browser.storage.admit(name, bytes) {
            Ok(path) if to_edit => self.app.receive(Arrival::FileToEdit(path)),
            Ok(path) => self.app.receive(Arrival::File(path)),
            Err(error) => {
                self.app.complain(tr!("Could not open it: {cause}.", cause = reason(&error)))
            }
        }
    }

    /// Carries out the effects, and says when to call again.
    fn answer(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(sound, gain) => self.speaker.play(sound, gain),
                Effect::Music(music) => self.speaker.follow(music),
                Effect::FullScreen(is_on) => tell(&Request::FullScreen(is_on)),
                Effect::Warn(text) => tell(&Request::Announce(&text)),
                Effect::GameEnded(_) | Effect::ShowEnded(_) => (),
            }
        }
        let is_sounding = self.speaker.top_up();
        let wake = self.app.wake();
        self.is_frame_due |= wake == Wake::Now;
        let poll_ms = (wake == Wake::Polling || is_sounding).then_some(POLL_MS);
        tell(&Request::Wake {
            wants_frame: self.is_frame_due,
            timer_ms: if self.app.has_work() { Some(0) } else { poll_ms },
            is_waiting: self.app.is_waiting(),
            is_at_menu: self.app.is_at_menu(),
            shows_pointer: self.app.shows_pointer(),
        });
    }
}
