//! The platform's events, in order, as the game's inputs.

use std::rc::Rc;

use macroquad::input::is_mouse_button_down;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::quirks::System;
use super::strokes::Stroke;
use super::system::Native;
use super::wheel::Wheel;
use crate::app::{Input, Key, Keyboard, PointerButton, Press};

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Left),
    (MouseButton::Middle, PointerButton::Middle),
    (MouseButton::Right, PointerButton::Right),
];

pub(super) struct Events {
    system: System,
    native: Option<Rc<dyn Native>>,
    subscriber: usize,
    inputs: Vec<Input>,
    size: [f32; 2],
    /// No system tells miniquad of a change of layout, so it is asked for whenever it may matter.
    keyboard: Keyboard,
    /// Whether it has been asked for in this frame.
    keyboard_is_fresh: bool,
    keyboard_is_new: bool,
    /// A key whose other half may be the next event.
    stroke: Option<Stroke>,
    /// The last key to go down. X11 calls a press a repeat if it missed that key's release.
    last_key: Option<Key>,
    /// The code of `last_key`, since a letter's release is reported by its code alone.
    last_code: Option<KeyCode>,
    wheel: Wheel,
    is_dragging: bool,
}

impl Events {
    pub(super) fn new(system: System, native: Option<Rc<dyn Native>>) -> Self {
        let mut events = Self {
            system,
            native,
            subscriber: register_input_subscriber(),
            inputs: Vec::new(),
            size: [0.0; 2],
            keyboard: Keyboard::default(),
            keyboard_is_fresh: false,
            keyboard_is_new: false,
            stroke: None,
            last_key: None,
            last_code: None,
            wheel: Wheel::default(),
            is_dragging: false,
        };
        events.refresh_keyboard();
        events
    }

    /// What has happened since the last call.
    pub(super) fn take(&mut self) -> Vec<Input> {
        let size: [f32; 2] = window::screen_size().into();
        if std::mem::replace(&mut self.size, size) != size {
            self.inputs.push(Input::Resized(size));
        }
        self.keyboard_is_fresh = false;
        repeat_all_miniquad_input(self, self.subscriber);
        self.end_stroke();
        self.drop_false_release();
        let is_dragging = BUTTONS.into_iter().any(|(button, _)| is_mouse_button_down(button));
        if std::mem::replace(&mut self.is_dragging, is_dragging) != is_dragging
            && let Some(native) = &self.native
        {
            native.hold_pointer(is_dragging);
        }
        std::mem::take(&mut self.inputs)
    }

    /// The keyboard, at the first call and whenever it has changed.
    pub(super) fn take_new_keyboard(&mut self) -> Option<Keyboard> {
        std::mem::take(&mut self.keyboard_is_new).then_some(self.keyboard)
    }

    fn refresh_keyboard(&mut self) {
        if !std::mem::replace(&mut self.keyboard_is_fresh, true) {
            let told = self.native.as_ref().and_then(|native| native.keyboard());
            let keyboard = told.unwrap_or_default().with_cmd(self.system.has_cmd());
            self.keyboard_is_new |= std::mem::replace(&mut self.keyboard, keyboard) != keyboard;
        }
    }

    fn add(&mut self, input: Input) {
        self.end_stroke();
        self.inputs.push(input);
    }

    fn add_half(&mut self, half: Stroke) {
        let joined = self.stroke.and_then(|stroke| stroke.joined(half, self.system));
        if joined.is_none() {
            self.end_stroke();
        }
        self.stroke = Some(joined.unwrap_or(half));
    }

    fn end_stroke(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        self.refresh_keyboard();
        let Some(press) = stroke.press(self.system, &self.keyboard) else { return };
        let repeat = self.last_key.replace(press.key) == Some(press.key) && press.repeat;
        self.last_code = stroke.code.or(self.last_code);
        self.inputs.push(Input::Key(Press { repeat, ..press }));
    }

    fn button(&mut self, input: fn(PointerButton) -> Input, button: MouseButton, x: f32, y: f32) {
        if let Some(&(_, button)) = BUTTONS.iter().find(|(theirs, _)| *theirs == button) {
            self.add(Input::PointerMoved([x, y]));
            self.add(input(button));
        }
    }

    /// When the pointer comes back with a button still down, macroquad reports that as a release.
    fn drop_false_release(&mut self) {
        let is_button = |input: &Input| {
            matches!(input, Input::ButtonDown(_) | Input::ButtonUp(_) | Input::DragLost)
        };
        let Some(last) = self.inputs.iter().rposition(is_button) else { return };
        let is_false = |(theirs, ours): (MouseButton, PointerButton)| {
            self.inputs[last] == Input::ButtonUp(ours) && is_mouse_button_down(theirs)
        };
        if BUTTONS.into_iter().any(is_false) {
            self.inputs.remove(last);
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, repeat: bool) {
        self.add_half(Stroke { code: None, typed: Some(letter), mods, repeat });
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.add_half(Stroke { code: Some(code), typed: None, mods, repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.end_stroke();
        if self.last_code.take_if(|last| *last == code).is_some() {
            self.add(Input::KeyUp);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.add(Input::PointerMoved([x, y]));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(Input::ButtonDown, button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // This is how macroquad tells that the pointer has come back with no button down.
        if button == MouseButton::Unknown {
            self.add(Input::DragLost);
        }
        self.button(Input::ButtonUp, button, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if let Some(step) = self.wheel.step(self.system, y, macroquad::time::get_time()) {
            self.add(Input::Wheel(step));
        }
    }

    fn window_minimized_event(&mut self) {
        if !self.native.as_ref().is_some_and(|native| native.has_kept_focus()) {
            self.add(Input::Focus(false));
            self.last_key = None;
        }
    }

    fn window_restored_event(&mut self) {
        self.refresh_keyboard();
        self.add(Input::Focus(true));
    }
}
