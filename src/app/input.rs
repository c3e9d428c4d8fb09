//! What the player does, with nothing of the platform left in it.

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A key that types this character, in lower case.
    Char(char),
    Arrow(Direction),
    Function(u8),
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Modifiers and the system's own keys, such as Print Screen, never arrive as presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub(crate) key: Key,
    /// What it types, in the case that it was typed in.
    pub(crate) text: Option<char>,
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) repeat: bool,
}

impl Press {
    pub(crate) const fn of(key: Key) -> Self {
        Self { key, text: None, ctrl: false, shift: false, repeat: false }
    }

    pub(crate) fn typing(letter: char) -> Self {
        let key = match letter {
            ' ' => Key::Space,
            _ => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
        };
        Self { text: Some(letter), ..Self::of(key) }
    }

    /// Whether this is `key`, or the key in its place on a Russian keyboard.
    pub(crate) fn is(self, key: Key) -> bool {
        const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
        const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
        let in_place = |(russian, latin): (char, char)| {
            (self.key, key) == (Key::Char(russian), Key::Char(latin))
        };
        self.key == key || RUSSIAN.chars().zip(LATIN.chars()).any(in_place)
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
    /// In pixels.
    PointerMoved([f32; 2]),
    ButtonDown(PointerButton),
    ButtonUp(PointerButton),
    /// 1 away from the player, or -1.
    Wheel(f32),
    Focus(bool),
    /// In pixels.
    Resized([f32; 2]),
}

/// The key of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    pub(super) key: Key,
    pub(super) ctrl: bool,
}

pub(super) const fn plain(key: Key) -> Shortcut {
    Shortcut { key, ctrl: false }
}

pub(super) const fn letter(letter: char) -> Shortcut {
    plain(Key::Char(letter))
}

pub(super) const fn ctrl(letter: char) -> Shortcut {
    Shortcut { key: Key::Char(letter), ctrl: true }
}

pub(super) const ENTER: Shortcut = plain(Key::Enter);
pub(super) const ESCAPE: Shortcut = plain(Key::Escape);
pub(super) const SPACE: Shortcut = plain(Key::Space);
pub(super) const TAB: Shortcut = plain(Key::Tab);
pub(super) const SNAPSHOT: Shortcut = plain(Key::Function(12));

impl Shortcut {
    pub(super) fn matches(self, press: Press) -> bool {
        press.ctrl == self.ctrl && press.is(self.key)
    }

    pub(super) fn label(self) -> String {
        let key = match self.key {
            Key::Char(letter) => letter.to_uppercase().collect(),
            Key::Arrow(direction) => direction.arrow().to_string(),
            Key::Function(number) => format!("F{number}"),
            Key::Escape => "Esc".to_owned(),
            Key::Delete => "Del".to_owned(),
            Key::PageUp => "PgUp".to_owned(),
            Key::PageDown => "PgDn".to_owned(),
            named => format!("{named:?}"),
        };
        if self.ctrl { format!("Ctrl+{key}") } else { key }
    }
}
