//! Where the keys are, and what is printed on them.

use super::key::{Key, Press};
use crate::text::trc;

/// What a US keyboard has on the keys that type, row by row.
const US: &[u8; PLACES] = b"1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";
const PLACES: usize = 47;

/// The letters of other scripts in their usual places, for when a key's place is not known.
const SCRIPTS: [(&str, &str); 4] = [
    ("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"),
    ("іў", "so"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
];

/// Where a key that types is, whatever the layout makes it type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place(u8);

impl Place {
    /// The place in which a US keyboard has this letter, digit or sign. A browser's `KeyW` is `w`.
    pub(crate) fn of(us: char) -> Option<Self> {
        Self::all().find(|place| place.us() == us.to_ascii_lowercase())
    }

    pub(crate) fn us(self) -> char {
        char::from(US[self.index()])
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..PLACES as u8).map(Self)
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }

    fn usual_for(letter: char) -> Option<Self> {
        let mut pairs = SCRIPTS.iter().flat_map(|(script, us)| script.chars().zip(us.chars()));
        Self::of(pairs.find(|&(theirs, _)| theirs == letter)?.1)
    }
}

/// The player's keyboard. By default it is taken for a US one, and put right as keys are pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keyboard {
    /// What each place types with no modifier.
    letters: [char; PLACES],
    /// Whether the system has said what they are.
    is_known: bool,
    /// Whether shortcuts are made with Cmd, and not Ctrl.
    has_cmd: bool,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { letters: US.map(char::from), is_known: false, has_cmd: false }
    }
}

impl Keyboard {
    /// One whose layout the system tells: what each place types with no modifier, if anything.
    pub(crate) fn typing(mut letter_at: impl FnMut(Place) -> Option<char>) -> Self {
        let mut keyboard = Self { is_known: true, ..Self::default() };
        for place in Place::all() {
            let letter = letter_at(place).filter(|letter| !letter.is_control());
            if let Some(Key::Char(letter)) = letter.map(|letter| Press::typing(letter).key) {
                keyboard.letters[place.index()] = letter;
            }
        }
        keyboard
    }

    /// For a layout that may change with no word of it, so that presses go on putting it right.
    #[cfg(target_family = "wasm")]
    pub(crate) fn for_now(self) -> Self {
        Self { is_known: false, ..self }
    }

    pub(crate) fn with_cmd(self, has_cmd: bool) -> Self {
        Self { has_cmd, ..self }
    }

    pub(in crate::app) fn ctrl_name(&self) -> &'static str {
        if self.has_cmd { "Cmd" } else { trc!("key", "Ctrl") }
    }

    /// Where the system cannot be asked, each press shows what one key types.
    pub(in crate::app) fn learn(&mut self, press: Press) {
        let (Some(place), Key::Char(letter)) = (press.place, press.key) else { return };
        let is_plain = press.text.is_some() && !press.ctrl;
        if self.is_known || !is_plain || (press.shift && !letter.is_alphabetic()) {
            return;
        }
        match self.letters.iter().position(|&other| other == letter) {
            // No letter is in two places, and layouts often differ by such swaps.
            Some(other) => self.letters.swap(place.index(), other),
            None => self.letters[place.index()] = letter,
        }
    }

    pub(crate) fn letter_at(&self, place: Place) -> char {
        self.letters[place.index()]
    }

    /// The place of the key that types `letter`, which is in lower case.
    pub(crate) fn place_of(&self, letter: char) -> Option<Place> {
        let found = Place::all().find(|&place| self.letter_at(place) == letter);
        found.or_else(|| Place::usual_for(letter))
    }

    /// What a key is called. Keyboards for other scripts have the US letters printed on them too,
    /// and the top row has its digits, even where they take Shift.
    pub(in crate::app) fn name_at(&self, place: Place) -> char {
        let is_latin = || {
            let mut places = Place::all().filter(|place| place.us().is_alphabetic());
            !places.any(|place| is_of_another_script(self.letter_at(place)))
        };
        if !place.us().is_ascii_digit() && is_latin() { self.letter_at(place) } else { place.us() }
    }

    /// What the key is called that is in the place of a US keyboard's `us`.
    pub(in crate::app) fn name_in_place_of(&self, us: char) -> char {
        Place::of(us).map_or(us, |place| self.name_at(place))
    }

    /// What a key that is called by a digit types with no Shift. On a French keyboard 6 is `-`.
    pub(in crate::app) fn unshifted(&self, press: Press) -> Press {
        let Key::Char(digit @ '0'..='9') = press.key else { return press };
        Place::of(digit).map_or(press, |place| Press::typing(self.letter_at(place)))
    }

    /// The press as its key is called, whatever it typed.
    pub(in crate::app) fn by_name(&self, press: Press) -> Press {
        let Key::Char(letter) = press.key else { return press };
        let place = press.place.or_else(|| self.place_of(letter));
        Press { key: Key::Char(place.map_or(letter, |place| self.name_at(place))), ..press }
    }
}

/// Latin letters end where the Greek begin, but for those with two accents.
fn is_of_another_script(letter: char) -> bool {
    letter.is_alphabetic() && letter >= '\u{370}' && !('\u{1E00}'..='\u{1EFF}').contains(&letter)
}

#[cfg(test)]
impl Keyboard {
    pub(crate) const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!";
    pub(crate) const DVORAK: &str = "1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz";
    pub(crate) const COLEMAK: &str = "1234567890-=qwfpgjluy;[]arstdhneio'`\\zxcvbkm,./";
    pub(crate) const UKRAINIAN: &str = "1234567890-=йцукенгшщзхїфівапролджє'ґячсмитьбю.";
    pub(crate) const GREEK: &str = "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ´'`\\ζχψωβνμ,./";
    pub(crate) const HEBREW: &str = "1234567890-=/'קראטוןםפ][שדגכעיחלךף,;\\זסבהנמצתץ.";

    /// From what its keys type, row by row.
    pub(crate) fn of_rows(rows: &str) -> Self {
        assert_eq!(rows.chars().count(), PLACES);
        Self::typing(|place| rows.chars().nth(place.index()))
    }

    /// A press of the key that is in the place of a US keyboard's `us`.
    pub(crate) fn press_at(&self, us: char) -> Press {
        let place = Place::of(us).unwrap();
        Press { place: Some(place), ..Press::typing(self.letter_at(place)) }
    }
}
