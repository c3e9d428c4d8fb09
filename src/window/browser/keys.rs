//! A browser's key events, as the game's presses.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::app::{Key, Keyboard, Place, Press};
use crate::rules::Direction;

/// `key` and `code` are those of a `KeyboardEvent`.
#[derive(Deserialize)]
pub(super) struct KeyDown {
    key: String,
    code: String,
    ctrl: bool,
    shift: bool,
    repeat: bool,
}

impl KeyDown {
    /// `None` for a modifier, a dead key, or one of the system's own.
    pub(super) fn press(&self) -> Option<Press> {
        let text = self.key.parse::<char>().ok().filter(|letter| !letter.is_control());
        let digit = self.code.strip_prefix("Numpad").and_then(|rest| rest.parse::<char>().ok());
        let press = match (digit, text) {
            (Some(digit @ ('2' | '4' | '5' | '6' | '8')), _) => {
                Press { text, ..Press::of(Key::Keypad(digit)) }
            }
            (_, Some(letter)) => Press { place: place_of(&self.code), ..Press::typing(letter) },
            (_, None) => Press::of(named_key(&self.key)?),
        };
        Some(Press { ctrl: self.ctrl, shift: self.shift, repeat: self.repeat, ..press })
    }
}

/// What the browser can tell of the keyboard.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct KeyboardLayout {
    /// What the key with each `code` types. Only some browsers tell.
    letters: BTreeMap<String, String>,
    has_cmd: bool,
}

impl KeyboardLayout {
    pub(super) fn keyboard(&self) -> Keyboard {
        let letter_at = |place| {
            let (_, letter) =
                self.letters.iter().find(|(code, _)| place_of(code) == Some(place))?;
            letter.parse().ok()
        };
        Keyboard::typing(letter_at).for_now().with_cmd(self.has_cmd)
    }
}

fn place_of(code: &str) -> Option<Place> {
    Place::of(match code {
        "Minus" => '-',
        "Equal" => '=',
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Semicolon" => ';',
        "Quote" => '\'',
        "Backquote" => '`',
        "Backslash" => '\\',
        "Comma" => ',',
        "Period" => '.',
        "Slash" => '/',
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.parse().ok()?,
    })
}

fn named_key(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => Key::Function(name.strip_prefix('F')?.parse().ok()?),
    })
}
