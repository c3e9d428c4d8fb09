//! The setting that a level is drawn in. It changes nothing about play.

use crate::text::translated;

/// A scenery, known by the name of its folder in `assets/sceneries`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Scenery(u8);

const NAMES: &[&str] = &["garden", "pond", "ice", "castle", "neon", "temple"];

impl Scenery {
    pub(crate) const ALL: [Self; NAMES.len()] = {
        let mut all = [Self(0); NAMES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// In any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scenery| scenery.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("scenery"), self.name())
    }

    /// Its place in [`Self::ALL`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Any number picks one, and the next number the next.
    pub(crate) fn picked_by(number: u64) -> Self {
        Self::ALL[(number % Self::ALL.len() as u64) as usize]
    }
}
