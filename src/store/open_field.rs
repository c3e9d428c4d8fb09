//! The classic game that the menu starts: its named sizes and speeds, and their medals.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::MOST_STARS;
use crate::rules::{ClassicOptions, DEFAULT_TICK_MS, Level, Mode, Modes, RuleError, Scenery};

/// The ticks that have a name, in milliseconds: fast, normal and slow.
pub(crate) const SPEEDS: [usize; 3] = [90, DEFAULT_TICK_MS, 220];

pub(crate) struct NamedSize {
    /// In floor cells, across and down.
    pub(crate) size: [usize; 2],
    /// For each of `SPEEDS`, as `cargo tool medals` gives them.
    medals: [[u64; MOST_STARS]; SPEEDS.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OpenField {
    pub(crate) cols: usize,
    pub(crate) rows: usize,
    pub(crate) tick: usize,
    pub(crate) food: usize,
    pub(crate) wrap: bool,
    #[serde(serialize_with = "write_modes", deserialize_with = "read_modes")]
    pub(crate) modes: Modes,
}

fn write_modes<To: Serializer>(modes: &Modes, to: To) -> Result<To::Ok, To::Error> {
    to.collect_seq(modes.iter().map(Mode::name))
}

fn read_modes<'a, From: Deserializer<'a>>(from: From) -> Result<Modes, From::Error> {
    Vec::<String>::deserialize(from)?.join(", ").parse().map_err(Error::custom)
}

impl Default for OpenField {
    fn default() -> Self {
        let [cols, rows] = Self::SIZES[1].size;
        Self { cols, rows, tick: DEFAULT_TICK_MS, food: 1, wrap: false, modes: Modes::NONE }
    }
}

impl OpenField {
    /// From the smallest up. The last is the field of the arena `classic`.
    pub(crate) const SIZES: [NamedSize; 3] = [
        NamedSize { size: [10, 9], medals: [[150, 250, 400], [150, 300, 450], [200, 300, 450]] },
        NamedSize { size: [17, 15], medals: [[200, 400, 600], [250, 400, 600], [200, 350, 600]] },
        NamedSize { size: [40, 20], medals: [[250, 450, 750], [150, 300, 650], [100, 250, 450]] },
    ];

    pub(crate) fn level(self) -> Result<Level, RuleError> {
        let Self { food, wrap, modes, .. } = self;
        let options = ClassicOptions { food, wrap, modes, ..ClassicOptions::default() };
        let level = Level {
            tick_ms: self.tick,
            scenery: Scenery::named("garden"),
            medals: self.medals(),
            ..Level::open_classic(self.cols, self.rows, options)?
        };
        level.validate().map(|()| level)
    }

    /// Only a named size at a named speed has any, and only with the other options as usual.
    fn medals(self) -> Option<[u64; MOST_STARS]> {
        let Self { cols, rows, tick, .. } = self;
        let named = Self::SIZES.into_iter().find(|named| named.size == [cols, rows])?;
        let speed = SPEEDS.iter().position(|&named| named == tick)?;
        (self == Self { cols, rows, tick, ..Self::default() }).then_some(named.medals[speed])
    }
}

#[cfg(test)]
mod tests {
    use super::{Level, OpenField, SPEEDS};

    #[test]
    fn every_named_size_has_medals_that_can_be_won_and_the_original_has_its_arenas() {
        for [cols, rows] in OpenField::SIZES.map(|named| named.size) {
            for tick in SPEEDS {
                let field = OpenField { cols, rows, tick, ..OpenField::default() };
                let medals = field.level().unwrap().medals.unwrap();
                assert!(medals[2] <= 10 * (cols * rows - 3) as u64, "{field:?}");
                assert_eq!(OpenField { wrap: true, ..field }.medals(), None);
            }
        }
        let original = OpenField { cols: 40, rows: 20, ..OpenField::default() };
        assert_eq!(original.medals(), Level::built_in("classic").unwrap().medals);
    }
}
