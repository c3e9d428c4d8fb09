//! What the player does, with nothing of the platform left in it.

mod fingers;
mod key;
mod keyboard;
mod pad;
mod pads;
mod stick;

pub(super) use fingers::{Fingers, Pinch};
pub(crate) use fingers::{Touch, TouchPhase};
pub(crate) use key::{Key, Press};
pub(crate) use keyboard::{Keyboard, Place};
pub(crate) use pad::{PadButton, PadFamily, PadPress};
pub(super) use pads::Pads;
pub(crate) use pads::{PadChange, PadEvent};

use crate::rules::Direction;

/// What the player last used, and so what the screens name the buttons of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Pad(PadFamily),
    Touch,
}

impl Device {
    /// The words that are true of it.
    pub(super) fn choose<T>(self, keyboard: T, pad: T, touch: T) -> T {
        match self {
            Self::Keyboard => keyboard,
            Self::Pad(_) => pad,
            Self::Touch => touch,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerButton {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Key(Press),
    Pad(PadPress),
    /// The key or pad button that last went down has come up.
    KeyUp,
    PadPlugged(usize),
    PadUnplugged(usize),
    /// In pixels.
    PointerMoved([f32; 2]),
    ButtonDown(PointerButton),
    ButtonUp(PointerButton),
    /// Any button that was held was let go outside the window.
    DragLost,
    /// 1 away from the player, or -1.
    Wheel(f32),
    /// No screen sees this. It becomes the pointer's inputs, swipes and pinches. Only a browser
    /// sends it, since a desktop turns a finger into the mouse.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    Touch(Touch),
    Swipe(Direction),
    /// By a second person, on the bottom or the right half of a screen that two share.
    SecondSwipe(Direction),
    Pinch(Pinch),
    Focus(bool),
    /// In pixels.
    Resized([f32; 2]),
    /// The screens have taken another layout, as when a phone is turned.
    Rearranged,
    /// A browser's own way back.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    Back,
}

impl Input {
    /// Whether a key or a pad's button went down, or repeated.
    pub(super) fn is_press(self) -> bool {
        matches!(self, Self::Key(_) | Self::Pad(_))
    }

    /// Whether it is one whole act of the player's, such as a click, and no repeat of a held key.
    pub(super) fn is_deliberate(self) -> bool {
        match self {
            Self::Key(Press { repeat, .. }) | Self::Pad(PadPress { repeat, .. }) => !repeat,
            other => matches!(other, Self::ButtonUp(_) | Self::Swipe(_) | Self::Back),
        }
    }
}

/// The way of a movement rightwards and downwards, if one axis has `lead` times the other's share.
fn clear_way([across, down]: [f32; 2], lead: f32) -> Option<Direction> {
    if across.abs() > lead * down.abs() {
        Some(if across > 0.0 { Direction::Right } else { Direction::Left })
    } else if down.abs() > lead * across.abs() {
        Some(if down > 0.0 { Direction::Down } else { Direction::Up })
    } else {
        None
    }
}
