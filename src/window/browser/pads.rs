//! What the Gamepad API reports, as the game's events.

use serde::Deserialize;

use crate::app::{PadButton, PadChange, PadFamily};
use crate::rules::Direction;

/// The buttons, by their numbers in the standard layout. Pressing a stick does nothing.
const BUTTONS: [Option<PadButton>; 16] = [
    Some(PadButton::South),
    Some(PadButton::East),
    Some(PadButton::West),
    Some(PadButton::North),
    Some(PadButton::LeftShoulder),
    Some(PadButton::RightShoulder),
    Some(PadButton::LeftTrigger),
    Some(PadButton::RightTrigger),
    Some(PadButton::Select),
    Some(PadButton::Start),
    None,
    None,
    Some(PadButton::Way(Direction::Up)),
    Some(PadButton::Way(Direction::Down)),
    Some(PadButton::Way(Direction::Left)),
    Some(PadButton::Way(Direction::Right)),
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum PadReport {
    /// A pad with this name was plugged in.
    Plugged(String),
    Unplugged,
    Down(usize),
    Up(usize),
    Stick([f32; 2]),
}

impl PadReport {
    pub(super) fn change(self) -> Option<PadChange> {
        Some(match self {
            Self::Plugged(name) => PadChange::Plugged(PadFamily::of(&name)),
            Self::Unplugged => PadChange::Unplugged,
            Self::Down(number) => PadChange::Down((*BUTTONS.get(number)?)?),
            Self::Up(number) => PadChange::Up((*BUTTONS.get(number)?)?),
            Self::Stick(place) => PadChange::Stick(place),
        })
    }
}
