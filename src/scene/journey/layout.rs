//! Where the levels of a map lie, and the roads that join them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::rules::{Cell, Direction, Field, Patch};

/// Between two levels there is room for two roads with a wall between them.
const GAP: usize = 3;
/// Round a region there is room for a road inside its wall.
const MARGIN: usize = 2;
/// A bend costs as much as so many steps, which keeps roads simple.
const BEND_COST: usize = 3;
const TOUCHING_COST: usize = 40;
const CROSSING_COST: usize = 1000;
const PASSES: usize = 3;

/// Rows of levels that run to the right and to the left in turn.
pub(super) struct Layout {
    pub(super) whole: Patch,
    /// A band from side to side for each region.
    pub(super) regions: Vec<Patch>,
    /// One for each level, in order.
    pub(super) sites: Vec<Patch>,
}

impl Layout {
    pub(super) fn new(regions: &[Vec<&Field>], columns: usize) -> Self {
        let width_of = |row: &[&Field]| row.iter().map(|it| it.cols() + GAP).sum::<usize>() - GAP;
        let rows = regions.iter().flat_map(|fields| fields.chunks(columns));
        let width = rows.map(width_of).max().unwrap_or(0);
        let cols = width + 2 * MARGIN;
        let mut layout = Self {
            whole: Patch { corner: Cell::default(), rows: 0, cols },
            regions: Vec::new(),
            sites: Vec::new(),
        };
        let mut runs_left = false;
        for fields in regions {
            let corner = Cell::new(layout.whole.rows, 0);
            let mut top = corner.row + MARGIN;
            for row in fields.chunks(columns) {
                // A short row is not spread thin, and stays by the end of the row before it.
                let spare = (width - width_of(row)) / (columns - 1).max(1);
                let spare = if row.len() == columns { spare } else { spare.min(GAP) };
                let height = row.iter().map(|it| it.rows()).max().unwrap_or(0);
                let mut along = MARGIN;
                for field in row {
                    let left = if runs_left { cols - along - field.cols() } else { along };
                    let corner = Cell::new(top + (height - field.rows()) / 2, left);
                    layout.sites.push(Patch { corner, ..field.whole() });
                    along += field.cols() + GAP + spare;
                }
                top += height + GAP;
                runs_left ^= true;
            }
            layout.whole.rows = top - GAP + MARGIN;
            layout.regions.push(Patch { corner, rows: layout.whole.rows - corner.row, cols });
        }
        layout
    }

    /// For each level, given its gate and the way in, the cells of the road that leads there, each
    /// with the way that it is left. A road begins beside the level before, or the first at the
    /// edge of the map. It keeps clear of the others where it can.
    pub(super) fn roads(&self, gates: &[(Cell, Direction)]) -> Vec<Vec<(Cell, Direction)>> {
        let doorstep =
            |&(gate, inward): &(Cell, Direction)| vec![(step(gate, inward.opposite()), inward)];
        let mut roads: Vec<Vec<(Cell, Direction)>> = gates.iter().map(doorstep).collect();
        // An early road may bar a later one, and makes way when it is laid again.
        for index in (0..PASSES).flat_map(|_| 0..roads.len()).collect::<Vec<_>>() {
            let end = std::mem::take(&mut roads[index]).pop().expect("a road has its doorstep");
            let before = index.checked_sub(1).map(|it| self.sites[it]);
            roads[index] = self.road(end, before, &self.crowding(&roads));
        }
        // One that must still cross another begins beyond that instead.
        for index in 0..roads.len() {
            let mut road = std::mem::take(&mut roads[index]);
            let is_crossed =
                |(cell, _): &(Cell, Direction)| roads.iter().flatten().any(|it| it.0 == *cell);
            let clear = road.iter().rposition(is_crossed).map_or(0, |last| last + 2);
            roads[index] = road.split_off(clear.min(road.len() - 1));
        }
        roads
    }

    /// For each cell in row order, the cost of coming so near to `roads`.
    fn crowding(&self, roads: &[Vec<(Cell, Direction)>]) -> Vec<usize> {
        let mut costs = vec![0; self.whole.rows * self.whole.cols];
        // A road that ran along the edge of a region would have no wall on that side.
        for region in &self.regions {
            for row in [region.corner.row, region.corner.row + region.rows - 1] {
                costs[row * self.whole.cols..][..self.whole.cols].fill(TOUCHING_COST);
            }
        }
        for &(cell, _) in roads.iter().flatten() {
            let corner = Cell::new(cell.row.saturating_sub(1), cell.col.saturating_sub(1));
            for near in
                (Patch { corner, rows: 3, cols: 3 }).cells().filter(|&it| self.whole.contains(it))
            {
                let cost = &mut costs[near.row * self.whole.cols + near.col];
                *cost = (*cost).max(if near == cell { CROSSING_COST } else { TOUCHING_COST });
            }
        }
        costs
    }

    /// The cheapest, found backwards from its `end`.
    fn road(
        &self,
        end: (Cell, Direction),
        from: Option<Patch>,
        crowding: &[usize],
    ) -> Vec<(Cell, Direction)> {
        let is_start = |cell: Cell, way: Direction| match from {
            Some(site) => cell != end.0 && site.contains(step(cell, way.opposite())),
            None => cell.col == 0,
        };
        let is_open = |cell: Cell| {
            let is_inside = !self.whole.is_edge(cell) || from.is_none() && cell.col == 0;
            self.whole.contains(cell) && is_inside && !self.sites.iter().any(|it| it.contains(cell))
        };
        let mut onward: FxHashMap<(Cell, Direction), (Cell, Direction)> = FxHashMap::default();
        let mut edge = BinaryHeap::from([Reverse((0, end, end))]);
        while let Some(Reverse((cost, here @ (cell, way), next))) = edge.pop() {
            if onward.contains_key(&here) {
                continue;
            }
            onward.insert(here, next);
            if is_start(cell, way) {
                let follow = |at: &(Cell, Direction)| (*at != end).then(|| onward[at]);
                return std::iter::successors(Some(here), follow).collect();
            }
            for earlier_way in Direction::ALL.into_iter().filter(|&it| it != way.opposite()) {
                let earlier = step(cell, earlier_way.opposite());
                if is_open(earlier) {
                    let bend = if earlier_way == way { 0 } else { BEND_COST };
                    edge.push(Reverse((
                        cost + 1 + bend + crowding[earlier.row * self.whole.cols + earlier.col],
                        (earlier, earlier_way),
                        here,
                    )));
                }
            }
        }
        vec![end]
    }
}

/// A step off the top or the left of the map leads far beyond it.
fn step(from: Cell, way: Direction) -> Cell {
    let (down, right) = way.delta();
    Cell::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right))
}
