//! The steps over bridges and through portals, which a [`CellSet`] knows nothing of.
//!
//! While a route is being found, a bridge is not floor but two links, like a portal's.

use super::cell_set::CellSet;
use crate::rules::{Cell, Direction, Level, Terrain};

/// What it is worth to keep a lane of a bridge usable, where a link between free cells is worth 1.
/// A bridge is lost unless both its lanes are used.
const BRIDGE_MERIT: usize = 10;
/// The same for one of the four ways through a portal, any of which will do.
const PORTAL_MERIT: usize = 2;
/// What using either adds.
const USE_MERIT: usize = 3;

#[derive(Clone, Copy, Debug)]
struct Jump {
    ends: [Cell; 2],
    merit: usize,
}

#[derive(Debug)]
pub(super) struct Jumps<'a> {
    level: &'a Level,
    all: Vec<Jump>,
}

impl<'a> Jumps<'a> {
    /// No two of the level's bridges and portals may be side by side.
    pub(super) fn of(level: &'a Level) -> Self {
        let mut jumps = Self { level, all: Vec::new() };
        for from in level.field.cells().filter(|&cell| level.field.is_floor(cell)) {
            for way in [Direction::Right, Direction::Down] {
                if let Some(merit) = jumps.merit_at(from, way)
                    && let Some(to) = jumps.landing(from, way)
                {
                    jumps.all.push(Jump { ends: [from, to], merit });
                }
            }
        }
        jumps
    }

    /// The cell that a step comes to, beyond any bridge or portal.
    pub(super) fn landing(&self, from: Cell, way: Direction) -> Option<Cell> {
        let topology = self.level.topology();
        let next = topology.leads_to(from, way)?;
        match self.level.field.get(next)? {
            Terrain::Bridge => topology.leads_to(next, way),
            _ => Some(next),
        }
    }

    /// What it is worth to have made a step, if it is a jump.
    pub(super) fn merit_of_step(&self, from: Cell, way: Direction) -> usize {
        self.merit_at(from, way).map_or(0, |merit| merit + USE_MERIT)
    }

    fn merit_at(&self, from: Cell, way: Direction) -> Option<usize> {
        let field = &self.level.field;
        match field.get(field.neighbour(from, way, false)?)? {
            Terrain::Bridge => Some(BRIDGE_MERIT),
            terrain => terrain.portal_digit().map(|_| PORTAL_MERIT),
        }
    }

    /// What the jumps are worth that can still be made.
    pub(super) fn merit_left(&self, free: &CellSet, head: Cell) -> usize {
        let is_left = |jump: &&Jump| jump.ends.iter().all(|&end| end == head || free.contains(end));
        self.all.iter().filter(is_left).map(|jump| jump.merit).sum()
    }

    /// As [`CellSet::reachable_from`], with jumps.
    pub(super) fn reachable_from(&self, free: &CellSet, origin: Cell) -> CellSet {
        let mut reached = free.reachable_from(origin);
        let far_end = |reached: &CellSet, &Jump { ends: [one, other], .. }: &Jump| {
            let far = if reached.contains(one) { other } else { one };
            (reached.contains(one) != reached.contains(other) && free.contains(far)).then_some(far)
        };
        while let Some(far) = self.all.iter().find_map(|jump| far_end(&reached, jump)) {
            reached.add_all(&free.reachable_from(far));
        }
        reached
    }
}
