//! Fingers on the screen become what a mouse would do, and swipes and pinches.

use super::{Input, PointerButton, clear_way};
use crate::rules::Direction;

/// In points. A finger that strays no further has tapped.
const TAP_SLACK: f32 = 10.0;
const SWIPE_LENGTH: f32 = 20.0;
/// One axis of a swipe must be this many times the other.
const CLEAR_LEAD: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    /// Any number that tells it from the others that are down.
    pub(crate) finger: u64,
    pub(crate) phase: TouchPhase,
    /// In pixels.
    pub(crate) at: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub(crate) enum TouchPhase {
    Down,
    Moved,
    Up,
    /// The system has taken the finger for a gesture of its own.
    Cancelled,
}

/// One move of two fingers, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pinch {
    /// Where the middle between them was, and where it is.
    pub(crate) from: [f32; 2],
    pub(crate) to: [f32; 2],
    /// How many times as far apart they are.
    pub(crate) growth: f32,
}

#[derive(Clone, Copy, Debug, Default)]
enum Gesture {
    /// No button is down yet, so that a second finger finds nothing painted or pressed.
    #[default]
    Tap,
    Drag {
        /// Where the next swipe is measured from.
        from: [f32; 2],
        last_swipe: Option<Direction>,
    },
    /// It lasts until every finger has lifted.
    Pinch,
}

#[derive(Debug, Default)]
pub(in crate::app) struct Fingers {
    /// Those that are down. During a tap, the finger counts as being where it landed.
    down: Vec<Touch>,
    gesture: Gesture,
}

impl Fingers {
    pub(in crate::app) fn has(&self, finger: u64) -> bool {
        self.down.iter().any(|it| it.finger == finger)
    }

    /// `scale` is pixels to the point.
    pub(in crate::app) fn follow(&mut self, touch: Touch, scale: f32) -> Vec<Input> {
        let known = self.down.iter().position(|it| it.finger == touch.finger);
        match (touch.phase, known) {
            (TouchPhase::Down, None) => self.land(touch),
            (_, None) => Vec::new(),
            (TouchPhase::Down | TouchPhase::Moved, Some(index)) => self.slide(index, touch, scale),
            (TouchPhase::Up | TouchPhase::Cancelled, Some(index)) => {
                self.down.remove(index);
                self.lift(touch.phase)
            }
        }
    }

    fn land(&mut self, touch: Touch) -> Vec<Input> {
        self.down.push(touch);
        if self.down.len() == 1 {
            self.gesture = Gesture::Tap;
            vec![Input::PointerMoved(touch.at)]
        } else {
            self.gesture = Gesture::Pinch;
            vec![Input::DragLost, Input::KeyUp]
        }
    }

    fn slide(&mut self, index: usize, touch: Touch, scale: f32) -> Vec<Input> {
        let before = self.down[index].at;
        let mut inputs: Vec<Input> = Vec::new();
        if matches!(self.gesture, Gesture::Tap) {
            if distance(before, touch.at) <= TAP_SLACK * scale {
                return inputs;
            }
            self.gesture = Gesture::Drag { from: before, last_swipe: None };
            inputs.push(Input::ButtonDown(PointerButton::Left));
        }
        self.down[index] = touch;
        match self.gesture {
            Gesture::Pinch => inputs.extend(self.pinch(index, before)),
            _ => {
                inputs.push(Input::PointerMoved(touch.at));
                inputs.extend(self.swipe(touch.at, scale));
            }
        }
        inputs
    }

    /// One stroke may turn several times, and each new way is a swipe.
    fn swipe(&mut self, at: [f32; 2], scale: f32) -> Option<Input> {
        let Gesture::Drag { from, last_swipe } = &mut self.gesture else { return None };
        let way = clear_way([at[0] - from[0], at[1] - from[1]], CLEAR_LEAD)?;
        let is_new = *last_swipe != Some(way);
        if is_new && distance(*from, at) < SWIPE_LENGTH * scale {
            return None;
        }
        *from = at;
        *last_swipe = Some(way);
        is_new.then_some(Input::Swipe(way))
    }

    /// Of the first two fingers, one of which has come from `before`.
    fn pinch(&self, moved: usize, before: [f32; 2]) -> Option<Input> {
        let other = self.down.get(1_usize.checked_sub(moved)?)?.at;
        let now = self.down[moved].at;
        let middle = |at: [f32; 2]| [at[0].midpoint(other[0]), at[1].midpoint(other[1])];
        let growth = distance(now, other).max(1.0) / distance(before, other).max(1.0);
        Some(Input::Pinch(Pinch { from: middle(before), to: middle(now), growth }))
    }

    fn lift(&self, phase: TouchPhase) -> Vec<Input> {
        let left = PointerButton::Left;
        match (self.gesture, phase) {
            (Gesture::Tap, TouchPhase::Up) => vec![Input::ButtonDown(left), Input::ButtonUp(left)],
            (Gesture::Drag { .. }, TouchPhase::Up) => vec![Input::ButtonUp(left), Input::KeyUp],
            _ => vec![Input::DragLost, Input::KeyUp],
        }
    }
}

fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}
