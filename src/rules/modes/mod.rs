//! The modes of the classic game, and any set of them.

mod boulders;
mod golden;
mod pairs;

use std::fmt;
use std::str::FromStr;

pub(super) use boulders::{Boulders, cells_to_spare};
pub(super) use golden::Golden;
pub(crate) use golden::GoldenFruit;
pub(super) use pairs::Pairs;

use super::SplitMix64;
use crate::text::{quoted, suggestion, translated};

/// Each meal takes this share off the tick, in hundredths of the level's own.
const SPEED_UP_PERCENT: u64 = 3;
/// After so many meals the tick is as short as it gets.
const SPEED_UP_MEALS: u64 = 20;
/// Nobody can steer at less, so a meal never takes the tick below it.
const SHORTEST_SPED_TICK_MS: usize = 40;

/// A twist on the classic game. Stored runs depend on the order, which seeds their streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Nothing kills: the snake waits at whatever is in its way.
    Peaceful,
    /// Every second meal drops a boulder.
    Boulders,
    /// Food comes in pairs. The snake eats one and comes out of the other.
    PortalFruit,
    /// Each meal swaps head and tail.
    Twin,
    /// Now and then a fruit worth much more appears, for a short time.
    Golden,
    /// The tick shortens as the snake grows.
    SpeedUp,
}

impl Mode {
    pub(crate) const ALL: [Self; 6] = [
        Self::Peaceful,
        Self::Boulders,
        Self::PortalFruit,
        Self::Twin,
        Self::Golden,
        Self::SpeedUp,
    ];

    /// As files and flags spell it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Peaceful => "peaceful",
            Self::Boulders => "boulders",
            Self::PortalFruit => "portal-fruit",
            Self::Twin => "twin",
            Self::Golden => "golden",
            Self::SpeedUp => "speed-up",
        }
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("mode"), self.name())
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    /// Its own stream of chance, so that it draws nothing from the one that food falls by.
    pub(super) fn stream(self, seed: u64) -> SplitMix64 {
        SplitMix64::new(seed ^ (self as u64) << 56)
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Any of the modes. It is written as a list, such as `peaceful, twin`, or as `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Modes(u8);

impl Modes {
    pub(crate) const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) const fn contains(self, mode: Mode) -> bool {
        self.0 & mode.bit() != 0
    }

    #[inline(always)]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Without `mode` if it has it, else with it.
    pub(crate) const fn toggled(self, mode: Mode) -> Self {
        Self(self.0 ^ mode.bit())
    }

    /// In the order of [`Mode::ALL`].
    pub(crate) fn iter(self) -> impl Iterator<Item = Mode> {
        Mode::ALL.into_iter().filter(move |&mode| self.contains(mode))
    }

    /// Whether some ticks take longer than others.
    pub(crate) fn vary_the_tick(self) -> bool {
        [Mode::SpeedUp, Mode::Twin, Mode::PortalFruit].into_iter().any(|mode| self.contains(mode))
    }

    /// The tick after `meals`, on a level whose own is `tick_ms`.
    pub(super) fn tick_ms(self, tick_ms: usize, meals: u64) -> usize {
        if !self.contains(Mode::SpeedUp) {
            return tick_ms;
        }
        let percent = (SPEED_UP_PERCENT * meals.min(SPEED_UP_MEALS)) as usize;
        (tick_ms - tick_ms * percent / 100).max(tick_ms.min(SHORTEST_SPED_TICK_MS))
    }
}

impl FromIterator<Mode> for Modes {
    fn from_iter<Listed: IntoIterator<Item = Mode>>(modes: Listed) -> Self {
        modes.into_iter().fold(
            Self::NONE,
            |set, mode| {
                if set.contains(mode) { set } else { set.toggled(mode) }
            },
        )
    }
}

impl fmt::Display for Modes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter().map(Mode::name).collect();
        if self.is_empty() { f.pad("none") } else { f.pad(&names.join(", ")) }
    }
}

impl FromStr for Modes {
    type Err = UnknownMode;

    /// Names may have commas or spaces between them, and come in any order.
    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        text.split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|word| !word.is_empty())
            .map(|word| Mode::named(word).ok_or_else(|| UnknownMode(word.to_owned())))
            .collect()
    }
}

/// A word in a list of modes that names none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnknownMode(String);

impl UnknownMode {
    pub(crate) fn help(&self) -> String {
        suggestion(&self.0, Mode::ALL.map(Mode::name))
            .unwrap_or_else(|| format!("choose from {}", Modes::from_iter(Mode::ALL)))
    }
}

impl fmt::Display for UnknownMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown mode {}", quoted(&self.0))
    }
}
