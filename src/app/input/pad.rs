//! A gamepad's buttons, and what is printed on them.

use crate::rules::Direction;
use crate::text::trc;

/// The four on the right are named for their places, since makers letter them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadButton {
    /// Of the direction pad, or of the stick.
    Way(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

/// Whose names a pad has on its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadFamily {
    /// Most other makers follow this.
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadFamily {
    /// From the name that the system gives a pad, with its maker's USB number in hexadecimal.
    pub(crate) fn of(description: &str) -> Self {
        let description = description.to_lowercase();
        let has = |signs: &[&str]| signs.iter().any(|sign| description.contains(sign));
        if has(&["054c", "sony", "playstation", "dualshock", "dualsense"]) {
            Self::PlayStation
        } else if has(&["057e", "nintendo", "joy-con"]) {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }

    pub(in crate::app) fn label(self, button: PadButton) -> String {
        let [xbox, playstation, nintendo] = match button {
            PadButton::Way(direction) => return direction.arrow().to_string(),
            PadButton::South => ["A", trc!("a pad's button", "Cross"), "B"],
            PadButton::East => ["B", trc!("a pad's button", "Circle"), "A"],
            PadButton::West => ["X", trc!("a pad's button", "Square"), "Y"],
            PadButton::North => ["Y", trc!("a pad's button", "Triangle"), "X"],
            PadButton::LeftShoulder => ["LB", "L1", "L"],
            PadButton::RightShoulder => ["RB", "R1", "R"],
            PadButton::LeftTrigger => ["LT", "L2", "ZL"],
            PadButton::RightTrigger => ["RT", "R2", "ZR"],
            PadButton::Select => ["Select", "Share", "Minus"],
            PadButton::Start => ["Start", "Options", "Plus"],
        };
        let label = match self {
            Self::Xbox => xbox,
            Self::PlayStation => playstation,
            Self::Nintendo => nintendo,
        };
        label.to_owned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PadPress {
    /// From 0, in the order that pads were plugged in.
    pub(crate) pad: usize,
    pub(crate) family: PadFamily,
    pub(crate) button: PadButton,
    pub(crate) repeat: bool,
}
