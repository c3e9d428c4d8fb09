//! Where a step leads. A tile that moves or bars the snake belongs here.

use super::{Blocker, Cell, Direction, Field, Lane, Locks, Terrain, UnlockingFlood};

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

    pub(crate) fn field(self) -> &'a Field {
        self.field
    }

    /// The cell that a step is aimed at, beyond any portals, whatever is there. The opposite step
    /// leads back.
    #[inline(always)]
    pub(crate) fn leads_to(self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = self.field.neighbour(from, direction, self.wraps)?;
        match self.field.terrain()[self.field.index(next)].portal_digit() {
            None => Some(next),
            Some(_) => self.beyond_portals(from, direction),
        }
    }

    #[cold]
    fn beyond_portals(self, from: Cell, direction: Direction) -> Option<Cell> {
        let [_, out] = self.portals_passed(from, direction).last()?;
        let beyond = self.field.neighbour(out, direction, self.wraps);
        beyond.filter(|&cell| self.field.get(cell).and_then(Terrain::portal_digit).is_none())
    }

    /// The portals that a step goes into, each with the twin that it comes out of.
    pub(crate) fn portals_passed(
        self,
        from: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = [Cell; 2]> {
        let field = self.field;
        let enter = move |from: Cell| {
            let portal = field.neighbour(from, direction, self.wraps)?;
            Some([portal, field.twin(portal)?])
        };
        // From floor, no end is entered twice. The bound is for a step that starts on a portal.
        std::iter::successors(enter(from), move |&[_, out]| enter(out))
            .take(2 * Terrain::PORTALS.len())
    }

    /// As [`Self::leads_to`], for following a body.
    #[inline(always)]
    pub(crate) fn next_lane(self, from: Lane, direction: Direction) -> Option<Lane> {
        Some(self.field.lane(self.leads_to(from.cell, direction)?, direction))
    }

    /// The floor that a step is aimed at, or the ground that stops it before any body can.
    #[inline(always)]
    pub(super) fn aim(self, from: Lane, direction: Direction) -> Result<Lane, Blocker> {
        let field = self.field;
        if field.terrain_of(from) == Terrain::Bridge && field.lane(from.cell, direction) != from {
            return Err(Blocker::Railing);
        }
        let cell = field.neighbour(from.cell, direction, self.wraps).ok_or(Blocker::Wall)?;
        let index = field.index(cell);
        if field.terrain()[index] == Terrain::Floor {
            return Ok(Lane { cell, index });
        }
        let to = self.next_lane(from, direction).ok_or(Blocker::Wall)?;
        match field.terrain_of(to) {
            Terrain::Wall => Err(Blocker::Wall),
            Terrain::Obstacle => Err(Blocker::Obstacle),
            _ => Ok(to),
        }
    }

    /// The lane that a step lands on, or the ground that bars it. Whether that lane is shut is a
    /// question for [`Locks`]. No step leads on from the exit.
    #[inline(always)]
    pub(crate) fn step(self, from: Lane, direction: Direction) -> Result<Lane, Blocker> {
        if self.field.terrain_of(from) == Terrain::Exit {
            return Err(Blocker::Exit);
        }
        let to = self.aim(from, direction)?;
        let is_against = self.field.terrain_of(to).arrow().is_some_and(|arrow| arrow != direction);
        if is_against { Err(Blocker::OneWay) } else { Ok(to) }
    }

    /// Whether a step leaves the map, to come back in at the opposite edge.
    pub(crate) fn crosses_edge(self, from: Cell, direction: Direction) -> bool {
        self.wraps && self.field.neighbour(from, direction, false).is_none()
    }

    /// The places in row order of up to `most` cells of plain floor in a line beyond `from`. It is
    /// a quick way to repeat [`Self::step`], and stops short of any tile and of the edge.
    /// From a tile it gives none.
    #[inline(always)]
    pub(super) fn plain_floor(
        self,
        from: Cell,
        direction: Direction,
        most: usize,
    ) -> impl Iterator<Item = usize> {
        let field = self.field;
        let room = match direction {
            _ if field.terrain()[field.index(from)].is_tile() => 0,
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

    /// For each lane, whether a snake with no body could get there from any of `origins`, for as
    /// long as `locks` stay as they are.
    pub(crate) fn reachable_from(
        self,
        origins: impl IntoIterator<Item = Lane>,
        locks: Locks,
    ) -> Vec<bool> {
        self.flood(origins, |from, direction| {
            self.step(from, direction).ok().filter(|&to| locks.lets_in(self.field.terrain_of(to)))
        })
    }

    /// For each lane, whether it is in one piece with `origin`, whatever is shut or points away.
    pub(super) fn joined_to(self, origin: Lane) -> Vec<bool> {
        self.flood([origin], |from, direction| self.aim(from, direction).ok())
    }

    /// For each lane, whether it is one of `origins` or `step` leads there, with nothing shut.
    pub(super) fn flood(
        self,
        origins: impl IntoIterator<Item = Lane>,
        step: impl Fn(Lane, Direction) -> Option<Lane>,
    ) -> Vec<bool> {
        self.flood_unlocking(origins, Locks::OPEN, step)
    }

    /// As [`Self::flood`], but what `locks` shut counts only if the flood itself opens it.
    pub(super) fn flood_unlocking(
        self,
        origins: impl IntoIterator<Item = Lane>,
        locks: Locks,
        step: impl Fn(Lane, Direction) -> Option<Lane>,
    ) -> Vec<bool> {
        let field = self.field;
        let mut flood = UnlockingFlood::new(field.lane_count(), locks);
        for origin in origins {
            flood.offer(origin.index, field.terrain_of(origin));
        }
        while let Some(from) = flood.pop().map(|index| field.lane_at(index)) {
            flood.forget_order();
            for direction in Direction::ALL {
                if let Some(to) = step(from, direction) {
                    flood.offer(to.index, field.terrain_of(to));
                }
            }
        }
        flood.into_mask()
    }
}
