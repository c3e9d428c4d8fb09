//! From cells to pixels, and back.

use super::Rect;
use crate::rules::Cell;

/// Cells this large are drawn as art, and so are a whole number of pixels.
pub(in crate::app) const SMALLEST_TILE: f32 = 4.0;

/// Where the field lies on the screen, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::app) struct Viewport {
    /// The room that the field was given.
    pub(in crate::app) port: Rect,
    /// The whole field, which may reach far beyond the port.
    pub(in crate::app) field: Rect,
    pub(in crate::app) tile: f32,
}

impl Viewport {
    pub(in crate::app) fn shown(&self) -> Rect {
        self.field.overlap(self.port)
    }

    /// The square whose corner is `x`, `y` cells from the field's.
    pub(in crate::app) fn square(&self, x: f32, y: f32) -> Rect {
        Rect::new(
            (self.field.x + x * self.tile).round(),
            (self.field.y + y * self.tile).round(),
            self.tile,
            self.tile,
        )
    }

    pub(in crate::app) fn cell(&self, cell: Cell) -> Rect {
        self.square(cell.col as f32, cell.row as f32)
    }

    /// A place in pixels, as cells across and down from the field's corner.
    pub(in crate::app) fn cells_to(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [(x - self.field.x) / self.tile, (y - self.field.y) / self.tile]
    }

    /// The cell of the field that is nearest to a place in pixels.
    pub(in crate::app) fn nearest_cell(&self, place: [f32; 2]) -> Cell {
        let [col, row] = self.cells_to(place);
        let last = |length: f32| ((length / self.tile).round() as usize).saturating_sub(1);
        Cell::new(
            (row as usize).min(last(self.field.height)),
            (col as usize).min(last(self.field.width)),
        )
    }
}
