//! Finds the fields of a trip on its map, by following the gates.

use std::sync::Arc;

use super::{MAX_FIELDS, PATCH_SIDES, figures};
use crate::rules::{
    Cell, Direction, Entry, Field, Level, Patch, Problem, RuleError, Rules, Scenery, Terrain,
};

/// One field of a trip. Its cells are those of the whole map.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    pub(crate) patch: Patch,
    pub(crate) scenery: Option<Scenery>,
    pub(crate) gate: Cell,
    pub(crate) inward: Direction,
    /// The tile from which the snake is carried straight to the far gate.
    pub(crate) exit: Cell,
    pub(crate) far_gate: Cell,
    pub(crate) outward: Direction,
    /// The field by itself under gate rules, with a wall behind its exit.
    pub(crate) alone: Arc<Level>,
}

/// The fields of a trip, in the order of play. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Itinerary {
    pub(crate) legs: Vec<Leg>,
    /// For each patch of the map in row order, the index of its leg.
    patches: Vec<Option<usize>>,
}

impl Leg {
    /// The lanes that a perfect field covers before its exit.
    pub(crate) fn floor(&self) -> usize {
        self.alone.field.floor_count() - 1
    }

    /// The lanes to cover before the exit opens.
    pub(crate) fn mark(&self) -> usize {
        figures::mark(self.floor())
    }

    /// The cells from the exit to the far gate, with both of them.
    pub(crate) fn way_out_length(&self) -> usize {
        1 + self.exit.distance(self.far_gate)
    }

    /// Where the tiles of one of the lists of `alone` are on the whole map.
    pub(crate) fn on_map(&self, tiles: &[u32]) -> impl Iterator<Item = Cell> {
        tiles.iter().map(|&index| self.patch.outer(self.alone.field.cell_at(index as usize)))
    }

    /// The field that `gate` leads into. The error is a cell and what is wrong there.
    fn behind(map: &Field, gate: Cell) -> Result<Self, (Cell, &'static str)> {
        let patch = map.patch_at(gate);
        let inward = map.inward(gate).map_err(|_| (gate, "its gate is not in its outer wall"))?;
        let is_open = |&cell: &Cell| map.get(cell) != Some(Terrain::Wall);
        let mut gaps = patch.cells().filter(|&it| patch.is_edge(it) && it != gate).filter(is_open);
        let far_gate = gaps.next().ok_or((gate, "its outer wall has no gap to leave by"))?;
        if let Some(second) = gaps.next() {
            return Err((second, "its outer wall has one gap too many"));
        }
        let back = map.inward(far_gate).map_err(|_| (far_gate, "its far gate is at a corner"))?;

        let mut field = map.cut_out(patch);
        let mut exit = patch.inner(far_gate);
        while field.get(exit) != Some(Terrain::Exit) {
            let is_wall = |side: Direction| {
                let beside = field.neighbour(exit, side, false);
                beside.is_none_or(|cell| field.get(cell) == Some(Terrain::Wall))
            };
            let is_passage =
                field.is_floor(exit) && [1, 3].map(|by| back.turned(by)).map(is_wall) == [true; 2];
            let fault =
                (patch.outer(exit), "no straight passage leads from an exit (E) to its far gate");
            field.set(exit, Terrain::Wall);
            exit = field.neighbour(exit, back, false).filter(|_| is_passage).ok_or(fault)?;
        }
        if patch.is_edge(patch.outer(exit)) {
            return Err((far_gate, "its exit (E) must stand inside its outer wall"));
        }
        field.set(patch.inner(gate), Terrain::Wall);
        let alone = Level::new(Rules::Gate, field, Entry::Gate(patch.inner(gate)));
        if let Some((cell, fault)) = alone.problem().map(|problem| explain(&problem)) {
            return Err((cell.map_or(gate, |cell| patch.outer(cell)), fault));
        }
        Ok(Self {
            patch,
            scenery: None,
            gate,
            inward,
            exit: patch.outer(exit),
            far_gate,
            outward: back.opposite(),
            alone: Arc::new(alone),
        })
    }
}

fn explain(problem: &Problem) -> (Option<Cell>, &'static str) {
    match problem {
        Problem::Unreachable { first, .. } => (Some(*first), "some of its floor cannot be reached"),
        Problem::Invalid(error) => (
            error.cell(),
            match error {
                RuleError::UnpairedPortal(_) => "a portal's digit does not stand exactly twice",
                RuleError::DoorWithoutKey(_) => "a door has no key (K)",
                RuleError::SecondExit(_) => "it has a second exit (E)",
                _ => "the step in from its gate is blocked",
            },
        ),
    }
}

impl Itinerary {
    pub(crate) fn of(level: &Level) -> Result<Self, RuleError> {
        let map = &level.field;
        let Patch { rows, cols, .. } = map.patch_at(Cell::default());
        let fits =
            |side: usize, whole: usize| PATCH_SIDES.contains(&side) && whole.is_multiple_of(side);
        if !fits(rows, map.rows()) || !fits(cols, map.cols()) {
            return Err(RuleError::BadFieldSize);
        }
        let mut itinerary =
            Self { legs: Vec::new(), patches: vec![None; map.terrain().len() / (rows * cols)] };
        let mut gate = Some(level.entry().gate().ok_or(RuleError::TripWithoutGate)?);
        while let Some(cell) = gate {
            let index = itinerary.legs.len();
            if index == MAX_FIELDS {
                return Err(RuleError::TooManyFields);
            }
            let in_field = |(cell, fault)| RuleError::BadField { number: index + 1, cell, fault };
            if index == 0 && map.get(cell) != Some(Terrain::Wall) {
                return Err(RuleError::GateOffWall(cell));
            }
            let mut leg = Leg::behind(map, cell).map_err(in_field)?;
            leg.scenery = level.sceneries.get(index % level.sceneries.len().max(1)).copied();
            gate = map.neighbour(leg.far_gate, leg.outward, false).filter(|&it| map.is_floor(it));
            itinerary.patches[map.patch_index(cell)] = Some(index);
            itinerary.legs.push(leg);
        }
        let is_stray = |&cell: &Cell| {
            map.get(cell) != Some(Terrain::Wall) && itinerary.index_at(map, cell).is_none()
        };
        match map.cells().find(is_stray) {
            Some(cell) => Err(RuleError::OffTheTrip(cell)),
            None => Ok(itinerary),
        }
    }

    /// The index of the leg that `cell` of `map` belongs to. A patch that is all wall has none.
    #[inline]
    pub(crate) fn index_at(&self, map: &Field, cell: Cell) -> Option<usize> {
        self.patches[map.patch_index(cell)]
    }
}
