//! Which cells a stroke covers.

use crate::rules::{Cell, Field};
use crate::text::{tr, trc};

/// Cells side by side in one row. A shape of millions of cells is a few thousand of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowSpan {
    pub(crate) first: Cell,
    pub(crate) length: usize,
}

impl RowSpan {
    pub(crate) fn of(cell: Cell) -> Self {
        Self { first: cell, length: 1 }
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        cell.row == self.first.row
            && (self.first.col..self.first.col + self.length).contains(&cell.col)
    }

    /// The part of it that lies within `field`.
    pub(super) fn within(self, field: &Field) -> Option<Self> {
        field
            .contains(self.first)
            .then(|| Self { length: self.length.min(field.cols() - self.first.col), ..self })
    }
}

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
        [tr!("Cell"), tr!("Line"), tr!("Rectangle"), tr!("Filled rectangle")][self as usize]
    }

    pub(crate) fn spans(self, from: Cell, to: Cell) -> Vec<RowSpan> {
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
                cells.into_iter().map(RowSpan::of).collect()
            }
            Self::Frame | Self::Block => (top..=bottom)
                .flat_map(|row| {
                    let first = Cell::new(row, left);
                    if self == Self::Block || row == top || row == bottom {
                        vec![RowSpan { first, length: right - left + 1 }]
                    } else {
                        vec![RowSpan::of(first), RowSpan::of(Cell::new(row, right))]
                    }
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
    /// Through the middle, which makes an arena fair for two.
    HalfTurn,
}

impl Mirror {
    pub(crate) const ALL: [Self; 5] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    pub(crate) fn name(self) -> &'static str {
        [
            trc!("mirror", "Off"),
            tr!("Left and right"),
            tr!("Top and bottom"),
            tr!("Both ways"),
            tr!("Half turn"),
        ][self as usize]
    }

    /// What of `spans` lies within `field`, and its reflections.
    pub(crate) fn reflect(self, spans: Vec<RowSpan>, field: &Field) -> Vec<RowSpan> {
        let mut spans: Vec<RowSpan> =
            spans.into_iter().filter_map(|span| span.within(field)).collect();
        let mut add = |flip: &dyn Fn(RowSpan) -> Cell| {
            let flipped: Vec<RowSpan> =
                spans.iter().map(|&span| RowSpan { first: flip(span), ..span }).collect();
            spans.extend(flipped);
        };
        if matches!(self, Self::LeftRight | Self::Both) {
            add(&|RowSpan { first, length }| {
                Cell::new(first.row, field.cols() - length - first.col)
            });
        }
        if matches!(self, Self::TopBottom | Self::Both) {
            add(&|RowSpan { first, .. }| Cell::new(field.rows() - 1 - first.row, first.col));
        }
        if self == Self::HalfTurn {
            add(&|RowSpan { first, length }| {
                Cell::new(field.rows() - 1 - first.row, field.cols() - length - first.col)
            });
        }
        spans
    }
}
