//! The gamepads. A thread waits for them, so that a game at rest does not have to ask.

use std::sync::mpsc::{SendError, Sender};

use gilrs::{Axis, Button, Event, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use super::quirks::System;
use crate::app::{PadButton, PadChange, PadEvent, PadFamily};
use crate::rules::Direction;

/// Where the system offers no pads, nothing ever comes.
pub(super) fn listen(system: System, sender: Sender<PadEvent>) {
    _ = std::thread::Builder::new().spawn(move || {
        // Force feedback has a thread that never rests.
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        Relay { gilrs, sender, tilt: None }.run(system).ok()
    });
}

struct Relay {
    gilrs: Gilrs,
    sender: Sender<PadEvent>,
    /// A move of a stick that waits for its other axis, since half of a move points the wrong way.
    tilt: Option<(GamepadId, Axis, [f32; 2])>,
}

/// It fails once the window has closed.
type Sent = Result<(), SendError<PadEvent>>;

impl Relay {
    fn run(mut self, system: System) -> Sent {
        for (id, pad) in self.gilrs.gamepads() {
            self.send(id, plugged(pad))?;
        }
        loop {
            let mut next = self.gilrs.next_event_blocking(None);
            if next.is_none() {
                std::thread::sleep(system.pause_after_no_pad_event());
            }
            while let Some(event) = next {
                self.pass_on(event)?;
                next = self.gilrs.next_event();
            }
            self.send_tilt()?;
        }
    }

    fn pass_on(&mut self, Event { id, event, .. }: Event) -> Sent {
        let pad = self.gilrs.gamepad(id);
        let change = match event {
            EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), ..) => {
                let place = [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)];
                let is_other_half = self.tilt.take_if(|tilt| tilt.0 == id && tilt.1 != axis);
                self.send_tilt()?;
                self.tilt = Some((id, axis, place));
                return if is_other_half.is_some() { self.send_tilt() } else { Ok(()) };
            }
            EventType::Connected => Some(plugged(pad)),
            EventType::Disconnected => Some(PadChange::Unplugged),
            EventType::ButtonPressed(button, _) => ours(button).map(PadChange::Down),
            EventType::ButtonReleased(button, _) => ours(button).map(PadChange::Up),
            _ => None,
        };
        change.map_or(Ok(()), |change| self.send(id, change))
    }

    fn send_tilt(&mut self) -> Sent {
        self.tilt.take().map_or(Ok(()), |(id, _, place)| self.send(id, PadChange::Stick(place)))
    }

    fn send(&self, id: GamepadId, change: PadChange) -> Sent {
        self.sender.send(PadEvent { id: id.into(), change })
    }
}

fn plugged(pad: Gamepad) -> PadChange {
    let maker = pad.vendor_id().unwrap_or(0);
    PadChange::Plugged(PadFamily::of(&format!("{} {maker:04x}", pad.os_name())))
}

fn ours(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Way(Direction::Up),
        Button::DPadDown => PadButton::Way(Direction::Down),
        Button::DPadLeft => PadButton::Way(Direction::Left),
        Button::DPadRight => PadButton::Way(Direction::Right),
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
