//! One set of widgets, in immediate mode.
//!
//! A screen is one function that lays itself out. It runs once for each input, when its widgets
//! answer to that input alone, and once for each frame, when they draw. So the order of keys is
//! never lost, and a button cannot be drawn in one place and clicked in another.

mod canvas;
mod controls;
mod display;
mod field_layer;
mod focus;
mod gauges;
mod paint;
mod pointer;
mod rect;
mod repaint;
mod scale;
mod scroll;
mod sheet;
mod text_field;
mod viewport;
mod widgets;

pub(crate) use canvas::{Canvas, Quad, Texture};
pub(crate) use display::Display;
pub(crate) use rect::Rect;
pub(crate) use repaint::Repainter;
pub(crate) use sheet::Surface;

pub(super) use controls::{cycled, stepped};
pub(super) use display::Layout;
pub(super) use field_layer::miniature;
pub(super) use focus::{Focus, Zone};
pub(super) use paint::Ink;
pub(super) use pointer::Pointer;
pub(super) use scale::{TextSize, height, space};
pub(super) use viewport::{SMALLEST_TILE, Viewport};
pub(super) use widgets::{Button, PointedButton};

use super::input::{Device, Input, Key, PadButton, PadPress, PointerButton, Press};
use super::keymap::{Command, Keymap};
use super::platform::Platform;
use crate::scene::WindowColours;
use focus::{Widget, WidgetId};

const TAB_ORDER: [Command; 2] = [Command::FocusNext, Command::FocusPrevious];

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
    pub(super) forgo_pinches: bool,
    pub(super) share_screen: bool,
    pub(super) click: bool,
    /// The button under the pointer, and whether it was clicked.
    pub(super) pointed: Option<PointedButton>,
    pub(super) has_clicked_button: bool,
}

pub(super) struct Ui<'a> {
    pass: Pass,
    /// What the input means, if it is a key or a pad's button.
    command: Option<Command>,
    /// Whether a widget has already answered to the input.
    consumed: bool,
    pub(super) canvas: &'a mut Canvas,
    pub(super) colours: WindowColours,
    pub(super) pointer: Pointer,
    pub(super) keymap: Keymap,
    /// The command that waits for a second press.
    pub(super) asking: Option<Command>,
    focus: &'a mut Focus,
    platform: &'a dyn Platform,
    /// While what scrolls is laid out, the part of it that shows.
    view: Option<Rect>,
    zone: Zone,
    /// The widgets so far that can take the focus.
    widgets: Vec<Widget>,
    refocuses: bool,
    requests: Requests,
}

impl<'a> Ui<'a> {
    pub(super) fn new(
        pass: Pass,
        canvas: &'a mut Canvas,
        pointer: Pointer,
        keymap: Keymap,
        focus: &'a mut Focus,
        platform: &'a dyn Platform,
    ) -> Self {
        focus.borrows_keys &= !keymap.scope().walks();
        let keymap = if focus.borrows_keys { keymap.lent_to_focus() } else { keymap };
        let command = match pass {
            Pass::Input(input) => keymap.meaning(input),
            _ => None,
        };
        Self {
            pass,
            command,
            consumed: false,
            colours: canvas.colours,
            canvas,
            pointer,
            keymap,
            asking: None,
            focus,
            platform,
            view: None,
            zone: Zone::Frame,
            widgets: Vec::new(),
            refocuses: false,
            requests: Requests::default(),
        }
    }

    /// Moves the focus, if no widget wanted the key.
    pub(super) fn finish(mut self) -> Requests {
        let begins_walk = !self.is_walking() && self.pressed_among(&TAB_ORDER).is_some();
        if begins_walk || !self.keymap.scope().walks() && self.pressed(Command::Walk) {
            *self.focus = Focus { borrows_keys: !self.focus.borrows_keys, ..Focus::default() };
        } else if matches!(self.pass, Pass::Input(Input::ButtonUp(_))) {
            self.stop_walking();
        }
        if self.refocuses {
            *self.focus = Focus { borrows_keys: self.focus.borrows_keys, ..Focus::default() };
        } else if self.is_walking() {
            let before = *self.focus;
            self.focus.settle(&self.widgets, self.command.filter(|_| !self.consumed));
            if *self.focus != before {
                self.redraw();
            }
        }
        self.requests
    }

    pub(super) fn window(&self) -> Rect {
        self.canvas.bounds().scaled(1.0 / self.canvas.scale())
    }

    /// The window without the room for messages. A screen leaves a large margin at its bottom.
    pub(super) fn screen(&self) -> Rect {
        let mut screen = self.window();
        screen.cut_bottom(self.canvas.reserved);
        screen
    }

    pub(super) fn is_drawing(&self) -> bool {
        matches!(self.pass, Pass::Frame(_))
    }

    /// The seconds to move things on by, which is 0 except in a frame.
    pub(super) fn elapsed(&self) -> f32 {
        if let Pass::Frame(seconds) = self.pass { seconds } else { 0.0 }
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

    /// Has a second finger take over from the first, so that two thumbs can steer in turn.
    pub(super) fn forgo_pinches(&mut self) {
        self.requests.forgo_pinches = true;
    }

    /// Gives one half of a touch screen to a second person's swipes.
    pub(super) fn share_screen(&mut self) {
        self.requests.share_screen = true;
    }

    /// Says which part of the screen the widgets that follow belong to.
    pub(super) fn enter_zone(&mut self, zone: Zone) {
        self.zone = zone;
    }

    /// Whether the arrows move the focus.
    pub(super) fn is_walking(&self) -> bool {
        self.focus.borrows_keys || self.keymap.scope().walks()
    }

    /// Puts the focus where it started, once the main zone holds other widgets.
    pub(super) fn refocus(&mut self) {
        self.refocuses = true;
    }

    /// Gives the screen back any keys that the focus has borrowed.
    pub(super) fn stop_walking(&mut self) {
        self.focus.borrows_keys = false;
    }

    /// The input, unless a widget has taken it.
    pub(super) fn input(&self) -> Option<Input> {
        match self.pass {
            Pass::Input(input) if !self.consumed => Some(input),
            _ => None,
        }
    }

    pub(super) fn key(&self) -> Option<Press> {
        if let Some(Input::Key(press)) = self.input() { Some(press) } else { None }
    }

    /// Takes the key itself if `meaning` finds one in it. This is for text; all else is a command.
    pub(super) fn take_key<T>(&mut self, meaning: impl FnOnce(Press) -> Option<T>) -> Option<T> {
        self.key().and_then(meaning).inspect(|_| self.consumed = true)
    }

    /// Takes a key or a pad's direction that nothing else wanted, unless it is held down or part
    /// of a shortcut.
    pub(super) fn any_key(&mut self) -> bool {
        let is_plain = match self.input() {
            Some(Input::Key(press)) => {
                !press.ctrl && !matches!(press.key, Key::Function(_) | Key::Tab)
            }
            Some(Input::Pad(press)) => matches!(press.button, PadButton::Way(_)),
            _ => false,
        };
        let is_taken = is_plain && !self.is_repeat() && !self.is_walking();
        self.consumed |= is_taken;
        is_taken
    }

    /// Takes the command, from a key that went down or repeated, if `meaning` finds one in it.
    pub(super) fn take<T>(&mut self, meaning: impl FnOnce(Command) -> Option<T>) -> Option<T> {
        self.command.filter(|_| !self.consumed).and_then(meaning).inspect(|_| self.consumed = true)
    }

    /// Whether the input is only the repeat of a key that is held down.
    pub(super) fn is_repeat(&self) -> bool {
        matches!(
            self.pass,
            Pass::Input(
                Input::Key(Press { repeat: true, .. }) | Input::Pad(PadPress { repeat: true, .. })
            )
        )
    }

    /// Whether the player has just lost hold of the game: the window's focus, a pad, or the layout.
    pub(super) fn is_interrupted(&self) -> bool {
        matches!(
            self.input(),
            Some(Input::Focus(false) | Input::PadUnplugged(_) | Input::Rearranged)
        )
    }

    /// Whether the command's key went down. Its repeats are swallowed.
    pub(super) fn pressed(&mut self, command: Command) -> bool {
        self.held(command) && !self.is_repeat()
    }

    /// The one of `commands` whose key went down.
    pub(super) fn pressed_among(&mut self, commands: &[Command]) -> Option<Command> {
        commands.iter().copied().find(|&command| self.pressed(command))
    }

    /// Whether the command's key went down or repeated.
    pub(super) fn held(&mut self, command: Command) -> bool {
        self.take(|given| (given == command).then_some(())).is_some()
    }

    /// Whether the left button went both down and up in `rect`.
    pub(super) fn clicked(&mut self, rect: Rect) -> bool {
        #[cfg(test)]
        self.canvas.log.targets.extend(self.is_drawing().then_some(rect));
        let clicked = self.input() == Some(Input::ButtonUp(PointerButton::Left))
            && self.points_at(rect)
            && self.pointer.is_dragging_from(rect) == Some(PointerButton::Left);
        self.consumed |= clicked;
        clicked
    }

    pub(super) fn hovers(&self, rect: Rect) -> bool {
        !self.pointer.is_idle && self.points_at(rect)
    }

    fn points_at(&self, rect: Rect) -> bool {
        let shown = self.view.map_or(rect, |view| view.overlap(rect));
        shown.contains(self.pointer.at) && !self.pointer.is_stroking()
    }

    /// The wheel's turn over `rect`.
    pub(super) fn wheel(&mut self, rect: Rect) -> Option<f32> {
        let Some(Input::Wheel(turn)) = self.input().filter(|_| self.points_at(rect)) else {
            return None;
        };
        self.consumed = true;
        Some(turn)
    }

    /// Lets the focus land on a widget, and says whether it has. The pointer takes it along,
    /// and fingers have no use for it.
    pub(super) fn has_focus(&mut self, place: Rect) -> bool {
        let index = self.widgets.iter().filter(|widget| widget.id.zone == self.zone).count();
        let id = WidgetId { zone: self.zone, index };
        self.widgets.push(Widget { id, place, view: self.view });
        // A pointer that strays over a toolbar must not take the focus from a name being typed.
        if id.zone == Zone::Main
            && matches!(self.input(), Some(Input::PointerMoved(_)))
            && self.points_at(place)
        {
            self.focus.on = id;
        }
        self.is_walking() && self.focus.on == id && self.keymap.device != Device::Touch
    }
}
