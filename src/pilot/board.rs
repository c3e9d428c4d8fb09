//! The floor as a graph, numbered so that a search is a walk over flat arrays.

use std::ops::{Index, IndexMut};

use super::View;
use crate::rules::{Cell, Direction, Field};

/// A cell's place in row order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u32);

/// A value for every spot.
#[derive(Clone)]
pub(super) struct Grid<T>(Vec<T>);

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.0 as usize]
    }
}

/// The floor that the snake can reach, and the steps between its cells.
pub(super) struct Board {
    rows: u32,
    cols: u32,
    wraps: bool,
    floor: Vec<Spot>,
    /// For each direction, what a step adds to a spot's number: within the map, and over its edge.
    strides: [[i32; 2]; 4],
    /// Bit `direction` is set if that way is open, and bit `direction + 4` if it crosses an edge.
    ways: Grid<u8>,
}

impl Board {
    pub(super) fn new(view: &View) -> Self {
        let field = view.field();
        let rows = field.rows() as i32;
        let cols = field.cols() as i32;
        let across = cols - 1;
        let down = (rows - 1) * cols;
        let mut board = Self {
            rows: rows as u32,
            cols: cols as u32,
            wraps: view.wraps(),
            floor: Vec::new(),
            strides: [[1, -across], [cols, -down], [-1, across], [-cols, down]],
            ways: Grid(vec![0; field.rows() * field.cols()]),
        };
        let origin = view.head().or(view.ahead(view.facing())).unwrap_or_default();
        for (cell, reachable) in field.cells().zip(field.reachable_from(origin, board.wraps)) {
            if reachable {
                board.add_floor(field, cell);
            }
        }
        board
    }

    fn add_floor(&mut self, field: &Field, cell: Cell) {
        let spot = self.spot(cell);
        self.floor.push(spot);
        for direction in Direction::ALL {
            let next = field.neighbour(cell, direction, self.wraps);
            if next.is_some_and(|next| next != cell && field.is_floor(next)) {
                let crosses_edge = field.neighbour(cell, direction, false).is_none();
                self.ways[spot] |= (1 | u8::from(crosses_edge) << 4) << direction as u8;
            }
        }
    }

    /// The reachable floor, in row order.
    pub(super) fn floor(&self) -> &[Spot] {
        &self.floor
    }

    pub(super) fn grid<T: Clone>(&self, value: T) -> Grid<T> {
        Grid(vec![value; self.ways.0.len()])
    }

    pub(super) fn grid_of<T>(&self, value: impl FnMut(Spot) -> T) -> Grid<T> {
        Grid((0..self.rows * self.cols).map(Spot).map(value).collect())
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot(cell.row as u32 * self.cols + cell.col as u32)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot.0 / self.cols) as usize, (spot.0 % self.cols) as usize)
    }

    /// The floor one step away.
    pub(super) fn beside(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let way = self.ways[spot] >> direction as u8;
        let stride = self.strides[direction as usize][usize::from(way >> 4 & 1)];
        (way & 1 != 0).then_some(Spot(spot.0.wrapping_add_signed(stride)))
    }

    pub(super) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(spot, direction))
    }

    /// The step from one spot to another, if they are neighbours.
    pub(super) fn direction(&self, from: Spot, to: Spot) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beside(from, direction) == Some(to))
    }

    /// The steps between two spots if nothing were in the way.
    pub(super) fn distance(&self, from: Spot, to: Spot) -> u32 {
        let from = self.cell(from);
        let to = self.cell(to);
        let along = |gap: usize, side: u32| -> u32 {
            if self.wraps { (gap as u32).min(side - gap as u32) } else { gap as u32 }
        };
        along(from.row.abs_diff(to.row), self.rows) + along(from.col.abs_diff(to.col), self.cols)
    }
}
