//! Which cells a stroke covers.

use crate::rules::{Cell, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Follows the pointer.
    Freehand,
    Line,
    Frame,
    Block,
}

impl Shape {
    pub(crate) const ALL: [Self; 4] = [Self::Freehand, Self::Line, Self::Frame, Self::Block];

    pub(crate) fn name(self) -> &'static str {
        ["Cell", "Line", "Rectangle", "Filled rectangle"][self as usize]
    }

    pub(crate) fn cells(self, from: Cell, to: Cell) -> Vec<Cell> {
        let top = from.row.min(to.row);
        let bottom = from.row.max(to.row);
        let left = from.col.min(to.col);
        let right = from.col.max(to.col);
        match self {
            Self::Freehand | Self::Line => {
                let steps = (bottom - top).max(right - left).max(1);
                let between = |a: usize, b: usize, step: usize| {
                    (a * (steps - step) + b * step + steps / 2) / steps
                };
                let cell = |step: usize| {
                    Cell::new(between(from.row, to.row, step), between(from.col, to.col, step))
                };
                let mut cells: Vec<Cell> = (0..=steps).map(cell).collect();
                cells.dedup();
                cells
            }
            Self::Frame | Self::Block => (top..=bottom)
                .flat_map(|row| {
                    let whole = self == Self::Block || row == top || row == bottom;
                    let stride = if whole { 1 } else { (right - left).max(1) };
                    (left..=right).step_by(stride).map(move |col| Cell::new(row, col))
                })
                .collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    pub(crate) const ALL: [Self; 4] = [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both];

    pub(crate) fn name(self) -> &'static str {
        ["Off", "Left and right", "Top and bottom", "Both ways"][self as usize]
    }

    /// `cells` and their reflections. They must lie within `field`.
    pub(crate) fn reflect(self, mut cells: Vec<Cell>, field: &Field) -> Vec<Cell> {
        let mut add = |flip: &dyn Fn(Cell) -> Cell| {
            let flipped: Vec<Cell> = cells.iter().copied().map(flip).collect();
            cells.extend(flipped);
        };
        if matches!(self, Self::LeftRight | Self::Both) {
            add(&|cell| Cell::new(cell.row, field.cols() - 1 - cell.col));
        }
        if matches!(self, Self::TopBottom | Self::Both) {
            add(&|cell| Cell::new(field.rows() - 1 - cell.row, cell.col));
        }
        cells
    }
}
