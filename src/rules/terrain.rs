//! What a cell is made of, and its letter on a map.

use super::Direction;

/// What a cell is made of. A gate is an opening in a `Wall` cell: see [`Entry`](super::Entry).
///
/// A step into a portal lands on the cell beyond its twin, so each portal stands exactly twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// Open ground.
    Floor,
    /// A wall, outer or inner.
    Wall,
    /// Something in the way, such as a rock.
    Obstacle,
    /// Two cells of floor in one: a lane across and a lane down. The snake cannot turn on it.
    Bridge,
    /// Floor on which the head takes a key.
    Key,
    /// Floor that is shut until every key is taken.
    Door,
    /// Floor that is shut until it is the last cell left.
    Exit,
    /// Floor that only a step to the right may enter.
    OneWayRight,
    /// Floor that only a step down may enter.
    OneWayDown,
    /// Floor that only a step to the left may enter.
    OneWayLeft,
    /// Floor that only a step up may enter.
    OneWayUp,
    /// An end of portal 1.
    Portal1,
    /// An end of portal 2.
    Portal2,
    /// An end of portal 3.
    Portal3,
    /// An end of portal 4.
    Portal4,
    /// An end of portal 5.
    Portal5,
    /// An end of portal 6.
    Portal6,
    /// An end of portal 7.
    Portal7,
    /// An end of portal 8.
    Portal8,
    /// An end of portal 9.
    Portal9,
}

impl Terrain {
    /// In the order of [`Direction::ALL`].
    const ONE_WAYS: [Self; 4] =
        [Self::OneWayRight, Self::OneWayDown, Self::OneWayLeft, Self::OneWayUp];
    /// In the order of their digits.
    pub(crate) const PORTALS: [Self; 9] = *Self::ALL.last_chunk().expect("they come last");
    pub(crate) const ALL: [Self; 20] = [
        Self::Floor,
        Self::Wall,
        Self::Obstacle,
        Self::Bridge,
        Self::Key,
        Self::Door,
        Self::Exit,
        Self::OneWayRight,
        Self::OneWayDown,
        Self::OneWayLeft,
        Self::OneWayUp,
        Self::Portal1,
        Self::Portal2,
        Self::Portal3,
        Self::Portal4,
        Self::Portal5,
        Self::Portal6,
        Self::Portal7,
        Self::Portal8,
        Self::Portal9,
    ];
    /// Both lists are in the order of the variants.
    const LETTERS: &[u8; 20] = b".WO+KDE>v<^123456789";

    /// The portal with a `digit` from 1 to 9.
    pub fn portal(digit: u8) -> Option<Self> {
        Self::PORTALS.get(usize::from(digit.checked_sub(1)?)).copied()
    }

    /// Its digit, if it is a portal.
    #[inline(always)]
    pub fn portal_digit(self) -> Option<u8> {
        (self as u8).checked_sub(Self::Portal1 as u8).map(|index| index + 1)
    }

    /// The one-way that only a step in `direction` may enter.
    pub const fn one_way(direction: Direction) -> Self {
        Self::ONE_WAYS[direction as usize]
    }

    /// The way that its arrow points, if it is a one-way.
    pub fn arrow(self) -> Option<Direction> {
        Direction::ALL.get((self as usize).checked_sub(Self::OneWayRight as usize)?).copied()
    }

    /// Whether it is anything but floor, a wall or an obstacle.
    #[inline(always)]
    pub(crate) const fn is_tile(self) -> bool {
        self as u8 > Self::Obstacle as u8
    }

    /// Whether a snake can ever lie on it.
    #[inline(always)]
    pub(crate) fn bears_snake(self) -> bool {
        !matches!(self, Self::Wall | Self::Obstacle) && self.portal_digit().is_none()
    }

    #[inline(always)]
    pub(crate) const fn letter(self) -> u8 {
        Self::LETTERS[self as usize]
    }

    /// The opposite of [`Self::letter`], in that case only.
    pub(crate) fn of_letter(letter: u8) -> Option<Self> {
        Self::ALL.get(Self::LETTERS.iter().position(|&known| known == letter)?).copied()
    }
}
