//! The floor as a graph, numbered so that a search is a walk over flat arrays.

use std::num::NonZero;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use super::View;
use crate::rules::{Cell, Direction, Lane, Topology};

const JUMP: u8 = 1 << 4;
/// On more floor than this, the pilot spends time to keep its memory within bounds.
const HUGE_FLOOR: usize = 1 << 22;

/// A cell's place in row order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot(NonZero<u32>);

impl Spot {
    /// Set in every spot, so that an `Option<Spot>` takes no more room than a spot.
    const MARK: NonZero<u32> = NonZero::new(1 << 31).expect("it is not 0");

    fn new(number: u32) -> Self {
        Self(Self::MARK | number)
    }

    fn number(self) -> u32 {
        self.0.get() ^ Self::MARK.get()
    }
}

/// A value for every spot.
#[derive(Clone)]
pub(super) struct Grid<T>(Vec<T>);

impl<T> Grid<T> {
    /// Stands in for a grid that is not needed yet.
    pub(super) const NONE: Self = Self(Vec::new());

    pub(super) fn is_none(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.number() as usize]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.number() as usize]
    }
}

/// The floor that the snake can reach, and the steps between its cells.
pub(super) struct Board {
    rows: u32,
    cols: u32,
    wraps: bool,
    floor: Vec<Spot>,
    /// For each direction, what a step to the next cell on the grid adds to a spot's number.
    strides: [i32; 4],
    /// Where each other step lands, such as one over the map's edge.
    jumps: FxHashMap<(Spot, Direction), Spot>,
    /// Bit `direction` is set if that way is a stride, and bit `direction + 4` if it is a jump.
    ways: Grid<u8>,
}

impl Board {
    pub(super) fn new(view: &View) -> Self {
        let field = view.field();
        let topology = view.topology();
        let mut board = Self {
            rows: field.rows() as u32,
            cols: field.cols() as u32,
            wraps: view.wraps(),
            floor: Vec::new(),
            strides: Direction::ALL.map(|direction| direction.stride(field.cols()) as i32),
            jumps: FxHashMap::default(),
            ways: Grid(vec![0; field.rows() * field.cols()]),
        };
        let origin = view.head().or(view.ahead(view.heading()));
        let origin = origin.map(|cell| field.lane(cell, view.heading()));
        for (cell, reachable) in field.cells().zip(topology.reachable_from(origin, true)) {
            if reachable {
                board.add_floor(topology, field.lane(cell, Direction::Right));
            }
        }
        board
    }

    fn add_floor(&mut self, topology: Topology, lane: Lane) {
        let spot = self.spot(lane.cell);
        self.floor.push(spot);
        for direction in Direction::ALL {
            match topology.step(lane, direction).map(|next| self.spot(next.cell)) {
                Ok(next) if next == self.stride_from(spot, direction) => {
                    self.ways[spot] |= 1 << direction as u8;
                }
                Ok(next) if next != spot => {
                    self.ways[spot] |= JUMP << direction as u8;
                    self.jumps.insert((spot, direction), next);
                }
                Ok(_) | Err(_) => (),
            }
        }
    }

    fn stride_from(&self, spot: Spot, direction: Direction) -> Spot {
        Spot::new(spot.number().wrapping_add_signed(self.strides[direction as usize]))
    }

    #[cold]
    fn jump_from(&self, spot: Spot, direction: Direction) -> Spot {
        self.jumps[&(spot, direction)]
    }

    /// The reachable floor, in row order.
    pub(super) fn floor(&self) -> &[Spot] {
        &self.floor
    }

    pub(super) fn is_huge(&self) -> bool {
        self.floor.len() > HUGE_FLOOR
    }

    pub(super) fn grid<T: Clone>(&self, value: T) -> Grid<T> {
        Grid(vec![value; self.ways.0.len()])
    }

    pub(super) fn grid_of<T>(&self, value: impl FnMut(Spot) -> T) -> Grid<T> {
        Grid((0..self.rows * self.cols).map(Spot::new).map(value).collect())
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot::new(cell.row as u32 * self.cols + cell.col as u32)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot.number() / self.cols) as usize, (spot.number() % self.cols) as usize)
    }

    /// The floor one step away.
    pub(super) fn beside(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let way = self.ways[spot] >> direction as u8;
        if way & 1 != 0 {
            Some(self.stride_from(spot, direction))
        } else {
            (way & JUMP != 0).then(|| self.jump_from(spot, direction))
        }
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
