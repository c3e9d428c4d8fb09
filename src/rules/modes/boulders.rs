//! The boulders that have fallen, and where the next one may.

use rustc_hash::FxHashSet;

use crate::rules::food::FoodSupply;
use crate::rules::{Cell, Direction, Field, Lane, SplitMix64, Topology};

/// None falls within so many steps of the head.
const CLEAR_STEPS: usize = 3;
/// The cells that are tried for one boulder. A search of them all could take many frames.
const TRIES: usize = 64;

#[derive(Clone, Debug)]
pub(in crate::rules) struct Boulders {
    cells: FxHashSet<Cell>,
    random: SplitMix64,
}

impl Boulders {
    pub(in crate::rules) fn new(random: SplitMix64) -> Self {
        Self { cells: FxHashSet::default(), random }
    }

    #[inline]
    pub(in crate::rules) fn lies_on(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }

    /// In no order.
    pub(in crate::rules) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.cells.iter().copied()
    }

    /// Drops one on a free cell that is not `spared`, if it finds a place.
    pub(in crate::rules) fn drop_one(
        &mut self,
        field: &Field,
        food: &mut FoodSupply,
        spared: &[Cell],
    ) -> Option<Cell> {
        for _ in 0..TRIES {
            let cell = field.cell_at(food.pick_free(&mut self.random)?);
            if self.has_way_round(field, cell) && !spared.contains(&cell) {
                self.cells.insert(cell);
                food.set_free(field.index(cell), false);
                return Some(cell);
            }
        }
        None
    }

    /// With plain floor on all eight sides, whatever crossed `cell` can pass it on either hand. So
    /// a boulder there cuts nothing off and makes no dead end, and no search is needed to know it.
    fn has_way_round(&self, field: &Field, cell: Cell) -> bool {
        let around = |at: usize| [at.wrapping_sub(1), at, at + 1].into_iter();
        around(cell.row)
            .flat_map(|row| around(cell.col).map(move |col| Cell::new(row, col)))
            .all(|cell| field.is_floor(cell) && !self.lies_on(cell))
    }
}

/// The cells where a boulder would give a snake too little warning: near its head, or straight ahead.
pub(in crate::rules) fn cells_to_spare(
    field: &Field,
    topology: Topology,
    head: Lane,
    heading: Direction,
) -> Vec<Cell> {
    let mut cells = vec![head.cell];
    for _ in 0..CLEAR_STEPS {
        let beside = |&cell: &Cell| Direction::ALL.map(|way| topology.leads_to(cell, way));
        let next: Vec<Cell> = cells.iter().flat_map(beside).flatten().collect();
        cells.extend(next);
    }
    let ahead = std::iter::successors(Some(head), |&lane| topology.step(lane, heading).ok());
    // With portals or wrapping, a line may have no end.
    cells.extend(ahead.skip(1).take(field.rows() + field.cols()).map(|lane| lane.cell));
    cells
}
