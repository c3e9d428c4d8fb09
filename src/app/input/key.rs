//! A key, and a press of one.

use super::keyboard::Place;
use crate::rules::Direction;
use crate::text::trc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A key that types this character, in lower case.
    Char(char),
    Arrow(Direction),
    /// A digit of the keypad, whether or not Num Lock lets it type one.
    Keypad(char),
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

impl Key {
    pub(in crate::app) fn label(self) -> String {
        let name = match self {
            Self::Char(letter) => return letter.to_uppercase().collect(),
            Self::Arrow(direction) => return direction.arrow().to_string(),
            Self::Keypad(digit) => return trc!("key", "Keypad {digit}", digit),
            Self::Function(number) => return format!("F{number}"),
            Self::Space => trc!("key", "Space"),
            Self::Enter => trc!("key", "Enter"),
            Self::Escape => trc!("key", "Esc"),
            Self::Tab => trc!("key", "Tab"),
            Self::Backspace => trc!("key", "Backspace"),
            Self::Delete => trc!("key", "Del"),
            Self::Home => trc!("key", "Home"),
            Self::End => trc!("key", "End"),
            Self::PageUp => trc!("key", "PgUp"),
            Self::PageDown => trc!("key", "PgDn"),
        };
        name.to_owned()
    }
}

/// Modifiers and the system's own keys, such as Print Screen, never arrive as presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub(crate) key: Key,
    /// What it types, in the case that it was typed in.
    pub(crate) text: Option<char>,
    /// Where its key is, if that is one that types and the system tells.
    pub(crate) place: Option<Place>,
    /// Or on a Mac, Cmd.
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) repeat: bool,
}

impl Press {
    pub(crate) const fn of(key: Key) -> Self {
        Self { key, text: None, place: None, ctrl: false, shift: false, repeat: false }
    }

    pub(crate) fn typing(letter: char) -> Self {
        let key = match letter {
            ' ' => Key::Space,
            _ => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
        };
        Self { text: Some(letter), ..Self::of(key) }
    }

    /// Whether this is `key`. A digit of the keypad is also the digit that it types.
    pub(crate) fn is(self, key: Key) -> bool {
        match (self.key, key) {
            (Key::Keypad(_), Key::Char(wanted)) => self.text == Some(wanted),
            _ => self.key == key,
        }
    }
}
