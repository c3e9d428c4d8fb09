//! A part of a compact screen that holds more than fits, and is moved by a finger or the wheel.

use super::{Rect, Ui, space};
use crate::app::input::Input;

/// The height that is offered to what scrolls.
const ENDLESS: f32 = 1e6;
const WHEEL_STEP: f32 = 60.0;
/// The share of its speed that a flung list keeps after a second.
const GLIDE: f32 = 0.06;
/// In points a second. Below this it has stopped.
const SLOWEST: f32 = 30.0;
const BAR_WIDTH: f32 = 3.0;

/// A screen has one. All is in points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Scroll {
    offset: f32,
    /// The offset at the last frame, from which the speed of a drag is measured.
    drawn_at: f32,
    speed: f32,
    /// How much did not fit, when it was last laid out.
    hidden: f32,
}

impl Scroll {
    fn move_by(&mut self, points: f32) {
        self.offset = (self.offset + points).clamp(0.0, self.hidden);
    }

    /// Moves as little as it can to bring `place` into `view`.
    pub(super) fn reveal(&mut self, place: Rect, view: Rect) {
        self.offset += (place.bottom() - view.bottom()).max(0.0).min(place.y - view.y);
    }

    fn elapse(&mut self, seconds: f32, is_held: bool) {
        if is_held {
            self.speed = self.speed.midpoint((self.offset - self.drawn_at) / seconds);
        } else {
            self.move_by(self.speed * seconds);
            self.speed *= GLIDE.powf(seconds);
            if self.speed.abs() < SLOWEST || self.offset == self.drawn_at {
                self.speed = 0.0;
            }
        }
        self.drawn_at = self.offset;
    }
}

impl Ui<'_> {
    /// `content` cuts its rows off the top of the room that it is given, which in a compact layout
    /// has no bottom. In the roomy layout that room is just `view`.
    pub(in crate::app) fn scrolling<T>(
        &mut self,
        mut view: Rect,
        content: impl FnOnce(&mut Self, &mut Rect) -> T,
    ) -> T {
        if self.is_compact() {
            self.always_scrolling(view, content)
        } else {
            content(self, &mut view)
        }
    }

    /// As [`Self::scrolling`], for rows that may be too many in any layout.
    pub(in crate::app) fn always_scrolling<T>(
        &mut self,
        view: Rect,
        content: impl FnOnce(&mut Self, &mut Rect) -> T,
    ) -> T {
        self.follow_scrolling(view);
        let before = self.focus.scroll.offset;
        let top = view.y - before;
        let mut room = Rect { y: top, height: ENDLESS, ..view };
        // With room for the focus's ring.
        let shown = view.inset(-space::HAIR);
        self.view = Some(shown);
        self.canvas.scroll_clip = Some(self.pixels(shown));
        #[cfg(test)]
        self.canvas.log.scroll_view.clone_from(&self.canvas.scroll_clip);
        let answer = content(self, &mut room);
        self.view = None;
        self.canvas.scroll_clip = None;

        let scroll = &mut self.focus.scroll;
        scroll.hidden = (room.y - top - view.height - space::TIGHT).max(0.0);
        scroll.move_by(0.0);
        if scroll.offset != before {
            self.redraw();
        }
        self.scroll_bar(view);
        answer
    }

    /// Scrolls as little as it can to show `place`.
    pub(in crate::app) fn reveal(&mut self, place: Rect) {
        if let Some(view) = self.view {
            self.focus.scroll.reveal(place, view);
        }
    }

    /// All that is left of `room`, or where that has no bottom, a row of `height`.
    pub(in crate::app) fn rest_of(&self, room: &mut Rect, height: f32) -> Rect {
        if self.view.is_some() { room.row(height) } else { room.cut_top(room.height) }
    }

    /// Whether any of `place` shows. A long list need not lay out the rest.
    pub(in crate::app) fn is_in_view(&self, place: Rect) -> bool {
        self.view.is_none_or(|view| !view.overlap(place).is_empty())
    }

    /// How far a finger that came down in `rect` has just moved upwards.
    pub(in crate::app) fn finger_drag(&self, rect: Rect) -> f32 {
        let has_moved = matches!(self.input(), Some(Input::PointerMoved(_)));
        if has_moved && self.pointer.is_finger && self.pointer.is_dragging_from(rect).is_some() {
            self.pointer.was_at[1] - self.pointer.at[1]
        } else {
            0.0
        }
    }

    fn follow_scrolling(&mut self, view: Rect) {
        // A thumb often lands in the margin.
        let reach = view.inset_sides(-self.margin());
        let is_held = self.pointer.is_finger && self.pointer.is_dragging_from(reach).is_some();
        let has_landed = !is_held && matches!(self.input(), Some(Input::PointerMoved(_)));
        let moved = self.finger_drag(reach) - self.wheel(view).unwrap_or(0.0) * WHEEL_STEP;
        let seconds = self.elapsed();
        let scroll = &mut self.focus.scroll;
        scroll.move_by(moved);
        if has_landed {
            scroll.speed = 0.0;
        } else if seconds > 0.0 {
            scroll.elapse(seconds, is_held);
        }
        if is_held || scroll.speed != 0.0 {
            self.animate();
        }
    }

    /// It stands in the margin, and only shows that there is more.
    fn scroll_bar(&mut self, view: Rect) {
        let Scroll { offset, hidden, .. } = self.focus.scroll;
        if hidden > 0.0 {
            let share = view.height / (view.height + hidden);
            let x = view.right() + BAR_WIDTH;
            let thumb = Rect::new(x, view.y + offset * share, BAR_WIDTH, view.height * share);
            self.rounded(thumb, BAR_WIDTH / 2.0, self.colours.dim);
        }
    }
}
