//! The pieces that a scenery is put together from.

use super::{GridPoint, Outline};
use crate::rules::Direction;
use crate::scene::Area;

/// Cells that join into shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mass {
    /// The ground that an endless snake has covered.
    Trail,
    /// Obstacles that make up a block of at least two by two.
    Pool,
    Wall,
}

impl Mass {
    /// The masses are drawn in this order.
    pub(crate) const ALL: [Self; 3] = [Self::Trail, Self::Pool, Self::Wall];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Trail => "trail",
            Self::Pool => "pool",
            Self::Wall => "wall",
        }
    }
}

/// Which of the four cells around a corner belong to a mass, a bit for each in row order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Quarters(u8);

impl Quarters {
    pub(super) const COUNT: usize = 16;
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const FULL: Self = Self(0b1111);

    #[inline]
    pub(super) fn around([x, y]: GridPoint, holds: impl Fn(GridPoint) -> bool) -> Self {
        let bit = |point: GridPoint, place: u8| u8::from(holds(point)) << place;
        Self(bit([x - 1, y - 1], 0) | bit([x, y - 1], 1) | bit([x - 1, y], 2) | bit([x, y], 3))
    }

    /// Reads a small map, such as `##/..` for the lower edge of a mass.
    pub(super) fn drawn_as(map: &str) -> Option<Self> {
        let &[first, second, b'/', third, fourth] = map.as_bytes() else { return None };
        let rows = [[first, second], [third, fourth]];
        Some(Self::around([1, 1], |[x, y]| rows[y as usize][x as usize] == b'#'))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The outline of these four cells about 0, 0. Within half a cell, it is the whole mass's.
    pub(super) fn outline(self) -> Outline {
        Outline::trace(Area::new(-1, -1, 2, 2), |[x, y]| self.0 >> (2 * y + x + 3) & 1 == 1)
    }
}

/// Its art has 0, 0 at a corner of the grid. A number picks one of several pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Piece {
    /// What lies on the bare ground of a cell.
    Floor(u8),
    /// An obstacle that is not part of a pool.
    Obstacle(u8),
    /// Half a cell of the window's background, for the outer wall to round off against.
    Backdrop {
        side: Direction,
        is_one_of_many: bool,
    },
    Coats(Mass, Quarters),
    /// Leaves, ripples or brickwork, over the coats.
    Trim(Mass, Quarters, u8),
}

impl Piece {
    /// Whether it is part of the floor or the background, which a transparent picture lacks.
    pub(in crate::scene) fn is_ground(self) -> bool {
        matches!(
            self,
            Self::Floor(_)
                | Self::Backdrop { .. }
                | Self::Coats(Mass::Trail, _)
                | Self::Trim(Mass::Trail, ..)
        )
    }

    /// The pixels that it may touch, counted from its corner.
    pub(in crate::scene) fn reach(self, tile: usize) -> Area {
        let centred =
            |side: usize| Area::new(-(side as isize / 2), -(side as isize / 2), side, side);
        match self {
            Self::Floor(_) | Self::Obstacle(_) | Self::Backdrop { .. } => {
                Area::new(0, 0, tile, tile)
            }
            Self::Coats(..) => centred(tile),
            Self::Trim(..) => centred(2 * tile),
        }
    }
}
