//! Where a step leads. A tile that moves or bars the snake belongs here.

use std::collections::VecDeque;

use super::{Blocker, Cell, Direction, Field, Terrain};

/// How the cells of a field join up, with no snake on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topology<'a> {
    field: &'a Field,
    /// Whether opposite edges of the map join.
    wraps: bool,
}

impl<'a> Topology<'a> {
    #[inline(always)]
    pub(crate) fn new(field: &'a Field, wraps: bool) -> Self {
        Self { field, wraps }
    }

    /// The cell that a step is aimed at, whatever is there. The opposite step leads back.
    #[inline(always)]
    pub(crate) fn leads_to(self, from: Cell, direction: Direction) -> Option<Cell> {
        self.field.neighbour(from, direction, self.wraps)
    }

    /// The cell that a step lands on, or the ground that bars it.
    #[inline(always)]
    pub(crate) fn step(self, from: Cell, direction: Direction) -> Result<Cell, Blocker> {
        let to = self.leads_to(from, direction).ok_or(Blocker::Wall)?;
        match self.field.terrain()[self.field.index(to)] {
            Terrain::Floor => Ok(to),
            Terrain::Wall => Err(Blocker::Wall),
            Terrain::Obstacle => Err(Blocker::Obstacle),
        }
    }

    /// Whether a step leaves the map, to come back in at the opposite edge.
    pub(crate) fn crosses_edge(self, from: Cell, direction: Direction) -> bool {
        self.wraps && self.field.neighbour(from, direction, false).is_none()
    }

    /// The places in row order of up to `most` cells of plain floor in a line beyond `from`. It is
    /// a quick way to repeat [`Self::step`], and stops short of any other tile and of the edge.
    #[inline(always)]
    pub(super) fn plain_floor(
        self,
        from: Cell,
        direction: Direction,
        most: usize,
    ) -> impl Iterator<Item = usize> {
        let field = self.field;
        let room = match direction {
            Direction::Right => field.cols() - 1 - from.col,
            Direction::Down => field.rows() - 1 - from.row,
            Direction::Left => from.col,
            Direction::Up => from.row,
        };
        let start = field.index(from);
        let stride = direction.stride(field.cols());
        let terrain = field.terrain();
        (1..room.min(most) as isize + 1)
            .map(move |steps| start.wrapping_add_signed(steps * stride))
            .take_while(move |&index| terrain[index] == Terrain::Floor)
    }

    /// For each cell in row order, whether it is floor that can be walked to from any of `origins`.
    pub(crate) fn reachable_from(self, origins: impl IntoIterator<Item = Cell>) -> Vec<bool> {
        let field = self.field;
        let mut reached = vec![false; field.terrain().len()];
        // Breadth first, so that the queue holds a frontier and not most of the field.
        let mut frontier: VecDeque<Cell> = origins.into_iter().collect();
        for &origin in frontier.iter().filter(|&&origin| field.is_floor(origin)) {
            reached[field.index(origin)] = true;
        }
        while let Some(cell) = frontier.pop_front() {
            for direction in Direction::ALL {
                if let Ok(next) = self.step(cell, direction)
                    && !std::mem::replace(&mut reached[field.index(next)], true)
                {
                    frontier.push_back(next);
                }
            }
        }
        reached
    }
}
