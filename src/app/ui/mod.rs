//! One set of widgets, in immediate mode.
//!
//! A screen is one function that lays itself out. It runs once for each input, when its widgets
//! answer to that input alone, and once for each frame, when they draw. So the order of keys is
//! never lost, and a button cannot be drawn in one place and clicked in another.

mod canvas;
mod paint;
mod pointer;
mod rect;
mod scale;
mod sheet;
mod widgets;

pub(crate) use canvas::{Canvas, Quad, Texture};
pub(crate) use rect::Rect;
pub(crate) use sheet::Surface;

pub(super) use paint::Ink;
pub(super) use pointer::Pointer;
pub(super) use scale::{TextSize, height, space};
pub(super) use widgets::{Button, cycled, stepped};

use super::input::{Input, Key, PointerButton, Press, Shortcut};
use crate::rules::Direction;
use crate::scene::WindowColours;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pass {
    Input(Input),
    /// Time to draw, this many seconds after the last frame.
    Frame(f32),
    /// A chance, while nothing moves, to look at jobs, files and timers.
    Poll,
}

/// What a screen asked for while it ran.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Requests {
    pub(super) animate: bool,
    pub(super) poll: bool,
    pub(super) redraw: bool,
    pub(super) hide_pointer: bool,
    pub(super) click: bool,
}

/// Which of a screen's widgets the keyboard is on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Focus(usize);

pub(super) struct Ui<'a> {
    event: Pass,
    /// Whether a widget has already answered to the input.
    consumed: bool,
    pub(super) canvas: &'a mut Canvas,
    pub(super) colours: WindowColours,
    pub(super) pointer: Pointer,
    focus: &'a mut Focus,
    /// How many widgets can take the focus so far, once the screen has said that any can.
    focusable: Option<usize>,
    requests: Requests,
}

impl<'a> Ui<'a> {
    pub(super) fn new(
        event: Pass,
        canvas: &'a mut Canvas,
        pointer: Pointer,
        focus: &'a mut Focus,
    ) -> Self {
        let colours = canvas.theme.window();
        Self {
            event,
            consumed: false,
            canvas,
            colours,
            pointer,
            focus,
            focusable: None,
            requests: Requests::default(),
        }
    }

    /// Moves the focus, if no widget wanted the key.
    pub(super) fn finish(self) -> Requests {
        if let Some(count @ 1..) = self.focusable {
            let step = match self.key().map(|press| (press.key, press.shift)) {
                Some((Key::Arrow(Direction::Down), _) | (Key::Tab, false)) => 1,
                Some((Key::Arrow(Direction::Up), _) | (Key::Tab, true)) => count - 1,
                _ => 0,
            };
            self.focus.0 = (self.focus.0.min(count - 1) + step) % count;
        }
        self.requests
    }

    pub(super) fn screen(&self) -> Rect {
        self.canvas.bounds().scaled(1.0 / self.canvas.scale())
    }

    pub(super) fn is_drawing(&self) -> bool {
        matches!(self.event, Pass::Frame(_))
    }

    /// The seconds to move things on by, which is 0 except in a frame.
    pub(super) fn elapsed(&self) -> f32 {
        if let Pass::Frame(seconds) = self.event { seconds } else { 0.0 }
    }

    pub(super) fn animate(&mut self) {
        self.requests.animate = true;
    }

    pub(super) fn keep_polling(&mut self) {
        self.requests.poll = true;
    }

    pub(super) fn redraw(&mut self) {
        self.requests.redraw = true;
        // What was drawn before this point in the frame may be out of date.
        self.requests.animate |= self.is_drawing();
    }

    /// Hides the pointer until it moves.
    pub(super) fn hide_pointer(&mut self) {
        self.requests.hide_pointer = true;
    }

    /// Lets the arrow keys move among the widgets that follow, and Enter use them.
    pub(super) fn navigate_by_keys(&mut self) {
        self.focusable.get_or_insert(0);
    }

    /// The input, unless a widget has taken it.
    pub(super) fn input(&self) -> Option<Input> {
        match self.event {
            Pass::Input(input) if !self.consumed => Some(input),
            _ => None,
        }
    }

    pub(super) fn key(&self) -> Option<Press> {
        if let Some(Input::Key(press)) = self.input() { Some(press) } else { None }
    }

    /// Takes the key if `meaning` finds one in it.
    pub(super) fn take_key<T>(&mut self, meaning: impl FnOnce(Press) -> Option<T>) -> Option<T> {
        self.key().and_then(meaning).inspect(|_| self.consumed = true)
    }

    /// Whether the key went down. Its repeats are swallowed.
    pub(super) fn pressed(&mut self, shortcut: Shortcut) -> bool {
        self.take_key(|press| shortcut.matches(press).then_some(!press.repeat)).unwrap_or(false)
    }

    /// Whether the key went down or repeated.
    pub(super) fn held(&mut self, shortcut: Shortcut) -> bool {
        self.take_key(|press| shortcut.matches(press).then_some(())).is_some()
    }

    /// Whether the left button went both down and up in `rect`.
    pub(super) fn clicked(&mut self, rect: Rect) -> bool {
        let clicked = self.input() == Some(Input::ButtonUp(PointerButton::Left))
            && rect.contains(self.pointer.at)
            && self.pointer.is_dragging_from(rect) == Some(PointerButton::Left);
        self.consumed |= clicked;
        clicked
    }

    pub(super) fn hovers(&self, rect: Rect) -> bool {
        !self.pointer.is_idle && rect.contains(self.pointer.at)
    }

    /// The wheel's turn over `rect`.
    pub(super) fn wheel(&mut self, rect: Rect) -> Option<f32> {
        let Some(Input::Wheel(turn)) = self.input().filter(|_| rect.contains(self.pointer.at))
        else {
            return None;
        };
        self.consumed = true;
        Some(turn)
    }

    /// Counts a widget, and says whether it has the focus. The pointer takes the focus along.
    fn has_focus(&mut self, rect: Rect) -> bool {
        let Some(index) = self.focusable else { return false };
        self.focusable = Some(index + 1);
        if matches!(self.input(), Some(Input::PointerMoved(_))) && rect.contains(self.pointer.at) {
            self.focus.0 = index;
        }
        self.focus.0 == index
    }
}
