//! A set of directions, such as the steps that lead out of a lane.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Sub};

use crate::rules::Direction;

/// A bit for each direction, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ways(u8);

impl Ways {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0b1111);

    #[inline(always)]
    pub(super) fn only(way: Direction) -> Self {
        Self(1 << way as u8)
    }

    #[inline(always)]
    pub(super) fn such_that(is_in: impl Fn(Direction) -> bool) -> Self {
        let mut ways = Self::NONE;
        for way in Direction::ALL {
            ways |= Self(u8::from(is_in(way)) << way as u8);
        }
        ways
    }

    /// Each of the sixteen sets, in the order of [`Self::number`].
    pub(super) fn every_set() -> [Self; 16] {
        std::array::from_fn(|number| Self(number as u8))
    }

    /// Its place in a table that has an entry for each set.
    #[inline(always)]
    pub(super) fn number(self) -> usize {
        usize::from(self.0 & Self::ALL.0)
    }

    #[inline(always)]
    pub(super) fn has(self, way: Direction) -> bool {
        self & Self::only(way) != Self::NONE
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        // A table is quicker than `count_ones`, since not every processor has `popcnt`.
        const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        usize::from(COUNTS[self.number()])
    }

    /// Whether it is two directions at a right angle.
    #[inline(always)]
    pub(super) fn is_corner(self) -> bool {
        const CORNERS: u16 = 1 << 0b0011 | 1 << 0b0110 | 1 << 0b1100 | 1 << 0b1001;
        CORNERS >> self.0 & 1 == 1
    }

    /// Takes out the first direction, clockwise from right.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Direction> {
        let way = (!self.is_empty()).then(|| direction(self.0.trailing_zeros().into()))?;
        self.0 &= self.0 - 1;
        Some(way)
    }

    /// The directions, clockwise from right.
    #[inline(always)]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || self.pop())
    }

    /// The directions, clockwise from `first`.
    #[inline(always)]
    pub(super) fn iter_from(self, first: Direction) -> impl Iterator<Item = Direction> {
        let turned = Self((self.0 | self.0 << 4) >> first as u8) & Self::ALL;
        turned.iter().map(move |way| direction(way as u64 + first as u64))
    }
}

/// The direction that is so many quarter turns clockwise from right.
#[inline(always)]
pub(super) fn direction(quarters: u64) -> Direction {
    // This compiles to nothing, where a look-up in `Direction::ALL` would read memory.
    match quarters % 4 {
        0 => Direction::Right,
        1 => Direction::Down,
        2 => Direction::Left,
        _ => Direction::Up,
    }
}

impl BitAnd for Ways {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Ways {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Ways {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Ways {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Ways {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}
