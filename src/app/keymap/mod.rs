//! Turns keys and pad buttons into commands, and gives each command the label of its own.

mod command;
mod pad;
mod shortcut;
mod table;
#[cfg(test)]
mod tests;

pub(super) use command::Command;
pub(super) use table::Scope;

use super::input::{Device, Input, Key, Keyboard, Press};
use crate::rules::Direction;
use crate::seats::Keys;
use crate::store::Bindings;
use crate::text::tr;
use shortcut::{Shortcut, letter};
use table::Group;

/// The keys that are in force on one screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keymap {
    /// By the names that the keys have on this keyboard.
    bindings: Bindings,
    keyboard: Keyboard,
    /// Whether the player has left steering to the keys in the places of WASD.
    steers_by_place: bool,
    scope: Scope,
    /// Whether the focus has borrowed its keys from the screen.
    borrowed: bool,
    /// Whose labels are shown. Every device works all the same.
    pub(super) device: Device,
}

impl Keymap {
    pub(super) fn new(stored: Bindings, keyboard: Keyboard, scope: Scope) -> Self {
        let name = |letter| match keyboard.by_name(Press::of(Key::Char(letter))).key {
            Key::Char(name) => name,
            _ => letter,
        };
        let [up, left, down, right, pause] = stored.letters().map(name);
        let placed = in_places(&keyboard, pause);
        let steers_by_place =
            stored == wasd(stored.pause) && !placed.letters()[..4].contains(&pause);
        let bindings =
            if steers_by_place { placed } else { Bindings { up, left, down, right, pause } };
        Self {
            bindings,
            keyboard,
            steers_by_place,
            scope,
            borrowed: false,
            device: Device::Keyboard,
        }
    }

    pub(super) fn labelled_for(self, device: Device) -> Self {
        Self { device, ..self }
    }

    /// With the arrows, Enter, Space and Esc given to the focus.
    pub(super) fn lent_to_focus(self) -> Self {
        Self { borrowed: !self.scope.walks(), ..self }
    }

    /// The same player's keys on another screen.
    pub(super) fn on(self, scope: Scope) -> Self {
        Self { scope, borrowed: false, ..self }
    }

    pub(super) fn scope(self) -> Scope {
        self.scope
    }

    pub(super) fn meaning(self, input: Input) -> Option<Command> {
        match input {
            Input::Key(press) => self.command(press),
            Input::Pad(press) => self.pad_command(press),
            Input::Back => Some(Command::Back),
            Input::Swipe(way) if self.scope.swipes() => Some(Command::Steer(way, Keys::Arrows)),
            Input::SecondSwipe(way) => Some(Command::Steer(way, Keys::Wasd)),
            _ => None,
        }
    }

    /// A key counts as what it types, and failing that as what it is called.
    pub(super) fn command(self, press: Press) -> Option<Command> {
        let named = self.keyboard.by_name(press);
        self.entries()
            .filter(|(shortcut, _)| shortcut.matches(press) || shortcut.matches(named))
            .min_by_key(|(shortcut, _)| (!shortcut.shift, !shortcut.matches(press)))
            .or_else(|| self.spare_steering(press))
            .map(|(_, command)| command)
    }

    /// The letters W, A, S and D steer too, wherever they are. In a match they may be under a
    /// neighbour's hand.
    fn spare_steering(self, press: Press) -> Option<(Shortcut, Command)> {
        let by_letter = Self { bindings: wasd(self.bindings.pause), ..self };
        let found = by_letter.chosen().find(|(shortcut, _)| shortcut.matches(press));
        found.filter(|_| self.steers_by_place && self.scope != Scope::Match)
    }

    /// The keys that steer and pause, as they are called.
    pub(super) fn bindings(self) -> Bindings {
        self.bindings
    }

    /// The settings that give an action this key, if it can have it.
    pub(super) fn rebound(self, action: usize, press: Press) -> Option<Bindings> {
        let Key::Char(letter) = self.keyboard.by_name(press).key else { return None };
        let mut bindings = self.bindings;
        bindings.bind(action, letter);
        let usual = wasd(bindings.pause);
        // Steering that is still in its usual places goes on following the layout.
        let is_usual = bindings == in_places(&self.keyboard, bindings.pause)
            && !usual.letters()[..4].contains(&usual.pause);
        (!press.ctrl).then_some(if is_usual { usual } else { bindings })
    }

    /// The name of a key or button that gives `command` here. It is empty if none does.
    pub(super) fn label(self, command: Command) -> String {
        match self.device {
            Device::Keyboard => self.key_label(command),
            Device::Pad(family) => {
                self.pad_button(command).map_or_else(String::new, |button| family.label(button))
            }
            Device::Touch => String::new(),
        }
    }

    /// What steers, as a sentence with no full stop.
    pub(super) fn steering_words(self) -> String {
        match self.device {
            Device::Keyboard => {
                tr!("Steer with the arrows or {letters}", letters = self.steering_letters())
            }
            Device::Pad(_) => tr!("Steer with the pad or the stick").to_owned(),
            Device::Touch => tr!("Steer with swipes").to_owned(),
        }
    }

    pub(super) fn key_label(self, command: Command) -> String {
        let works = |&(shortcut, given): &(Shortcut, Command)| {
            given == command && self.command(shortcut.press()) == Some(command)
        };
        self.entries()
            .find(works)
            .map_or_else(String::new, |(shortcut, _)| shortcut.label(&self.keyboard))
    }

    /// Such as `WASD`.
    pub(super) fn steering_letters(self) -> String {
        let Bindings { up, left, down, right, .. } = self.bindings;
        [up, left, down, right].map(|letter| Key::Char(letter).label()).concat()
    }

    /// `IJKL`, or what is in their places.
    pub(super) fn second_steering_letters(self) -> String {
        "ijkl".chars().map(|us| Key::Char(self.keyboard.name_in_place_of(us)).label()).collect()
    }

    /// Such as `WASD, P`.
    pub(super) fn usual_keys(self) -> String {
        let usual = Self::new(Bindings::default(), self.keyboard, self.scope);
        format!("{}, {}", usual.steering_letters(), Key::Char(usual.bindings.pause).label())
    }

    /// The keys that the player chose, as far as they apply here.
    fn chosen(self) -> impl Iterator<Item = (Shortcut, Command)> {
        let Bindings { up, left, down, right, pause } = self.bindings;
        let steers = self.scope.steers();
        [
            (steers, up, Command::Steer(Direction::Up, Keys::Wasd)),
            (steers, left, Command::Steer(Direction::Left, Keys::Wasd)),
            (steers, down, Command::Steer(Direction::Down, Keys::Wasd)),
            (steers, right, Command::Steer(Direction::Right, Keys::Wasd)),
            (self.scope.pauses(), pause, Command::Pause),
        ]
        .into_iter()
        .filter_map(|(applies, key, command)| applies.then_some((letter(key), command)))
    }

    /// Of two entries for one key, the first counts.
    fn entries(self) -> impl Iterator<Item = (Shortcut, Command)> {
        const FOR_FOCUS: &[Group] = &[table::FOCUS, table::CONFIRM, table::END_WALK];
        let borrowed = if self.borrowed { FOR_FOCUS } else { &[] };
        let groups = borrowed.iter().chain(self.scope.groups());
        let taken: Vec<Press> = self
            .chosen()
            .flat_map(|(own, _)| [own.press(), self.keyboard.unshifted(own.press())])
            .collect();
        let usual = groups.copied().flatten().map(move |&(shortcut, command)| {
            let shortcut = match (shortcut.key, command) {
                (Key::Char(us), Command::Steer(..)) => letter(self.keyboard.name_in_place_of(us)),
                _ => shortcut,
            };
            let is_taken = taken.iter().any(|&own| shortcut.matches(own));
            (if is_taken { shortcut.moved_aside() } else { shortcut }, command)
        });
        self.chosen().chain(usual)
    }
}

/// In the settings, these four letters together stand for their places on a US keyboard.
fn wasd(pause: char) -> Bindings {
    Bindings { pause, ..Bindings::default() }
}

fn in_places(keyboard: &Keyboard, pause: char) -> Bindings {
    let [up, left, down, right, _] = wasd(pause).letters().map(|us| keyboard.name_in_place_of(us));
    Bindings { up, left, down, right, pause }
}
