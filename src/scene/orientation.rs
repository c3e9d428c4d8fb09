//! A field that is shown a quarter turn clockwise, so that a wide one fills an upright phone.
//!
//! The cells and the ways that things point are turned. The art is not, so walls keep their fronts
//! and an apple its stalk.

use super::{Icon, Look, Sprite, Tube};
use crate::rules::{Cell, Direction, Field};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Orientation {
    #[default]
    AsWritten,
    /// The field's first row is at the right.
    Turned { rows: usize },
}

impl Orientation {
    pub(crate) fn turning(field: &Field) -> Self {
        Self::Turned { rows: field.rows() }
    }

    fn quarters(self) -> usize {
        usize::from(self != Self::AsWritten)
    }

    /// Columns and rows, or a width and a height, as they are on the screen.
    pub(crate) fn shown_size<T>(self, [across, down]: [T; 2]) -> [T; 2] {
        if self == Self::AsWritten { [across, down] } else { [down, across] }
    }

    /// The same for the top left corner of a square that is one cell large.
    pub(crate) fn shown_corner(self, [x, y]: [f32; 2]) -> [f32; 2] {
        match self {
            Self::AsWritten => [x, y],
            Self::Turned { rows } => [(rows - 1) as f32 - y, x],
        }
    }

    #[inline]
    pub(crate) fn shown_cell(self, cell: Cell) -> Cell {
        match self {
            Self::AsWritten => cell,
            Self::Turned { rows } => Cell::new(cell.col, rows - 1 - cell.row),
        }
    }

    /// The field's cell that is shown at `cell`. One beyond the screen's is beyond the field.
    #[inline]
    pub(crate) fn field_cell(self, cell: Cell) -> Cell {
        match self {
            Self::AsWritten => cell,
            Self::Turned { rows } => Cell::new((rows - 1).wrapping_sub(cell.col), cell.row),
        }
    }

    pub(crate) fn shown_way(self, way: Direction) -> Direction {
        way.turned(self.quarters())
    }

    /// The way on the field that is `way` on the screen.
    pub(crate) fn field_way(self, way: Direction) -> Direction {
        way.turned(3 * self.quarters())
    }

    pub(crate) fn shown_sprite(self, sprite: Sprite) -> Sprite {
        let turn = |way: Direction| self.shown_way(way);
        // A lane of a bridge runs right or down.
        let lane = |way: Direction| {
            if turn(way).is_vertical() { Direction::Down } else { Direction::Right }
        };
        match sprite {
            Sprite::Gate { inward, shut } => Sprite::Gate { inward: turn(inward), shut },
            Sprite::Posts { inward, shut } => Sprite::Posts { inward: turn(inward), shut },
            Sprite::Dive { side, girth } => Sprite::Dive { side: turn(side), girth },
            Sprite::Plank(way) => Sprite::Plank(lane(way)),
            Sprite::Rails(way) => Sprite::Rails(lane(way)),
            Sprite::OneWay(way) => Sprite::OneWay(turn(way)),
            Sprite::Body(tube) => Sprite::Body(self.shown_tube(tube)),
            Sprite::Overpass(tube) => Sprite::Overpass(self.shown_tube(tube)),
            Sprite::Head(face, way) => Sprite::Head(face, turn(way)),
            Sprite::Pointer(way) => Sprite::Pointer(turn(way)),
            Sprite::Icon(Icon::Go(way)) => Sprite::Icon(Icon::Go(turn(way))),
            other => other,
        }
    }

    fn shown_tube(self, tube: Tube) -> Tube {
        Tube { entered: self.shown_way(tube.entered), left: self.shown_way(tube.left), ..tube }
    }

    #[inline]
    pub(super) fn shown_look(self, look: Look) -> Look {
        if self == Self::AsWritten {
            return look;
        }
        let [body, overpass] = [look.body, look.overpass]
            .map(|it| it.map(|(tube, shade)| (self.shown_tube(tube), shade)));
        let [tile, fixture] =
            [look.tile, look.fixture].map(|it| it.map(|sprite| self.shown_sprite(sprite)));
        Look { tile, body, fixture, overpass, ..look }
    }
}
