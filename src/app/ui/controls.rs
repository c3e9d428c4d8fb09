//! The widgets that hold a value: steppers, switches and the timeline.

use super::{Button, Ink, Rect, TextSize, Ui, height, space};
use crate::app::input::{Input, PointerButton};
use crate::app::keymap::Command;
use crate::rules::Direction;

/// In a compact layout, a narrower stepper has its label over its value.
const WIDE_STEPPER: f32 = 300.0;
const SWITCH_SIZE: [f32; 2] = [38.0, 22.0];

/// The neighbour of `current` among `all`, going round.
pub(in crate::app) fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, step: isize) -> T {
    let index =
        all.iter().position(|item| item == current).map_or(0, |index| index as isize + step);
    all.get(index.rem_euclid(all.len().max(1) as isize) as usize).unwrap_or(current).clone()
}

/// The next of the rising `stops` above or below `current`, which need not be one of them.
pub(in crate::app) fn stepped<T: Copy + PartialOrd>(
    stops: impl IntoIterator<Item = T>,
    current: T,
    step: isize,
) -> T {
    let mut stops = stops.into_iter();
    let next = if step > 0 {
        stops.find(|&stop| stop > current)
    } else {
        stops.take_while(|&stop| stop < current).last()
    };
    next.unwrap_or(current)
}

impl Ui<'_> {
    /// A value between two arrows, with or without a label. Returns the step asked for, by them, the wheel or the keys.
    pub(in crate::app) fn stepper(
        &mut self,
        rect: Rect,
        label: &str,
        value: &str,
    ) -> Option<isize> {
        let focused = self.has_focus(rect);
        self.plate(rect, false, focused);
        let [less, more] = self.stepper_words(rect, label, value);
        for (place, arrow) in [(less, "←"), (more, "→")] {
            let colour = if focused || self.hovers(place) || self.is_compact() {
                self.colours.accent
            } else {
                self.colours.dim
            };
            self.text(place, arrow, Ink::bold(TextSize::Body).colour(colour).centred());
        }

        let step = if self.clicked(less) || focused && self.held(Command::Focus(Direction::Left)) {
            Some(-1)
        } else if focused && self.held(Command::Focus(Direction::Right))
            || self.is_used(rect, Button::keyless(label), focused)
        {
            Some(1)
        } else {
            self.wheel(rect).map(|turn| turn as isize)
        };
        self.requests.click |= step.is_some();
        step
    }

    /// Returns the places of the two arrows.
    fn stepper_words(&mut self, rect: Rect, label: &str, value: &str) -> [Rect; 2] {
        let is_stacked = self.is_compact() && rect.width < WIDE_STEPPER && !label.is_empty();
        let (margin, arrow, share) = match self.is_compact() {
            false => (space::TIGHT, 28.0, 0.56),
            true => (0.0, height::FINGER, 0.62),
        };
        let mut inside = rect.inset_sides(margin);
        let is_all_control = is_stacked || label.is_empty();
        let width = if is_all_control { inside.width } else { (rect.width * share).min(230.0) };
        let mut control = inside.cut_right(width);
        let arrows = [control.cut_left(arrow), control.cut_right(arrow)];
        if is_stacked {
            control = control.middle(control.width, TextSize::Tiny.line() + TextSize::Small.line());
            let ink = Ink::dim(TextSize::Tiny).centred();
            self.text(control.cut_top(TextSize::Tiny.line()), label, ink);
        } else {
            inside.cut_left(space::MEDIUM - margin);
            self.text(inside, label, Ink::plain(TextSize::Body));
        }
        self.text(control, value, Ink::bold(TextSize::Body).centred());
        arrows
    }

    /// Says whether it was flipped. The arrows push it on and off.
    pub(in crate::app) fn switch(&mut self, rect: Rect, button: Button, is_on: bool) -> bool {
        let focused = self.has_focus(rect);
        self.plate(rect, false, focused);
        let mut inside = rect.inset_sides(space::MEDIUM);
        let track = inside.cut_right(SWITCH_SIZE[0]).middle(SWITCH_SIZE[0], SWITCH_SIZE[1]);
        let colours = self.colours;
        let (ground, knob_colour, knob_x) = match is_on {
            true => (colours.good, colours.on_accent, track.right() - track.height),
            false => (colours.background, colours.dim, track.x),
        };
        self.rounded(track, track.height / 2.0, ground);
        let knob = Rect { x: knob_x, width: track.height, ..track }.inset(3.0);
        self.rounded(knob, knob.height / 2.0, knob_colour);
        inside.cut_right(space::SMALL);
        let (key, key_ink) = (self.note_on(button), Ink::dim(TextSize::Tiny).right());
        self.text(inside.cut_right(self.width(&key, key_ink) + space::HAIR), &key, key_ink);
        self.text(inside, button.label, Ink::plain(TextSize::Body));

        let [is_pushed_off, is_pushed_on] = [Direction::Left, Direction::Right]
            .map(|way| focused && self.held(Command::Focus(way)));
        let is_pushed = if is_on { is_pushed_off } else { is_pushed_on };
        self.requests.click |= is_pushed;
        is_pushed || self.is_used(rect, button, focused)
    }

    /// A bar filled to `share`. Returns the share that it was clicked or dragged to.
    pub(in crate::app) fn timeline(&mut self, rect: Rect, share: f32) -> Option<f32> {
        let track = rect.middle(rect.width - 16.0, 6.0);
        self.rounded(track, 3.0, self.colours.hover);
        self.rounded(Rect { width: track.width * share, ..track }, 3.0, self.colours.accent);
        let knob = Rect { x: track.x + track.width * share, width: 0.0, ..track };
        self.rounded(knob.middle(16.0, 16.0), 8.0, self.colours.accent);
        #[cfg(test)]
        self.canvas.log.targets.push(rect);
        let dragged = matches!(self.input(), Some(Input::ButtonDown(_) | Input::PointerMoved(_)))
            && self.pointer.is_dragging_from(rect) == Some(PointerButton::Left);
        dragged.then(|| ((self.pointer.at[0] - track.x) / track.width.max(1.0)).clamp(0.0, 1.0))
    }
}
