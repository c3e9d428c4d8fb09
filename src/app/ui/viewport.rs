//! From cells to pixels, and back.

use super::Rect;
use crate::rules::{Cell, Patch};
use crate::scene::{Area, Orientation, Shot};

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
    pub(in crate::app) orientation: Orientation,
}

impl Viewport {
    /// For a field of `size` cells, across and down.
    pub(in crate::app) fn of_shot(port: Rect, Shot { centre, tile }: Shot, size: [f32; 2]) -> Self {
        let corner = |axis: usize| (port.centre()[axis] - centre[axis] * tile).round();
        let field = Rect::new(corner(0), corner(1), size[0] * tile, size[1] * tile);
        Self { port, tile, field, orientation: Orientation::default() }
    }

    /// The cells of which any part is in view.
    pub(in crate::app) fn cells_shown(&self) -> Area {
        let shown = self.shown();
        let [from, to] =
            [[shown.x, shown.y], [shown.right(), shown.bottom()]].map(|it| self.nearest_cell(it));
        let [cols, rows] = [from.col.abs_diff(to.col) + 1, from.row.abs_diff(to.row) + 1];
        Area::new(from.col.min(to.col) as isize, from.row.min(to.row) as isize, cols, rows)
    }

    pub(in crate::app) fn patch(&self, patch: Patch) -> Rect {
        let [width, height] = [patch.cols, patch.rows].map(|cells| cells as f32 * self.tile);
        Rect { width, height, ..self.cell(patch.corner) }
    }

    pub(in crate::app) fn shown(&self) -> Rect {
        self.field.overlap(self.port)
    }

    /// The square whose corner is `x`, `y` cells from the field's.
    pub(in crate::app) fn square(&self, x: f32, y: f32) -> Rect {
        self.shown_square(self.orientation.shown_corner([x, y]))
    }

    /// The same, counted across and down the screen.
    pub(super) fn shown_square(&self, [x, y]: [f32; 2]) -> Rect {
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

    /// A place in pixels, as cells across and down the screen from the field's corner.
    pub(in crate::app) fn cells_to(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [(x - self.field.x) / self.tile, (y - self.field.y) / self.tile]
    }

    /// The cell of the field that is nearest to a place in pixels.
    pub(in crate::app) fn nearest_cell(&self, place: [f32; 2]) -> Cell {
        let [col, row] = self.cells_to(place);
        let last = |length: f32| ((length / self.tile).round() as usize).saturating_sub(1);
        self.orientation.field_cell(Cell::new(
            (row as usize).min(last(self.field.height)),
            (col as usize).min(last(self.field.width)),
        ))
    }
}
