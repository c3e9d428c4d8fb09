//! The floor as a graph, numbered so that a search is a walk over flat arrays.

use std::num::NonZero;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use super::View;
use crate::rules::{Cell, Direction, Field, Lane, MAX_SIDE, Terrain, Topology};

const JUMP: u8 = 1 << 4;
/// On more floor than this, the pilot spends time to keep its memory within bounds.
const HUGE_FLOOR: usize = 1 << 22;
/// Only bridges make more spots than this, and a tour of them would not fit in 1 GB.
const MOST_SPOTS_FOR_TOURS: usize = MAX_SIDE * MAX_SIDE * 33 / 32;

/// A cell's place in row order. The lanes down the bridges come after all of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot(NonZero<u32>);

impl Spot {
    /// Set in every spot, so that an `Option<Spot>` takes no more room than a spot.
    const MARK: NonZero<u32> = NonZero::new(1 << 31).expect("it is not 0");

    fn new(number: u32) -> Self {
        Self(Self::MARK | number)
    }

    pub(super) fn of(lane: Lane) -> Self {
        Self::new(lane.index as u32)
    }

    pub(super) fn number(self) -> u32 {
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

/// The floor that the snake can reach, and the steps between its spots. A step may have no way back.
pub(super) struct Board {
    rows: u32,
    cols: u32,
    wraps: bool,
    floor: Vec<Spot>,
    /// For each direction, what a step to the next cell on the grid adds to a spot's number.
    strides: [i32; 4],
    /// Where each step over the map's edge lands, on a field without tiles.
    jumps: FxHashMap<(Spot, Direction), Spot>,
    /// The field, if it has tiles. It is asked about jumps, which may be too many to list.
    tiled: Option<Field>,
    /// Bit `direction` is set if that way is a stride, and bit `direction + 4` if it is a jump.
    ways: Grid<u8>,
}

impl Board {
    pub(super) fn new(view: &View, doors_open: bool) -> Self {
        let field = view.field();
        let topology = view.topology();
        let mut board = Self {
            rows: field.rows() as u32,
            cols: field.cols() as u32,
            wraps: view.wraps(),
            floor: Vec::new(),
            strides: Direction::ALL.map(|direction| direction.stride(field.cols()) as i32),
            jumps: FxHashMap::default(),
            tiled: field.has_tiles().then(|| field.clone()),
            ways: Grid(vec![0; field.lane_count()]),
        };
        // All that the body lies on is beyond its tail, but may be behind a one-way for its head.
        let origin = view.body().next().or(view.ahead(view.heading()));
        let lanes = field.cells().map(|cell| field.lane(cell, Direction::Right));
        let lanes_down = (field.terrain().len()..field.lane_count()).map(|at| field.lane_at(at));
        let reachable = topology.reachable_from(
            origin,
            crate::rules::Locks { keys_left: usize::from(!doors_open), lanes_left: 0 },
        );
        let is_shut = |lane: Lane| !doors_open && field.terrain_of(lane) == Terrain::Door;
        for lane in lanes.chain(lanes_down).filter(|lane| reachable[lane.index]) {
            let step = |direction| topology.step(lane, direction).ok().filter(|&to| !is_shut(to));
            board.add_floor(lane, step);
        }
        board
    }

    fn add_floor(&mut self, lane: Lane, step: impl Fn(Direction) -> Option<Lane>) {
        let spot = Spot::of(lane);
        self.floor.push(spot);
        for direction in Direction::ALL {
            match step(direction).map(Spot::of) {
                Some(next)
                    if next == self.stride_from(spot, direction)
                        && self.can_stride(lane, direction) =>
                {
                    self.ways[spot] |= 1 << direction as u8;
                }
                Some(next) if next != spot => {
                    self.ways[spot] |= JUMP << direction as u8;
                    if !self.has_tiles() {
                        self.jumps.insert((spot, direction), next);
                    }
                }
                _ => (),
            }
        }
    }

    /// A step through a portal or off a bridge can land a stride away by chance, and is still a jump.
    fn can_stride(&self, from: Lane, direction: Direction) -> bool {
        self.tiled.as_ref().is_none_or(|field| {
            let beside = field.neighbour(from.cell, direction, false);
            let is_on_grid = |lane: Lane| lane.index == field.index(lane.cell);
            is_on_grid(from)
                && beside
                    .map(|cell| field.lane(cell, direction))
                    .is_some_and(|to| is_on_grid(to) && field.terrain_of(to).bears_snake())
        })
    }

    fn stride_from(&self, spot: Spot, direction: Direction) -> Spot {
        Spot::new(spot.number().wrapping_add_signed(self.strides[direction as usize]))
    }

    #[cold]
    fn jump_from(&self, spot: Spot, direction: Direction) -> Spot {
        self.over_tiles(spot, direction).unwrap_or_else(|| self.jumps[&(spot, direction)])
    }

    /// On a field with tiles, the spot that a step is aimed at, whether or not it may be entered.
    fn over_tiles(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let field = self.tiled.as_ref()?;
        let from = field.lane_at(spot.number() as usize);
        Topology::new(field, self.wraps).next_lane(from, direction).map(Spot::of)
    }

    /// The reachable floor, in rising order.
    pub(super) fn floor(&self) -> &[Spot] {
        &self.floor
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.tiled.is_some()
    }

    pub(super) fn has_portals(&self) -> bool {
        self.tiled.as_ref().is_some_and(|field| field.tiles().has_portals())
    }

    pub(super) fn has_one_ways(&self) -> bool {
        self.tiled.as_ref().is_some_and(|field| field.tiles().one_way_count > 0)
    }

    pub(super) fn has_room_for_tours(&self) -> bool {
        self.ways.0.len() <= MOST_SPOTS_FOR_TOURS
    }

    pub(super) fn is_huge(&self) -> bool {
        self.floor.len() > HUGE_FLOOR
    }

    pub(super) fn grid<T: Clone>(&self, value: T) -> Grid<T> {
        Grid(vec![value; self.ways.0.len()])
    }

    pub(super) fn grid_of<T>(&self, value: impl FnMut(Spot) -> T) -> Grid<T> {
        Grid((0..self.ways.0.len() as u32).map(Spot::new).map(value).collect())
    }

    /// On a bridge, the lane across.
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot::new(cell.row as u32 * self.cols + cell.col as u32)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        let row = spot.number() / self.cols;
        if row >= self.rows
            && let Some(field) = &self.tiled
        {
            return field.lane_at(spot.number() as usize).cell;
        }
        Cell::new(row as usize, (spot.number() % self.cols) as usize)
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

    /// The floor one step away, if it is also the next cell on the grid.
    pub(super) fn adjoining(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        (self.ways[spot] >> direction as u8 & 1 != 0).then(|| self.stride_from(spot, direction))
    }

    /// The floor on one `side` of `spot`, if a step from there leads to `spot`.
    #[inline]
    pub(super) fn entrance(&self, spot: Spot, side: Direction) -> Option<Spot> {
        let beside = self.beside(spot, side);
        if !self.has_tiles() {
            return beside;
        }
        let from = beside.or_else(|| self.over_tiles(spot, side))?;
        (self.beside(from, side.opposite()) == Some(spot)).then_some(from)
    }

    /// The spots that a step leads to.
    pub(super) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(spot, direction))
    }

    /// The step from one spot to another, if they are neighbours.
    pub(super) fn direction(&self, from: Spot, to: Spot) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beside(from, direction) == Some(to))
    }

    pub(super) fn has_step(&self, from: Spot, to: Spot) -> bool {
        self.direction(from, to).is_some()
    }

    /// The steps between two spots if nothing were in the way, and there were no portals.
    pub(super) fn distance(&self, from: Spot, to: Spot) -> u32 {
        let from = self.cell(from);
        let to = self.cell(to);
        let along = |gap: usize, side: u32| -> u32 {
            if self.wraps { (gap as u32).min(side - gap as u32) } else { gap as u32 }
        };
        along(from.row.abs_diff(to.row), self.rows) + along(from.col.abs_diff(to.col), self.cols)
    }

    /// The least [`Self::distance`] to any of `spots`, or 0 if there are none.
    pub(super) fn distance_to_nearest(&self, from: Spot, spots: &[Spot]) -> u32 {
        spots.iter().map(|&to| self.distance(from, to)).min().unwrap_or(0)
    }
}
