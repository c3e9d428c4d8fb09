//! Which kinds of tile a generated level is to have.

use crate::rules::{Field, SplitMix64};
use crate::text::translated;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileKind {
    Portals,
    Bridges,
    OneWays,
    /// With their doors.
    Keys,
    Exit,
}

impl TileKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Portals, Self::Bridges, Self::OneWays, Self::Keys, Self::Exit];

    pub(crate) const fn name(self) -> &'static str {
        ["portals", "bridges", "one-ways", "keys", "exit"][self as usize]
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("tile"), self.name())
    }

    fn is_in(self, field: &Field) -> bool {
        let tiles = field.tiles();
        match self {
            Self::Portals => tiles.has_portals(),
            Self::Bridges => !tiles.bridges.is_empty(),
            Self::OneWays => tiles.one_way_count > 0,
            Self::Keys => !tiles.doors.is_empty(),
            Self::Exit => !tiles.exits.is_empty(),
        }
    }
}

/// Some kinds of tile, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileSet(u8);

impl TileSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << TileKind::ALL.len()) - 1);

    /// Two or three kinds, which the seed picks.
    pub(crate) fn picked_by(seed: u64) -> Self {
        let mut dice = SplitMix64::new(!seed);
        let mut kinds = TileKind::ALL.to_vec();
        (0..2 + dice.below(2)).map(|_| kinds.swap_remove(dice.below(kinds.len()))).collect()
    }

    /// Those of these kinds that `field` lacks.
    pub(crate) fn missing_from(self, field: &Field) -> Self {
        self.kinds().filter(|kind| !kind.is_in(field)).collect()
    }

    pub(crate) fn contains(self, kind: TileKind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    /// With `kind` if it was without, and without if it was with.
    pub(crate) fn toggled(self, kind: TileKind) -> Self {
        Self(self.0 ^ 1 << kind as u8)
    }

    pub(crate) fn kinds(self) -> impl Iterator<Item = TileKind> {
        TileKind::ALL.into_iter().filter(move |&kind| self.contains(kind))
    }

    /// As `--tiles` takes them, such as `portals,keys`.
    pub(crate) fn names(self) -> String {
        self.kinds().map(TileKind::name).collect::<Vec<_>>().join(",")
    }
}

impl FromIterator<TileKind> for TileSet {
    fn from_iter<Kinds: IntoIterator<Item = TileKind>>(kinds: Kinds) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }
}
