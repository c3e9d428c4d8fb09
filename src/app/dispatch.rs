//! Hands what the player does to the screen on top.

use super::App;
use super::input::{Device, Fingers, Input, Keyboard, PadEvent, Touch, TouchPhase};
use super::ui::{Display, Layout, Pass};
use crate::text::tr;

impl App {
    pub(crate) fn input(&mut self, input: Input) {
        match input {
            Input::Resized(size) => {
                let before = self.canvas.layout();
                self.canvas.resize(size);
                self.ctx.is_upright = self.canvas.layout() == Layout::Upright;
                if self.canvas.layout() != before {
                    self.queue(Input::Rearranged);
                }
            }
            Input::Focus(focused) => {
                self.ctx.focused = focused;
                // A finger that lifts while the window is away may never be heard of.
                (self.fingers, self.far_fingers) = Default::default();
            }
            Input::Touch(touch) => return self.touch(touch),
            Input::Key(press) => {
                self.ctx.device = Device::Keyboard;
                self.ctx.keyboard.learn(press);
            }
            Input::ButtonDown(_) => self.ctx.device = Device::Keyboard,
            Input::Pad(press) => self.ctx.device = Device::Pad(press.family),
            Input::PadPlugged(pad) => {
                self.ctx.outbox.news(tr!("Pad {number} is ready.", number = pad + 1))
            }
            Input::PadUnplugged(pad) => {
                self.ctx.outbox.news(tr!("Pad {number} was unplugged.", number = pad + 1));
                if !self.ctx.pads.are_any() {
                    self.ctx.device = Device::Keyboard;
                }
            }
            _ => (),
        }
        self.queue(input);
    }

    fn touch(&mut self, touch: Touch) {
        self.ctx.device = Device::Touch;
        let lands = touch.phase == TouchPhase::Down;
        let axis = usize::from(self.canvas.layout() == Layout::Upright);
        let is_far = match lands {
            true => {
                self.requests.share_screen && touch.at[axis] < self.canvas.bounds().centre()[axis]
            }
            false => self.far_fingers.has(touch.finger),
        };
        let fingers = if is_far { &mut self.far_fingers } else { &mut self.fingers };
        if lands && (is_far || self.requests.forgo_pinches) {
            *fingers = Fingers::default();
        }
        for input in fingers.follow(touch, self.canvas.scale()) {
            match input {
                // The first seat starts at the left, or on a turned field at the top.
                Input::Swipe(_) if is_far => self.queue(input),
                Input::Swipe(way) if self.requests.share_screen => {
                    self.queue(Input::SecondSwipe(way))
                }
                // There is one pointer, and the buttons are on the near half.
                _ if is_far => (),
                _ => self.queue(input),
            }
        }
    }

    /// Call this at the start, and again when the layout changes.
    pub(crate) fn set_keyboard(&mut self, keyboard: Keyboard) {
        self.ctx.keyboard = keyboard;
    }

    pub(crate) fn set_display(&mut self, display: Display) {
        self.canvas.display = display;
        if display.is_touched {
            self.ctx.device = Device::Touch;
        }
    }

    fn queue(&mut self, input: Input) {
        self.ctx.last_input = self.ctx.now;
        self.give_held_inputs();
        if self.stack.is_slow(&self.ctx) {
            self.give(input);
        } else {
            self.stack.hold(input);
            self.give_held_inputs();
        }
    }

    /// Says whether there is something new to draw. A stick at rest reports many small moves.
    pub(crate) fn pad(&mut self, event: PadEvent) -> bool {
        let inputs = self.ctx.pads.follow(event, self.ctx.now);
        self.pad_inputs(inputs)
    }

    /// A pad is heard whichever window has the focus, so the presses that are another's are dropped.
    fn pad_inputs(&mut self, mut inputs: Vec<Input>) -> bool {
        inputs.retain(|input| self.ctx.focused || !input.is_press());
        inputs.iter().for_each(|&input| self.input(input));
        !inputs.is_empty()
    }

    pub(super) fn repeat_held_button(&mut self) -> bool {
        let repeat = self.ctx.pads.repeat(self.ctx.now);
        self.pad_inputs(Vec::from_iter(repeat))
    }

    pub(super) fn give_held_inputs(&mut self) {
        self.stack.take_pending(&mut self.ctx);
        self.stack.keep_page_filled(&mut self.ctx);
        while let Some(input) = self.stack.release() {
            self.give(input);
        }
    }

    /// Whether `input` was meant for a screen or a button that has just changed.
    fn is_slip(&mut self, input: Input) -> bool {
        let now = self.ctx.now;
        if !self.ctx.slips.is_wary(now) {
            return false;
        }
        if let Input::ButtonDown(_) = input {
            // There may have been no frame since the change, to say what is under the pointer now.
            self.pass(Pass::Poll);
            return self.ctx.slips.is_stray_click(self.pointer.at, self.requests.pointed, now);
        }
        self.ctx.slips.is_stray_press(input, self.ctx.keymap(self.stack.scope()), now)
    }

    fn give(&mut self, input: Input) {
        self.pointer.is_finger = self.ctx.device == Device::Touch;
        if self.is_slip(input) {
            return;
        }
        self.pointer.before(input, self.canvas.scale());
        self.pass(Pass::Input(input));
        self.pointer.after(input);
    }
}
