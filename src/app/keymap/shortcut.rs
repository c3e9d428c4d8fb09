//! A key with its modifiers.

use crate::app::input::{Key, Keyboard, Press};
use crate::text::trc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortcut {
    pub(super) key: Key,
    pub(super) ctrl: bool,
    /// Whether Shift must be down. It always may be, since some layouts need it for digits.
    pub(super) shift: bool,
}

pub(super) const fn plain(key: Key) -> Shortcut {
    Shortcut { key, ctrl: false, shift: false }
}

pub(super) const fn letter(letter: char) -> Shortcut {
    plain(Key::Char(letter))
}

pub(super) const fn ctrl(shortcut: Shortcut) -> Shortcut {
    Shortcut { ctrl: true, ..shortcut }
}

pub(super) const fn shift(shortcut: Shortcut) -> Shortcut {
    Shortcut { shift: true, ..shortcut }
}

impl Shortcut {
    pub(super) fn matches(self, press: Press) -> bool {
        press.ctrl == self.ctrl && (press.shift || !self.shift) && press.is(self.key)
    }

    pub(super) fn press(self) -> Press {
        Press { ctrl: self.ctrl, shift: self.shift, ..Press::of(self.key) }
    }

    /// Where a command goes when the player takes its key. Shift would change a digit or a sign.
    pub(super) fn moved_aside(self) -> Self {
        match self.key {
            Key::Char(letter) if letter.is_alphabetic() => shift(self),
            _ => ctrl(self),
        }
    }

    pub(super) fn label(self, keyboard: &Keyboard) -> String {
        // A browser keeps these two for new windows and tabs, so the page takes Alt in their place.
        let is_reserved = cfg!(target_family = "wasm") && matches!(self.key, Key::Char('n' | 't'));
        let modifier = if is_reserved { "Alt" } else { keyboard.ctrl_name() };
        let ctrl = if self.ctrl { format!("{modifier}+") } else { String::new() };
        let shift = if self.shift { trc!("key", "Shift+") } else { "" };
        format!("{ctrl}{shift}{}", self.key.label())
    }
}
